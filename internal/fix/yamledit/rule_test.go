package yamledit

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

func addPods(object *manifest.Object) Edit {
	rule := model.PolicyRule{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"get", "list"}}
	return Edit{Object: object, Op: AddRule, Path: manifest.Path{}.Key("rules"), Rule: rule}
}

func TestAddedRuleFollowsTheLayout(t *testing.T) {
	const inline = `{apiGroups: [""], resources: [pods], verbs: [get, list]}`
	// The rule is expected in place of the caret.
	for name, test := range map[string]struct{ text, added string }{
		"block":          {head + "rules:\n- verbs:\n  - get # why\n^# next\nb: c\n", "- apiGroups: [\"\"]\n  resources: [pods]\n  verbs: [get, list]\n"},
		"indented":       {head + "rules:\n  -   verbs: ['get']^", "\n  -   apiGroups: ['']\n      resources: ['pods']\n      verbs: ['get', 'list']"},
		"CRLF":           {head + "rules:\r\n- verbs: [get]\r\n^", "- apiGroups: [\"\"]\r\n  resources: [pods]\r\n  verbs: [get, list]\r\n"},
		"flow siblings":  {head + "rules:\n- {verbs: [get]}\n^", "- " + inline + "\n"},
		"flow sequence":  {head + "rules: [{verbs: [get]}^]\n", ", " + inline},
		"empty sequence": {head + "rules: [^]\n", inline},
		"JSON": {
			"{\"apiVersion\": \"v1\", \"kind\": \"Thing\", \"rules\": [\n  {\n    \"verbs\": []\n  }^\n]}",
			",\n  " + `{"apiGroups": [""], "resources": ["pods"], "verbs": ["get", "list"]}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			add := addPods(saveTemp(t, strings.Replace(test.text, "^", "", 1)))
			if diff := cmp.Diff(strings.Replace(test.text, "^", test.added, 1), string(planOne(t, add, add).After)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEqualRuleIsNotAdded(t *testing.T) {
	object := saveTemp(t, head+"rules:\n- {verbs: [list, get], resources: [pods], resourceNames: [], apiGroups: ['']}\n")
	if changes, refusals, err := Plan([]Edit{addPods(object)}, nil); len(changes) > 0 || len(refusals) > 0 || err != nil {
		t.Error("want nothing, got ", changes, refusals, err)
	}
}

func TestRuleRefusals(t *testing.T) {
	wantRefused(t, "no sequence", addPods(saveTemp(t, head+"rules:\n")))
	wantRefused(t, "anchor", addPods(saveTemp(t, head+"rules: &r []\nother: *r\n")))
	empty := addPods(saveTemp(t, head+"rules: []\n"))
	empty.Rule = model.PolicyRule{}
	wantRefused(t, "empty", empty)
}
