// Package gatekeeper turns the policy into ConstraintTemplates, their Constraints and a SyncSet.
package gatekeeper

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/suggest"
)

// Options are the choices that change what is generated.
type Options struct {
	// Deny names the rules whose firm findings refuse the object. All other findings warn.
	Deny []string
	// SyncConfigMaps lets profiles read the ConfigMaps that configure a component.
	SyncConfigMaps bool
}

// Generate returns YAML by file name. modules are the built-in ones and the user's.
func Generate(modules policy.Modules, opts Options) (map[string][]byte, error) {
	rules, err := modules.Rules()
	if err != nil {
		return nil, err
	}
	for _, name := range opts.Deny {
		if err := checkDeniable(name, rules); err != nil {
			return nil, err
		}
	}
	groups, err := groupsOf(rules)
	if err != nil {
		return nil, err
	}
	program, err := link(modules)
	if err != nil {
		return nil, err
	}
	synced := syncedKinds(opts.SyncConfigMaps)
	files := map[string][]byte{}
	if files[syncSetFile], err = encode(newSyncSet(synced)); err != nil {
		return nil, err
	}
	for _, g := range groups {
		libs, err := program.libs(g, nil)
		if err == nil && !fits(newTemplate(g, libs, synced)) {
			libs, err = program.libs(g, &packer{})
		}
		if err != nil {
			return nil, err
		}
		template := newTemplate(g, libs, synced)
		if files[templatePrefix+g.slug()+".yaml"], err = encode(template); err != nil {
			return nil, err
		}
		if files[constraintPrefix+g.slug()+".yaml"], err = encode(newConstraints(g, opts.Deny)...); err != nil {
			return nil, err
		}
	}
	return files, nil
}

const (
	syncSetFile      = "syncset.yaml"
	templatePrefix   = "template-"
	constraintPrefix = "constraint-"
)

// Stream joins the files in the order in which they are installed: the SyncSet, the templates, the constraints.
func Stream(files map[string][]byte) []byte {
	var documents [][]byte
	for _, prefix := range []string{syncSetFile, templatePrefix, constraintPrefix} {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.HasPrefix(name, prefix) {
				documents = append(documents, files[name])
			}
		}
	}
	return bytes.Join(documents, []byte("---\n"))
}

// Oversized returns the names of the files that only a server-side apply can install.
func Oversized(files map[string][]byte) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		var template object[templateSpec]
		return !strings.HasPrefix(name, templatePrefix) || yaml.Unmarshal(files[name], &template) == nil && fits(template)
	})
}

// Runs reports whether Gatekeeper can run the rule.
func Runs(rule model.Rule) bool {
	return rule.CLIOnly == "" && rule.NotInGatekeeper == ""
}

func checkDeniable(name string, rules []model.Rule) error {
	at := slices.IndexFunc(rules, func(rule model.Rule) bool { return rule.Name == name })
	if at < 0 {
		if meant, ok := suggest.Nearest(name, model.RuleNames(rules)); ok {
			return fmt.Errorf("cannot deny %q: there is no such rule; did you mean %s?", name, meant)
		}
		return fmt.Errorf("cannot deny %q: there is no such rule; 'rbaclint rules' lists them", name)
	}
	switch rule := rules[at]; {
	case !Runs(rule):
		return fmt.Errorf("cannot deny %s: it does not run in Gatekeeper, as %s", name, cmp.Or(rule.CLIOnly, rule.NotInGatekeeper))
	case rule.OrderDependent:
		return fmt.Errorf("cannot deny %s: objects arrive one at a time, so it would refuse one that comes just before another that it refers to", name)
	case rule.Severity == model.Note:
		return fmt.Errorf("cannot deny %s: it gives notes, which Gatekeeper does not show", name)
	}
	return nil
}
