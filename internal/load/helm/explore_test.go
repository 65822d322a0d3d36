package helm

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestExplore(t *testing.T) {
	variants := mustRender(t, operator, Options{Explore: true})
	// Absent: verbose, which no RBAC template reads; rbac.unused, which changes nothing; and the three create switches.
	want := []string{
		"", "east.enabled=false", "east.readLogs=true", "global.readNodes=true", "leaderElection.enabled=false",
		"rbac.cluster=false", "tags.west=true",
	}
	if diff := cmp.Diff(want, variantNames(variants)); diff != "" {
		t.Fatal(diff)
	}
	find(t, variants[5], "RoleBinding", DefaultRelease)
	unchecked := variants[0].Unchecked
	if len(unchecked) != 1 || unchecked[0].What != "rbac.legacy=true" || unchecked[0].Location.Line != 5 ||
		!strings.Contains(unchecked[0].Why, "no longer supported") {
		t.Errorf("unchecked: %+v", unchecked)
	}
}

func TestExploreStartsFromTheGivenValues(t *testing.T) {
	opts := setting("rbac.cluster=false")
	opts.Explore = true
	if names := strings.Join(variantNames(mustRender(t, operator, opts)), " "); !strings.Contains(names, "rbac.cluster=true") {
		t.Errorf("variants: %s", names)
	}
}

func TestWhichFlipsAreKept(t *testing.T) {
	const (
		role    = "\n---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}}\n"
		account = "\n---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: own}}\n"
		pod     = "\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  hostname: h{{ randAlpha 9 }}\n"
	)
	for _, test := range []struct{ values, template, want string }{
		{"wide: true", "{{ if .Values.wide }}" + role + "{{ end }}", "wide=false"},
		{"createRole: true", "{{ if .Values.createRole }}" + role + "{{ end }}" + pod, ""},
		{"createRole: false", "{{ if .Values.createRole }}" + role + "{{ end }}", "createRole=true"},
		{"useExistingRole: false", "{{ if not .Values.useExistingRole }}" + role + "{{ end }}", ""},
		{"enabled: true", pod + "{{ if .Values.enabled }}  hostPID: true" + role + "{{ end }}", "enabled=false"},
		{"createAccount: true", pod + "{{ if .Values.createAccount }}  serviceAccountName: own" + account + "{{ end }}", ""},
		{"idle: true", "{{ if .Values.idle }}{{ end }}" + role + pod, ""},
		{"apps: {a.b: {own: false}}", "{{ range .Values.apps }}{{ if .own }}" + role + "{{ end }}{{ end }}", `apps.a\.b.own=true`},
	} {
		dir := writeChart(t, map[string]string{"values.yaml": test.values, "templates/a.yaml": test.template})
		if got := strings.Join(variantNames(mustRender(t, dir, Options{Explore: true})), ""); got != test.want {
			t.Errorf("%s: got %q, want %q", test.values, got, test.want)
		}
	}
}
