package lint

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/markers"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/profile/contract"
)

// wants is what --needs-from gives.
type wants struct {
	rules     []wantedRule
	contracts []contract.Line
	profiles  []stored.File
}

type wantedRule struct {
	rule            model.PolicyRule
	what, namespace string
	location        manifest.Location
}

func readWants(paths []string) (wants, error) {
	var w wants
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return w, err
		}
		if info.IsDir() || filepath.Ext(path) == ".go" {
			err = w.readMarkers(path)
		} else {
			err = w.readYAML(path)
		}
		if err != nil {
			return w, err
		}
	}
	return w, nil
}

func (w *wants) readMarkers(path string) error {
	markers, err := markers.Read(path)
	if err != nil {
		return err
	}
	if len(markers) == 0 {
		return fmt.Errorf("%s: no +kubebuilder:rbac marker found; to use a reference role or a contract, name its file", path)
	}
	for _, m := range markers {
		rule := model.PolicyRule{
			APIGroups: m.Groups, Resources: m.Resources, ResourceNames: m.ResourceNames, NonResourceURLs: m.URLs, Verbs: m.Verbs,
		}
		w.rules = append(w.rules, wantedRule{rule, "marker", m.Namespace, m.Location})
	}
	return nil
}

// readYAML takes a file with Kubernetes objects for reference roles, and any other for a contract.
func (w *wants) readYAML(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if profile.Is(data) {
		file, err := stored.New(path, data)
		w.profiles = append(w.profiles, file)
		return err
	}
	parsed, err := manifest.Parse(path, data)
	if err != nil {
		return err
	}
	if len(parsed.Objects) > 0 {
		return w.readRoles(path, parsed.Objects)
	}
	file, err := stored.New(path, data)
	if err != nil {
		return err
	}
	lines, err := contract.Parse(file)
	w.contracts = append(w.contracts, lines...)
	return err
}

func (w *wants) readRoles(path string, objects []*manifest.Object) error {
	before, rulesPath := len(w.rules), manifest.Path{}.Key("rules")
	for _, object := range objects {
		value, ok := object.Lookup(rulesPath)
		if !ok || (object.Kind != "Role" && object.Kind != "ClusterRole") {
			continue
		}
		rules, err := manifest.Convert[[]model.PolicyRule](value)
		if err != nil {
			return &manifest.Error{File: path, Line: object.Locate(rulesPath).Line, Cause: "rules are not lists of strings"}
		}
		namespace := ""
		if object.Kind == "Role" {
			// kubebuilder's placeholder for the install namespace.
			if namespace = object.Namespace; namespace == "" {
				namespace = "system"
			}
		}
		for i, rule := range rules {
			w.rules = append(w.rules, wantedRule{rule, "rule", namespace, object.Locate(rulesPath.Index(i))})
		}
	}
	if len(w.rules) == before {
		return fmt.Errorf("%s: no Role or ClusterRole with rules found", path)
	}
	return nil
}

func (install *Install) addWants(w wants, workload string) {
	facts := &install.Input.Facts
	if len(w.rules) > 0 {
		facts.Reference = &engine.Reference{}
		facts.Reference.Workload = workload
	}
	for _, wanted := range w.rules {
		facts.Reference.Rules = append(facts.Reference.Rules, engine.ReferenceRule{
			Rule: wanted.rule, Namespace: wanted.namespace, Source: install.source(wanted.location),
			Origin: fmt.Sprintf("the %s at %s", wanted.what, wanted.location),
		})
	}
	for _, line := range w.contracts {
		if line.Values == install.ValuesSet {
			facts.Contracts = append(facts.Contracts, engine.ContractLine{
				Subject: line.Subject, Text: line.Text, Allow: line.Allow, Source: install.source(line.Location),
			})
		}
	}
}
