// Package gatekeeper turns the policy into ConstraintTemplates, their Constraints and a SyncSet.
package gatekeeper

import (
	"cmp"
	"encoding/json"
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
	// Deny names the rules whose certain findings refuse the object. All other findings warn.
	Deny []string
	// SyncConfigMaps lets profiles read the ConfigMaps that configure a component.
	SyncConfigMaps bool
}

// Generate returns YAML by file name.
func Generate(own policy.Overlay, opts Options) (map[string][]byte, error) {
	modules := policy.Builtin().With(own.Modules)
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
	program, err := link(modules, rules)
	if err != nil {
		return nil, err
	}
	synced := syncedKinds(opts.SyncConfigMaps)
	files := map[string][]byte{}
	if files[syncSetFile], err = encode(newSyncSet(synced)); err != nil {
		return nil, err
	}
	library, err := own.Library()
	if err != nil {
		return nil, err
	}
	data, err := dataRoles(library, program.catalog)
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		if files[templatePrefix+g.slug()+".yaml"], err = templateFile(program, g, synced, data); err != nil {
			return nil, err
		}
		if files[constraintPrefix+g.slug()+".yaml"], err = encode(newConstraints(g, opts.Deny)...); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// templateFile holds a template and the data that it reads. One that reads no profile keeps the catalog inside where
// that fits, and so works with nothing synced.
func templateFile(p *program, g group, synced []gvk, data []dataRole) ([]byte, error) {
	whole, err := p.libs(g, false)
	if err != nil {
		return nil, err
	}
	if template := newTemplate(g, whole, synced); !whole.readsTables && fits(template, template.Metadata) {
		return encode(template)
	}
	logic, err := p.libs(g, true)
	if err != nil {
		return nil, err
	}
	template, err := encode(newTemplate(g, logic, synced))
	if err != nil {
		return nil, err
	}
	roles, err := encodeData(data)
	return slices.Concat(template, []byte(separator), roles), err
}

const (
	separator        = "---\n"
	syncSetFile      = "syncset.yaml"
	templatePrefix   = "template-"
	constraintPrefix = "constraint-"
)

func documents(file []byte) []string {
	return strings.Split(strings.TrimSuffix(string(file), "\n"), "\n"+separator)
}

// Stream joins the files in the order in which they are installed: the SyncSet, the templates, the constraints.
func Stream(files map[string][]byte) []byte {
	var stream []string
	for _, prefix := range []string{syncSetFile, templatePrefix, constraintPrefix} {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			for _, document := range documents(files[name]) {
				// Several templates carry the same data.
				if strings.HasPrefix(name, prefix) && !slices.Contains(stream, document) {
					stream = append(stream, document)
				}
			}
		}
	}
	return []byte(strings.Join(stream, "\n"+separator) + "\n")
}

// Oversized returns the names of the files that only a server-side apply can install.
func Oversized(files map[string][]byte) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !slices.ContainsFunc(documents(files[name]), func(document string) bool {
			var o object[json.RawMessage]
			return yaml.Unmarshal([]byte(document), &o) != nil || !fits(o, o.Metadata)
		})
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
