package helm

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"text/template"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

func TestLocations(t *testing.T) {
	v := mustRender(t, operator, setting("rbac.extraRules[0].verbs={get}"))[0]
	role, deployment := find(t, v, "ClusterRole", DefaultRelease), find(t, v, "Deployment", DefaultRelease)
	rules, args := yamldoc.Keys("rules"), yamldoc.Keys("spec", "template", "spec", "containers").Index(0).Key("args")
	for _, test := range []struct {
		object *manifest.Object
		path   manifest.Path
		want   string
	}{
		{role, nil, "rbac.yaml:6 kind: {{ $kind }}"},
		{role, rules.Index(1).Key("verbs").Index(2), "rbac.yaml:17 watch"},
		{role, rules.Index(1).Key("resources").Index(0), "rbac.yaml:16 {{ . | quote }}"},
		{role, rules.Index(2).Key("resources").Index(0), "rbac.yaml:21 leases"},
		{role, rules.Index(3).Key("verbs").Index(0), "rbac.yaml:25 {{- toYaml . | nindent 2 }}"},
		{role, yamldoc.Keys("metadata", "labels", "team"), `rbac.yaml:10 {{- include "helpers.labels" . | nindent 4 }}`},
		{find(t, v, "ClusterRoleBinding", DefaultRelease), yamldoc.Keys("roleRef", "kind"), "rbac.yaml:35 {{ $kind }}"},
		{deployment, args.Index(0), "deployment.yaml:22 {{- toYaml .Values.watchArgs | nindent 12 }}"},
		{deployment, args.Index(1), "deployment.yaml:23 --leader-elect={{ .Values.leaderElection.enabled }}"},
		{find(t, v, "CustomResourceDefinition", "widgets.example.com"), yamldoc.Keys("spec", "scope"), "widgets.yaml:7 Namespaced"},
	} {
		at := test.object.Locate(test.path)
		if at.EndLine != at.Line || at.EndColumn <= at.Column {
			t.Errorf("%s: located at %+v", test.want, at)
			continue
		}
		if got := fmt.Sprintf("%s:%d %s", filepath.Base(at.File), at.Line, at.Excerpt[at.Column-1:at.EndColumn-1]); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

// FuzzMarks checks that marks never change a template's output, and that text is traced to a copy of itself.
func FuzzMarks(f *testing.F) {
	for _, seed := range []string{
		"a: {{ .a }}\r\nb: é{{- .a -}}  \n c", "{ {{- .a }} }{", "{{/* {{ */}} x {{- /* y */ -}} z", `{{ "{{" }}{{-3}} {{- 3 -}} `,
		"{{ if .no }}a{{ else if .a -}} b {{- else }}c{{ end }}", "{{ range $i, $x := .list }} {{ $x }}{{ break }}{{ else }}-{{ end }}",
		`{{ define "d" }}x{{ end -}} {{ template "d" }} {{- block "e" . }}y{{ end }}`, "{{ with .no }}{{ else with .a }}\n{{-\n. }}{{ end }}",
		"{{ $x := 1 -}} {{ $x = 2 }} {{- $x }}", "",
	} {
		f.Add(seed)
	}
	execute := func(text string) (string, error) {
		parsed, err := template.New("").Funcs((&marker{check: func() {}}).functions()).Parse(text)
		var output strings.Builder
		if err == nil {
			err = parsed.Execute(&output, values{"a": "A", "list": []any{"x", "y"}})
		}
		return output.String(), err
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := chartdata.NewFile("a.yaml", []byte(text))
		if strings.Contains(text, "rbaclint") || strings.Contains(text, "range") && strings.ContainsAny(text, "0123456789'") {
			t.Skip("it calls the marks itself, or may loop for long")
		}
		want, err := execute(text)
		if err != nil || strings.Contains(text, `""`) {
			return
		}
		marked, err := execute(string(withMarks(file)))
		m := cutMarks(file, marked)
		if err != nil || m.output != want {
			t.Fatalf("got %q, %v; want %q", m.output, err, want)
		}
		for i := range len(want) {
			if start, _, ok := m.sourceRange(i); !ok || text[start] != want[i] && !strings.HasPrefix(text[start:], "{{") {
				t.Fatalf("byte %d of %q is traced to %d", i, want, start)
			}
		}
	})
}
