package helm

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

func objectNames(v Variant) string {
	var names []string
	for _, object := range v.Objects {
		names = append(names, object.Name)
	}
	return strings.Join(names, " ")
}

func configMap(name string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\n"
}

func TestRenderPartly(t *testing.T) {
	const b, needsDB = "templates/b.yaml", "{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: db}]}"
	for name, c := range map[string]struct {
		files        map[string]string
		objects, why string
	}{
		"whole":      {map[string]string{b: configMap("b")}, "a b", ""},
		"required":   {map[string]string{b: configMap(`{{ required "give a name" .Values.name }}`)}, "a " + Placeholder, "give a name"},
		"fail":       {map[string]string{b: `{{ fail "set a token" }}` + configMap("b")}, "a b", "set a token"},
		"nil":        {map[string]string{b: configMap("{{ .Values.x.y }}")}, "a", "nil pointer"},
		"syntax":     {map[string]string{b: "{{ if }}"}, "a", "parse error"},
		"no YAML":    {map[string]string{b: "a: b: c"}, "a", "YAML is invalid"},
		"schema":     {map[string]string{"values.schema.json": `{"required": ["name"]}`}, "a", "missing property"},
		"dependency": {map[string]string{MetadataFile: needsDB, b: configMap(`{{ include "db.name" . }}`)}, "a", "helm dependency build"},
		"version":    {map[string]string{MetadataFile: "{apiVersion: v2, name: app, version: 1.0.0, kubeVersion: <1.20}"}, "a", "--kube-version"},
		"others use what is left out": {map[string]string{
			b:                  `{{ define "name" }}c{{ end }}{{ .Values.x.y }}`,
			"templates/c.yaml": configMap(`{{ include "name" . }}{{ include (print .Template.BasePath "/b.yaml") . }}`),
			"templates/0.yaml": configMap("first"),
		}, "first a c", "nil pointer"},
	} {
		c.files["templates/a.yaml"] = account
		dir := writeChart(t, c.files)
		variants, err := NewGroup(nil, Options{}).RenderPartly(dir, nil)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		v := variants[0]
		if objectNames(v) != c.objects || !strings.Contains(v.Partial, c.why) || (c.why == "") != (len(v.Unchecked) == 0) || v.MissingRBAC {
			t.Errorf("%s: got %q, partial %q, unchecked %+v", name, objectNames(v), v.Partial, v.Unchecked)
		}
		if _, err := tryRender(dir, Options{}); (err == nil) != (c.why == "") {
			t.Errorf("%s: Render gives %v", name, err)
		}
	}
}

func TestRenderPartlyTellsOfMissingRBAC(t *testing.T) {
	dir := writeChart(t, map[string]string{"templates/a.yaml": account + "{{ .Values.x.y }}"})
	group := NewGroup(nil, Options{})
	if _, err := group.RenderPartly(dir, nil); err == nil || !strings.Contains(err.Error(), "nil pointer") {
		t.Errorf("with no object left, got %v", err)
	}
	write(t, dir, "templates/b.yaml", configMap("b"))
	if variants, err := group.RenderPartly(dir, nil); err != nil || !variants[0].MissingRBAC {
		t.Errorf("got %+v, %v", variants, err)
	}
}

func TestDependenciesBesideTheChart(t *testing.T) {
	for repository, isPartial := range map[string]bool{"file://../lib": false, "oci://registry.example.com/charts": true} {
		t.Chdir(t.TempDir())
		write(t, "lib", MetadataFile, "{apiVersion: v2, name: lib, version: 1.0.0, type: library}")
		write(t, "lib", "templates/_name.tpl", `{{ define "lib.name" }}shared{{ end }}`)
		write(t, "app", MetadataFile, fmt.Sprintf("{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: lib, version: 1.x, repository: %q}]}", repository))
		write(t, "app", "templates/a.yaml", configMap(`{{ include "lib.name" . }}`))
		variants, err := NewGroup(nil, Options{}).RenderPartly("app", nil)
		if err != nil || objectNames(variants[0]) != "shared" || (variants[0].Partial != "") != isPartial {
			t.Errorf("%s: got %+v, %v", repository, variants, err)
		}
	}
}

func TestRenderRelease(t *testing.T) {
	dir := writeChart(t, map[string]string{
		"templates/a.yaml": configMap("{{ .Release.Name }}.{{ .Release.Namespace }}.{{ .Values.one }}.{{ .Values.two }}.{{ .Values.three }}"),
		"prod.yaml":        "{one: file, two: file, three: file}",
	})
	at := manifest.Location{File: "release.yaml", Line: 7}
	v, err := RenderRelease(dir, Release{Name: "web", Namespace: "shop", Values: []Values{
		{SetLiteral: "two=lost"}, {File: filepath.Join(dir, "prod.yaml")}, {Text: []byte(`{"two": "text", "thre": 1}`), At: at}, {SetLiteral: "three=a,b"},
	}}, Options{})
	if err != nil || objectNames(v) != "web.shop.file.text.a,b" {
		t.Fatalf("got %q, %v", objectNames(v), err)
	}
	if len(v.Unread) != 1 || v.Unread[0].Nearest != "three" || v.Unread[0].Location != at {
		t.Errorf("unread: %+v", v.Unread)
	}
}

func TestEditedFilesStandIn(t *testing.T) {
	dir := writeChart(t, map[string]string{"templates/a.yaml": configMap("old")})
	edited := map[string][]byte{filepath.Join(dir, "templates", "a.yaml"): []byte(configMap("new"))}
	if got := objectNames(mustRender(t, dir, Options{Edited: edited})[0]); got != "new" {
		t.Errorf("got %q", got)
	}
}
