package load

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/load/helm"
)

const (
	platform = "../../testdata/repos/platform"
	account  = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}\n"
)

func tryLoad(opts Options, paths ...string) ([]Install, error) {
	sources, err := Discover(paths, opts)
	var all []Install
	for i := 0; err == nil && i < len(sources); i++ {
		var installs []Install
		installs, err = sources[i].Load()
		all = append(all, installs...)
	}
	return all, err
}

func loadAll(t *testing.T, opts Options, paths ...string) []Install {
	t.Helper()
	installs, err := tryLoad(opts, paths...)
	if err != nil {
		t.Fatal(err)
	}
	return installs
}

// expect compares each install's "name objects/skipped".
func expect(t *testing.T, installs []Install, want ...string) {
	t.Helper()
	var got []string
	for _, i := range installs {
		got = append(got, fmt.Sprintf("%s%s %d/%d", filepath.ToSlash(i.Name), i.ValuesSet, len(i.Objects), i.Skipped))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// enter moves the test into a new directory with these files.
func enter(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
}

func TestRepositoryRoot(t *testing.T) {
	t.Chdir(platform)
	rendered := []string{"charts/web 1/0", "deploy/overlays/dev 6/0", "deploy/overlays/prod 6/0"}
	expect(t, loadAll(t, Options{}, "."), append([]string{". 2/3"}, rendered...)...)
	expect(t, loadAll(t, Options{Each: true}, "."), append([]string{
		"compose.yaml 0/1", "deploy/base/debug.yaml 0/1", "manifests/account.json 1/0", "manifests/viewer.YML 1/0", "tsconfig.json 0/1",
	}, rendered...)...)
}

func TestNamedFiles(t *testing.T) {
	t.Chdir(platform)
	expect(t, loadAll(t, Options{}, "charts/web/Chart.yaml", "charts/web/", "deploy/overlays/dev/kustomization.yml"),
		"charts/web 1/0", "deploy/overlays/dev 6/0")
	expect(t, loadAll(t, Options{}, "deploy/overlays/prod", "deploy/base/rbac.yaml"), "deploy/base/rbac.yaml 4/0", "deploy/overlays/prod 6/0")
	expect(t, loadAll(t, Options{Stdin: strings.NewReader(account)}, "manifests", "-", "./manifests/account.json"),
		"manifests, <stdin>, ./manifests/account.json 3/0")
}

func TestSetsFor(t *testing.T) {
	t.Chdir(platform)
	sets := func(path string) []helm.ValueSet {
		return []helm.ValueSet{{Name: " for " + filepath.Base(path), Set: []string{"accountName=other"}}}
	}
	installs := loadAll(t, Options{SetsFor: sets}, "charts")
	expect(t, installs, "charts/web 1/0", "charts/web for web 1/0")
	if got := installs[1]; got.Objects[0].Name != "other" || got.ChartName != "web" || got.Namespace != "default" {
		t.Errorf("got %+v", got)
	}
}

func TestExclude(t *testing.T) {
	enter(t, map[string]string{"k8s/a.yaml": account, "k8s/old/b.yaml": account, "k8s/new/old/c.yaml": account})
	for glob, want := range map[string]string{
		"old": "a", "old/*.yaml": "ac", "./k8s/old/": "ac", "**/old/**": "a", "{a,c}.yaml": "b", "k8s/**/c.*": "ab", "*.yml": "acb",
	} {
		got := ""
		for _, i := range loadAll(t, Options{Each: true, Exclude: []string{glob}}, "k8s") {
			got += filepath.Base(i.Name)[:1]
		}
		if got != want {
			t.Errorf("--exclude %s: got %s, want %s", glob, got, want)
		}
	}
	expect(t, loadAll(t, Options{Exclude: []string{"k8s/old"}}, "k8s/a.yaml", "k8s/old/b.yaml"), "k8s/a.yaml 1/0")
}

func TestWalkPassesOver(t *testing.T) {
	enter(t, map[string]string{
		"a.yaml": account, "notes.txt": account, ".git/b.yaml": account, "vendor/c.yaml": account, "web/node_modules/d.json": account,
		"flux/kustomization.yaml": "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: f}}",
	})
	expect(t, loadAll(t, Options{}, "."), ". 2/0")
	expect(t, loadAll(t, Options{Each: true}, "notes.txt", "vendor"), "notes.txt 1/0", "vendor/c.yaml 1/0")
}

func TestErrors(t *testing.T) {
	enter(t, map[string]string{
		"ok.yaml": account, "tsconfig.json": "{ /* a: b */ \"c\": 1 ]",
		"broken/a.yaml": "apiVersion: v1\nkind: Pod\nx: y: z\n", "broken/b.yaml": "apiVersion: [kind",
		"raw/a.yaml":                "{{ if .x }}\napiVersion: v1\nkind: Pod\n{{ end }}\n",
		"part/kustomization.yaml":   "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, namespace: x}",
		"ring/a/kustomization.yaml": "resources: [../b]", "ring/b/kustomization.yaml": "resources: [../a]",
	})
	for _, test := range []struct {
		path, want string
		opts       Options
	}{
		{path: "absent", want: "absent: "},
		{path: "broken", want: "a.yaml:3"},
		{path: "tsconfig.json", want: "tsconfig.json"},
		{path: "raw/a.yaml", want: "if this is a template"},
		{path: "part", want: "Component"},
		{path: "ring", want: "includes itself"},
		{path: "-", want: "standard input"},
		{path: "ok.yaml", want: "not a valid glob", opts: Options{Exclude: []string{"[a"}}},
		{path: "ok.yaml", want: "none in ok.yaml", opts: Options{Chart: helm.Options{Values: helm.ValueSet{Set: []string{"a=b"}}}}},
	} {
		if _, err := tryLoad(test.opts, test.path); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q in it", test.path, err, test.want)
		}
	}
}
