package bundle

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rbaclint/rbaclint/internal/policy"
)

func TestCollidingNamesReplaceNothing(t *testing.T) {
	t.Chdir(directory(t, files{"rbaclint/host/host.rego": profileOf("a"), "other/host/host.rego": profileOf("b"), "c.rego": profileOf("c")}))
	own, err := load(t, "rbaclint", "other/", "c.rego", "./other")
	must(t, err)
	if want := []string{"./other/host/host.rego", "./rbaclint/host/host.rego", "c.rego"}; !slices.Equal(own.Paths(), want) {
		t.Errorf("got %v, want %v", own.Paths(), want)
	}
}

func TestMountedConfigMap(t *testing.T) {
	dir := directory(t, files{"..2026/rules/a.rego": profileOf("a"), "a_test.rego": []byte("{"), "README.md": nil})
	for link, target := range map[string]string{"..data": "..2026", "rules": "..data/rules", "loop": "."} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	own, err := load(t, dir)
	must(t, err)
	if want := []string{dir + "/rules/a.rego"}; !slices.Equal(own.Paths(), want) {
		t.Errorf("got %v, want %v", own.Paths(), want)
	}
}

func TestLoadRefuses(t *testing.T) {
	future := contentOf(t, built(t))
	future[manifestFile] = bytes.Replace(future[manifestFile], []byte(`"format":1`), []byte(`"format":2`), 1)
	for want, source := range map[string]string{
		"no such file":             filepath.Join(t.TempDir(), "absent"),
		"no Rego module":           directory(t, files{"a_test.rego": nil}),
		"teams/data.yaml: data":    directory(t, files{"a.rego": profileOf("a"), "teams/data.yaml": []byte("a: 1")}),
		"data.json: data":          bundleFile(t, files{"a.rego": profileOf("a"), "data.json": []byte(`{"a": 1}`)}),
		"it has format 2":          bundleFile(t, future),
		"a.rego: package x is not": bundleFile(t, files{"a.rego": []byte("package x")}),
	} {
		_, err := load(t, source)
		wantError(t, err, want)
	}
}

func TestAnotherReleaseReplacesTheWholeCore(t *testing.T) {
	const old, moved = "rbaclint/api/report/report.rego", "rbaclint/api/report/findings.rego"
	content := contentOf(t, built(t))
	content[moved] = content[old]
	delete(content, old)
	other := bundleFile(t, content)

	notified := 0
	own, err := (&Sources{Names: []string{other}, Notify: func(string) { notified++ }}).Load(t.Context())
	must(t, err)
	want := policy.Builtin().With(policy.Modules{moved: string(content[moved]), other + "/custom/profiles/mine/mine.rego": string(profileOf("mine"))})
	delete(want, old)
	if got := policy.Builtin().With(own.Modules); !maps.Equal(got, want) || notified != 1 {
		t.Errorf("notified %d times, with the modules %v", notified, got.Paths())
	}
	_, err = load(t, other, bundleFile(t, contentOf(t, built(t))))
	wantError(t, err, "different releases")
}
