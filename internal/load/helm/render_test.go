package helm

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/ast"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

func TestRenderHasCRDsSubchartsAndHooks(t *testing.T) {
	var got []string
	for _, object := range mustRender(t, operator, Options{})[0].Objects {
		file, _ := filepath.Rel(operator, object.File)
		got = append(got, object.Kind+" "+object.Name+" "+filepath.ToSlash(file))
	}
	want := []string{
		"CustomResourceDefinition widgets.example.com crds/widgets.yaml",
		"ClusterRole east charts/node-agent/templates/role.yaml",
		"ServiceAccount release-name templates/account.yaml",
		"ConfigMap release-name templates/config.yaml",
		"Deployment release-name templates/deployment.yaml",
		"ClusterRole release-name templates/rbac.yaml",
		"ClusterRoleBinding release-name templates/rbac.yaml",
		"Role events templates/rbac.yaml",
		"Pod release-name-ping templates/tests/ping.yaml",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRenderOptions(t *testing.T) {
	utf16 := write(t, t.TempDir(), "values.yaml", "\xff\xfe"+strings.Join(strings.Split("audience: file\r\n", ""), "\x00")+"\x00")
	for want, opts := range map[string]Options{
		`{"agentPort": "8080", "existing": "0", "greeting": "hello ", "kubernetes": "v1.34.0", "monitored": "false"}`: {},
		`{"agentPort": "8080", "existing": "0", "greeting": "hello file", "kubernetes": "v1.30.2", "monitored": "true"}`: {
			Values: ValueSet{Files: []string{utf16}}, KubeVersion: "1.30.2", APIVersions: []string{"monitoring.coreos.com/v1"},
		},
		`{"agentPort": "1", "existing": "0", "greeting": "hello 007", "kubernetes": "v1.34.0", "monitored": "false"}`: {
			Values: ValueSet{Files: []string{utf16}, Set: []string{"agentService.port=1,audience=flag"}, SetString: []string{"audience=007"}},
		},
	} {
		opts.Release = "ops"
		got, _ := find(t, mustRender(t, operator, opts)[0], "ConfigMap", "ops").Lookup(yamldoc.Keys("data"))
		if got.Compare(ast.MustParseTerm(want).Value) != 0 {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestSetsLieOverTheBaseValues(t *testing.T) {
	opts := setting("rbac.cluster=true,tags.west=true")
	opts.CI, opts.Namespace = true, "tools"
	opts.Sets = []ValueSet{{Name: "quiet", Set: []string{"rbac.create=false"}}}
	variants, err := NewGroup([]string{operator}, opts).Render(operator, []ValueSet{{Name: "own", Set: []string{"verbos=true"}}})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"", "quiet", "own", "ci/namespaced-values.yaml"}, variantNames(variants)); diff != "" {
		t.Fatal(diff)
	}
	find(t, variants[3], "Role", DefaultRelease)
	for i, v := range variants {
		find(t, v, "ClusterRole", "west")
		if v.Namespace != "tools" || v.ChartName != "operator" || (len(v.Unread) == 1) != (i == 2) {
			t.Errorf("variant %q: %+v", v.Name, v)
		}
	}
}

func TestBaseValuesMayFailWhereSetsRender(t *testing.T) {
	dir := writeChart(t, map[string]string{
		"templates/a.yaml":     `{apiVersion: v1, kind: ServiceAccount, metadata: {name: {{ required "give a name" .Values.name }} }}`,
		"ci/named-values.yaml": "name: given",
	})
	variants := mustRender(t, dir, Options{CI: true, Explore: true})
	find(t, variants[1], "ServiceAccount", "given")
	if len(variants[0].Unchecked) != 1 || !strings.Contains(variants[0].Unchecked[0].Why, "give a name") {
		t.Errorf("unchecked: %+v", variants[0].Unchecked)
	}
}

func TestArchives(t *testing.T) {
	c, err := load(operator, Options{})
	if err != nil {
		t.Fatal(err)
	}
	parent := writeChart(t, nil)
	archive, err := chartutil.Save(c.Top, filepath.Join(parent, "charts"))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{archive, parent} {
		got := find(t, mustRender(t, path, Options{})[0], "Role", "events").Locate(yamldoc.Keys("rules"))
		if got.File != filepath.Join(archive, "templates", "rbac.yaml") || got.Line != 47 {
			t.Errorf("%s: located at %+v", path, got)
		}
	}
}

func TestDocumentsSplitAsHelmSplitsThem(t *testing.T) {
	const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: {{ . }} }\n"
	dir := writeChart(t, map[string]string{"templates/a.yaml": `{{ range list "a" "b" }}` + "\n---\n{{- \"\" -}}\n" + account + "{{ end }}"})
	if got := find(t, mustRender(t, dir, Options{})[0], "ServiceAccount", "b").Locate(yamldoc.Keys("apiVersion")); got.Line != 4 {
		t.Errorf("located at %+v", got)
	}
}

func TestErrorsGiveTheReasonAndTheValues(t *testing.T) {
	template := func(text string) string { return writeChart(t, map[string]string{"templates/a.yaml": text}) }
	looped := writeChart(t, nil)
	if err := os.Symlink(".", filepath.Join(looped, "loop")); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		path string
		opts Options
		want []string
	}{
		"schema":      {operator, setting("watchArgs=x"), []string{"--set watchArgs=x", "/watchArgs", "want array"}},
		"nil pointer": {template("a: {{ .Values.a.b }}"), setting("c=1"), []string{"--set c=1", "a.yaml:1:13", "nil pointer"}},
		"syntax":      {template("\n{{ if }}"), Options{}, []string{"the default values", "a.yaml:2"}},
		"bad YAML":    {template("{{/*\n\n*/ -}}\na: 1\nb: c: d\n"), Options{}, []string{"a.yaml:5", "rendered YAML"}},
		"recursion":   {template(`{{ define "x" }}{{ include "x" . }}{{ end }}{{ include "x" . }}`), Options{}, []string{"nested reference"}},
		"dependency": {
			writeChart(t, map[string]string{MetadataFile: "{apiVersion: v2, name: a, version: 1.0.0, dependencies: [{name: db}]}"}),
			Options{}, []string{"missing in charts/ directory: db", "helm dependency build"},
		},
		"library":      {operator + "/charts/helpers", Options{}, []string{"library"}},
		"link loop":    {looped, Options{}, []string{looped, "loop"}},
		"old cluster":  {operator, Options{KubeVersion: "1.20"}, []string{">=1.25.0-0", "v1.20"}},
		"bad version":  {operator, Options{KubeVersion: "new"}, []string{"--kube-version"}},
		"bad release":  {operator, Options{Release: "No Good"}, []string{"--release"}},
		"bad flag":     {operator, setting("rbac"), []string{"--set rbac", "no value"}},
		"missing file": {operator, Options{Values: ValueSet{Files: []string{"absent.yaml"}}}, []string{"values file absent.yaml"}},
		"named set":    {operator, Options{Sets: []ValueSet{{Name: "old", Set: []string{"rbac.legacy=true"}}}}, []string{"rbac.legacy=true", "no longer"}},
	} {
		_, err := tryRender(test.path, test.opts)
		if err != nil && len(err.Error()) > 2000 {
			t.Errorf("%s: the message has %d bytes", name, len(err.Error()))
		}
		for _, want := range test.want {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %.300v, want %q in it", name, err, want)
			}
		}
	}
}

func TestSchemaFetchesNothing(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("fetched %s", r.URL) }))
	defer server.Close()
	schema := func(text string) string {
		return writeChart(t, map[string]string{"values.schema.json": strings.ReplaceAll(text, "URL", server.URL)})
	}
	references := schema(`{"properties": {"n": {"type": "integer"}, "r": {"oneOf": [{"$ref": "URL/a#/b"}, {"$ref": "URL/c"}]}}}`)
	for _, dir := range []string{references, schema(`{"$schema": "URL/meta"}`)} {
		if v := mustRender(t, dir, setting("r=1"))[0]; len(v.Unchecked) != 1 {
			t.Errorf("unchecked: %+v", v.Unchecked)
		}
	}
	if _, err := tryRender(references, setting("n=x")); err == nil {
		t.Error("the rest of the schema was not checked")
	}
}

func BenchmarkRender(b *testing.B) {
	for name, opts := range map[string]Options{"base": {}, "explore": {Explore: true}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustRender(b, operator, opts)
			}
		})
	}
}
