package kustomize

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

const (
	deploy  = "../../../testdata/repos/platform/deploy"
	account = "apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: a\n"
)

// buildFiles builds a kustomization that lies beside a.yaml, a ServiceAccount, and more files.
func buildFiles(t *testing.T, kustomization string, more map[string]string) (manifest.Parsed, error) {
	t.Helper()
	tree := fstest.MapFS{"kustomization.yaml": {Data: []byte(kustomization)}, "a.yaml": {Data: []byte(account)}}
	for name, text := range more {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return Loader{}.Build(dir)
}

func TestValuesAreTracedToWhereTheyWereLastWritten(t *testing.T) {
	t.Chdir(deploy)
	built, err := (Loader{}).Build("overlays/prod")
	if err != nil {
		t.Fatal(err)
	}
	objects := map[string]*manifest.Object{}
	for _, object := range built.Objects {
		objects[object.Kind+" "+object.Name], objects[object.Kind] = object, object
		if annotations, found := object.Lookup(yamldoc.Keys("metadata", "annotations")); found {
			t.Errorf("%s has annotations %v", object.Name, annotations)
		}
	}
	rules, containers := yamldoc.Keys("rules"), yamldoc.Keys("spec", "template", "spec", "containers")
	for _, test := range []struct {
		object string
		path   manifest.Path
		want   string
	}{
		{"Role prod-prod-syncer", rules.Index(0).Key("verbs"), "base/rbac.yaml:13 verbs: [create]"},
		{"Role prod-syncer", nil, "base/rbac.yaml:16 kind: Role"},
		{"Role prod-syncer", rules.Index(1).Key("verbs").Index(1), "base/rbac.yaml:22 list]"},
		{"Role prod-syncer", rules.Index(0).Key("verbs").Index(1), "components/leases/kustomization.yaml:11 update]"},
		{"RoleBinding", yamldoc.Keys("roleRef", "name"), "base/rbac.yaml:31 syncer"},
		{"RoleBinding", yamldoc.Keys("subjects").Index(0).Key("name"), "base/rbac.yaml:34 syncer"},
		{"RoleBinding", yamldoc.Keys("subjects").Index(0).Key("namespace"), "overlays/prod/kustomization.yaml:1 namespace: prod"},
		{"Deployment", yamldoc.Keys("metadata", "name"), "base/deployment.yaml:4 syncer"},
		{"Deployment", containers.Index(0).Key("image"), "overlays/prod/sidecar.yaml:10 image: registry.example.com/proxy:3"},
		{"Deployment", containers.Index(1).Key("name"), "base/deployment.yaml:14 syncer"},
		{"Deployment", containers.Index(1).Key("image"), "overlays/prod/kustomization.yaml:10 name: registry.example.com/syncer"},
		{"Deployment", containers.Index(1).Key("args").Index(0), "base/deployment.yaml:16 --interval=1m]"},
		{"Deployment", containers.Index(1).Key("args").Index(1), "components/leases/elect.yaml:3 value: --leader-elect"},
		{"Deployment", containers.Index(1).Key("env").Index(0).Key("value"), `overlays/prod/sidecar.yaml:14 value: ""`},
		{"Deployment", containers.Index(1).Key("absent"), "base/deployment.yaml:14 name: syncer"},
		{"ConfigMap", yamldoc.Keys("data"), "base/kustomization.yaml:5 name: settings"},
	} {
		at := objects[test.object].Locate(test.path)
		if got := fmt.Sprintf("%s:%d %s", filepath.ToSlash(at.File), at.Line, at.Excerpt[at.Column-1:]); got != test.want {
			t.Errorf("%s %v: got %s, want %s", test.object, test.path, got, test.want)
		}
	}
}

func TestObjectsKeepTheirFile(t *testing.T) {
	for name, patch := range map[string]string{
		"renamed":             "{op: replace, path: /metadata/name, value: other}",
		"annotations removed": "{op: add, path: /metadata/annotations, value: {}}",
	} {
		built, err := buildFiles(t, "resources: [a.yaml]\npatches: [{target: {name: a}, patch: '- "+patch+"'}]", nil)
		if err != nil {
			t.Fatal(err)
		}
		if at := built.Objects[0].Locate(nil); filepath.Base(at.File) != "a.yaml" || at.Line != 2 {
			t.Errorf("%s: located at %+v", name, at)
		}
	}
}

func TestOlderPatchFields(t *testing.T) {
	built, err := buildFiles(t, `resources: [a.yaml]
patchesStrategicMerge: [merge.yaml]
patchesJson6902:
  - target: {version: v1, kind: ServiceAccount, name: a}
    patch: |
      - {op: add, path: /secrets, value: [{name: s}]}
`, map[string]string{"merge.yaml": account + "automountServiceAccountToken: false\n"})
	if err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]string{"automountServiceAccountToken": "merge.yaml:5", "secrets": "kustomization.yaml:6"} {
		if at := built.Objects[0].Locate(yamldoc.Keys(key)); fmt.Sprintf("%s:%d", filepath.Base(at.File), at.Line) != want {
			t.Errorf("%s: located at %+v, want %s", key, at, want)
		}
	}
}

func TestRequestedOriginAnnotationsStay(t *testing.T) {
	built, err := buildFiles(t, "resources: [a.yaml]\nbuildMetadata: [originAnnotations]", nil)
	if err != nil || !strings.Contains(built.Objects[0].Value.String(), "config.kubernetes.io/origin") {
		t.Errorf("got %v, %v", built.Objects, err)
	}
}

func TestWideEncodings(t *testing.T) {
	wide := func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	built, err := buildFiles(t, wide("resources: [a.yaml]\r\n"), map[string]string{"a.yaml": wide(account)})
	if err != nil || len(built.Objects) != 1 {
		t.Errorf("got %v, %v", built.Objects, err)
	}
}

func TestRefusals(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("fetched %s", r.URL) }))
	defer server.Close()
	plugin := "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, path: '" + server.URL + "/p.yaml'}"
	more := map[string]string{
		"plugin.yaml": plugin, "plugins/kustomization.yaml": "resources: [p.yaml]", "plugins/p.yaml": plugin,
		"local/kustomization.yaml": "resources: [p.yaml]", "local/p.yaml": strings.Replace(plugin, server.URL, "none", 1),
		"edited/kustomization.yaml": "resources: [../local]\npatches: [{target: {name: p}, patch: '- {op: add, path: /path, value: \"" + server.URL + "\"}'}]",
		"base/kustomization.yaml":   "resources: ['" + server.URL + "/base']", "bad.yaml": "a: 1\nb: c: d\n",
		"exec.yaml": "{apiVersion: example.com/v1, kind: Run, metadata: {name: r, annotations: {config.kubernetes.io/function: 'exec: {path: ./absent}'}}}",
	}
	for kustomization, want := range map[string]string{
		"resources:\n- a.yaml\n- URL/b.yaml":                  "kustomization.yaml:3: ",
		"resources: [base]":                                   "is remote",
		"bases: ['URL/org/repo//dir?ref=v1']":                 "is remote",
		"components: ['file:///absent/repo']":                 "is remote",
		"patches: [{path: 'URL/p.yaml'}]":                     "is remote",
		"configMapGenerator: [{name: c, files: ['k=URL/f']}]": "is remote",
		"openapi: {path: 'URL/schema'}":                       "is remote",
		"transformers: [plugin.yaml]":                         "is remote",
		"transformers: [plugins]":                             "is remote",
		"transformers: [edited]":                              "is remote",
		"transformers:\n- |\n  " + plugin:                     "is remote",
		"helmCharts: [{name: db}]":                            "--enable-helm",
		"generators: [exec.yaml]":                             "external plugins disabled",
		"resources: [absent.yaml]":                            "absent.yaml",
		"resources: [bad.yaml]":                               "bad.yaml:2",
		"resourcez: [a.yaml]":                                 "resourcez",
		"resources: [.]":                                      "includes itself",
		"kind: Kustomization":                                 "empty",
		"# nothing":                                           "empty",
	} {
		_, err := buildFiles(t, strings.ReplaceAll(kustomization, "URL", server.URL), more)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", kustomization, err, want)
		}
	}
}

func TestRemoteEntries(t *testing.T) {
	for entry, want := range map[string]bool{
		"git@git.example.com:org/repo": true, "GitHub.com/org/repo": true, "git::ssh://git.example.com/a/b": true,
		"../base": false, "http-routes.yaml": false, "role@v2.yaml": false,
	} {
		if got := remoteEntry().MatchString(entry); got != want {
			t.Errorf("%s: remote is %t", entry, got)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		if _, err := (Loader{}).Build(deploy + "/overlays/prod"); err != nil {
			b.Fatal(err)
		}
	}
}
