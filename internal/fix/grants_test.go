package fix

import (
	"cmp"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/model"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func permits(grants []Grant, r model.Request) bool {
	return slices.ContainsFunc(grants, func(g Grant) bool {
		return g.Subject == r.Subject && (g.Namespace == "" || g.Namespace == r.Namespace) && slices.ContainsFunc(g.Rules, func(rule GrantRule) bool {
			return slices.Contains(rule.Verbs, r.Verb) && slices.Contains(rule.APIGroups, r.Group) && slices.Contains(rule.Resources, r.Resource) &&
				(len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, r.Name))
		})
	})
}

func TestGrantsAllowWhatIsNeededAndNoMore(t *testing.T) {
	request := rapid.Custom(func(t *rapid.T) model.Request {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "word") }
		return model.Request{
			Subject: pick("a", "b"), Verb: pick("get", "list", "use"), Group: pick("", "apps"), Resource: pick("x", "y"),
			Name: pick("", "n"), Namespace: pick("", "red", "blue"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		var needs []Need
		for _, r := range rapid.SliceOfN(request, 1, 30).Draw(t, "needs") {
			needs = append(needs, Need{Request: r})
		}
		grants := Grants(needs)
		for _, probe := range rapid.SliceOfN(request, 50, 50).Draw(t, "probes") {
			needed := slices.ContainsFunc(needs, func(need Need) bool {
				r := need.Request
				r.Name, r.Namespace = cmp.Or(r.Name, probe.Name), cmp.Or(r.Namespace, probe.Namespace)
				return r == probe
			})
			if permits(grants, probe) != needed {
				t.Fatalf("%+v: needed is %t, given %+v", probe, needed, grants)
			}
		}
	})
}

func TestTextCannotAddStructure(t *testing.T) {
	pieces := []string{"\n---\n", "\r", "\u2028", "\u0085", `"`, "'", "\\", "]", ", ", ": ", " #", "&a", "y", "null", "1", "\x00", "\x7f", "é", "a"}
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		draw := func() string { return text.Draw(t, "text") }
		r := model.Request{Subject: draw(), Verb: draw(), Group: draw(), Resource: draw(), Name: draw(), Namespace: draw()}
		grants := Grants([]Need{{Request: r, Evidence: draw()}})
		var out strings.Builder
		if err := (Proposal{Remarks: []string{draw()}, Grants: grants}).Write(&out); err != nil {
			t.Fatal(err)
		}
		documents := strings.Split(out.String(), "\n---\n")
		var role rbacv1.Role
		var binding rbacv1.RoleBinding
		if len(documents) != 3 || yaml.UnmarshalStrict([]byte(documents[1]), &role) != nil || yaml.UnmarshalStrict([]byte(documents[2]), &binding) != nil {
			t.Fatalf("not one role and one binding:\n%s", &out)
		}
		want := rbacv1.PolicyRule{APIGroups: []string{r.Group}, Resources: []string{r.Resource}, ResourceNames: []string{r.Name}, Verbs: []string{r.Verb}}
		if !reflect.DeepEqual(role.Rules, []rbacv1.PolicyRule{want}) || role.Namespace != r.Namespace || len(binding.Subjects) != 1 || binding.Subjects[0].Name != r.Subject {
			t.Fatalf("%+v reads back as another request:\n%s", r, &out)
		}
	})
}

func TestNamesMergeIntoOneRule(t *testing.T) {
	var needs []Need
	for _, name := range []string{"a", "b"} {
		for _, verb := range []string{"patch", "get"} {
			needs = append(needs, Need{Request: model.Request{Verb: verb, Resource: "pods", Name: name}})
		}
	}
	rules := Grants(needs)[0].Rules
	if want := `{apiGroups: [""], resources: [pods], resourceNames: [a, b], verbs: [get, patch]}`; len(rules) != 1 || inline(rules[0].PolicyRule) != want {
		t.Errorf("got %+v", rules)
	}
}
