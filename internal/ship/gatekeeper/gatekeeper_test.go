package gatekeeper_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

func TestShippedFiles(t *testing.T) {
	t.Parallel()
	files := generate(t, nil, gatekeeper.Options{})
	want := []string{
		"constraint-grants.yaml", "constraint-needs.yaml", "constraint-wiring.yaml", "syncset.yaml",
		"template-grants.yaml", "template-needs.yaml", "template-wiring.yaml",
	}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(files))); diff != "" {
		t.Error(diff)
	}
	if large := gatekeeper.Oversized(files); len(large) > 0 {
		t.Errorf("kubectl apply would refuse %v", large)
	}
	for file, unwanted := range map[string][]string{
		"syncset.yaml":           {"Secret", "ConfigMap", "Pod"},
		"constraint-grants.yaml": {"deny"},
		"constraint-needs.yaml":  {"deny"},
		"constraint-wiring.yaml": {"deny"},
		"template-grants.yaml":   {"rbaclint.profiles", "rbaclint.rules.wiring", "rbaclint.api\n"},
		"template-wiring.yaml":   {"hook-order", "duplicate-name", "rbaclint.rules.needs"},
	} {
		for _, word := range unwanted {
			if bytes.Contains(files[file], []byte(word)) {
				t.Errorf("%s mentions %s", file, word)
			}
		}
	}
	var kinds []string
	for line := range strings.Lines(string(gatekeeper.Stream(files))) {
		if kind, ok := strings.CutPrefix(line, "kind: "); ok {
			kinds = append(kinds, strings.TrimSpace(kind))
		}
	}
	want = []string{"SyncSet", "ConstraintTemplate", "ClusterRole", "ConstraintTemplate", "RbaclintGrants", "RbaclintNeeds", "RbaclintWiring"}
	if diff := cmp.Diff(want, slices.Compact(kinds)); diff != "" {
		t.Errorf("the stream's order: %s", diff)
	}
}

func TestOptions(t *testing.T) {
	t.Parallel()
	files := generate(t, ownPolicy, gatekeeper.Options{Deny: []string{"wrong-group"}, SyncConfigMaps: true})
	for file, text := range map[string]string{
		"syncset.yaml":                "kind: ConfigMap",
		"constraint-grants.yaml":      "name: rbaclint-grants-deny",
		"constraint-house-rules.yaml": "kind: RbaclintHouseRules",
		"template-house-rules.yaml":   "package lib.acme.words",
	} {
		if !bytes.Contains(files[file], []byte(text)) {
			t.Errorf("%s lacks %q", file, text)
		}
	}
	if !bytes.Equal(files["constraint-needs.yaml"], generate(t, nil, gatekeeper.Options{})["constraint-needs.yaml"]) {
		t.Error("a group with no rule to deny has changed")
	}
}

func TestOutputIsReproducible(t *testing.T) {
	t.Parallel()
	if !maps.EqualFunc(generate(t, nil, gatekeeper.Options{}), generate(t, policy.Modules{}, gatekeeper.Options{}), bytes.Equal) {
		t.Error("two runs differ")
	}
}

func TestOversized(t *testing.T) {
	t.Parallel()
	var noise strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&noise, "%x", sha256.Sum256(fmt.Append(nil, i)))
	}
	own := ownPolicy.With(policy.Modules{
		"acme/words.rego": fmt.Sprintf("package acme.words\nbanned := {\"bind\"}\nremark := %q\n", &noise),
	})
	if diff := cmp.Diff([]string{"template-house-rules.yaml"}, gatekeeper.Oversized(generate(t, own, gatekeeper.Options{}))); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	edited := func(from, to string) policy.Modules {
		const file = "acme/no_escalate.rego"
		return ownPolicy.With(policy.Modules{file: strings.Replace(ownPolicy[file], from, to, 1)})
	}
	for want, c := range map[string]struct {
		deny []string
		own  policy.Modules
	}{
		"did you mean wrong-group?":            {deny: []string{"wrong-grup"}},
		"'rbaclint rules' lists them":          {deny: []string{"everything"}},
		"objects arrive one at a time":         {deny: []string{"wrong-group", "role-not-found"}},
		"a cluster holds one object for each":  {deny: []string{"duplicate-name"}},
		"it gives notes":                       {deny: []string{"unchecked-resource"}},
		"Gatekeeper has no host.requests":      {own: edited("judged.role", "requests")},
		"host.everything":                      {own: edited("judged.role", `everything("role")`)},
		"cannot give its name to a Kubernetes": {own: edited("rules.house_rules", "rules.Needs")},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			_, err := gatekeeper.Generate(policy.Overlay{Modules: c.own}, gatekeeper.Options{Deny: c.deny})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

// exported lists an adapter's public rules as name/arity, but for those whose description has the excuse.
func exported(t *testing.T, dir string, excuses ...string) []string {
	t.Helper()
	var names []string
	for path, text := range policy.Under(dir) {
		module, err := ast.ParseModuleWithOpts(path, text, ast.ParserOptions{ProcessAnnotation: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range module.Rules {
			excused := slices.ContainsFunc(rule.Annotations, func(a *ast.Annotations) bool {
				return slices.ContainsFunc(excuses, func(excuse string) bool { return strings.Contains(a.Description, excuse) })
			})
			if name := rule.Head.Ref()[0].String(); !strings.HasPrefix(name, "_") && !excused {
				names = append(names, fmt.Sprintf("%s/%d", name, len(rule.Head.Args)))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestAdaptersHaveTheSameRules(t *testing.T) {
	t.Parallel()
	manifests := exported(t, "rbaclint/host", "Not in Gatekeeper", "Gatekeeper has no such")
	if diff := cmp.Diff(manifests, exported(t, "rbaclint/hosts/gatekeeper/host", "Only in Gatekeeper")); diff != "" {
		t.Errorf("-rbaclint.host +rbaclint.hosts.gatekeeper.host:\n%s", diff)
	}
}
