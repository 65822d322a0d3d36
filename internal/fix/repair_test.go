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

func TestGrantsAllowWhatIsWantedAndNoMore(t *testing.T) {
	request := rapid.Custom(func(t *rapid.T) model.Request {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "word") }
		return model.Request{
			Subject: pick("a", "b"), Verb: pick("get", "list", "use"), Group: pick("", "apps"), Resource: pick("x", "y"),
			Name: pick("", "n"), Namespace: pick("", "red", "blue"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		var wants []Want
		for _, r := range rapid.SliceOfN(request, 1, 30).Draw(t, "wants") {
			wants = append(wants, Want{r, "evidence"})
		}
		grants, _ := Grants(wants)
		for _, probe := range rapid.SliceOfN(request, 50, 50).Draw(t, "probes") {
			wanted := slices.ContainsFunc(wants, func(w Want) bool {
				r := w.Request
				r.Name, r.Namespace = cmp.Or(r.Name, probe.Name), cmp.Or(r.Namespace, probe.Namespace)
				return r == probe
			})
			if permits(grants, probe) != wanted {
				t.Fatalf("%+v: wanted is %t, given %+v", probe, wanted, grants)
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
		grants, _ := Grants([]Want{{r, draw()}})
		var out strings.Builder
		if err := WriteGrants(&out, []string{draw()}, grants); err != nil {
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

func TestWildcardsAreLeftOut(t *testing.T) {
	grants, wildcards := Grants([]Want{
		{Request: model.Request{Verb: "*", Resource: "pods"}}, {Request: model.Request{Verb: "get", Path: "/logs/*"}},
	})
	if len(grants) != 0 || len(wildcards) != 2 {
		t.Errorf("got %+v and %+v", grants, wildcards)
	}
}

func TestRoutesToEscalation(t *testing.T) {
	for _, c := range []struct {
		verb, group, resource string
		clusterWide, marked   bool
	}{
		{"get", "", "secrets", true, true}, {"get", "", "secrets", false, false}, {"create", "", "pods/exec", false, true},
		{"get", "", "nodes/proxy", true, true}, {"bind", rbacGroup, "roles", false, true}, {"escalate", rbacGroup, "roles", false, true},
		{"impersonate", "", "users", true, true}, {"create", rbacGroup, "rolebindings", false, true},
		{"list", rbacGroup, "roles", true, false}, {"list", "", "pods", true, false},
	} {
		rule := model.PolicyRule{Verbs: []string{c.verb}, APIGroups: []string{c.group}, Resources: []string{c.resource}}
		if got := dangers(rule, c.clusterWide); (len(got) > 0) != c.marked {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
