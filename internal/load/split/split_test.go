package split

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

func account(name string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ServiceAccount, metadata: {name: %s, namespace: shop}}\n---\n", name)
}

func role(name string) string {
	return fmt.Sprintf("{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %s, namespace: shop}}\n---\n", name)
}

func binding(name, role, account string) string {
	return fmt.Sprintf("{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %s, namespace: shop}, "+
		"roleRef: {kind: Role, name: %s}, subjects: [{kind: ServiceAccount, name: %s}]}\n---\n", name, role, account)
}

func pod(name, account string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: shop}, spec: {serviceAccountName: %q}}\n---\n", name, account)
}

func rbac(name string) string  { return account(name) + role(name) + binding(name, name, name) }
func whole(name string) string { return rbac(name) + pod(name, name) }

func parse(t testing.TB, texts map[string]string) (files []File) {
	t.Helper()
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		parsed, err := manifest.Parse(path, []byte(texts[path]))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, File{Path: path, Objects: parsed.Objects})
	}
	return files
}

// spell gives each install's files, then "+N" for its objects of context and "?" if it is undecided.
func spell(files []File) (spelt []string) {
	for _, install := range Files(files) {
		var words []string
		for _, i := range install.Files {
			words = append(words, files[i].Path)
		}
		if len(install.Context) > 0 {
			words = append(words, fmt.Sprintf("+%d", len(install.Context)))
		}
		if install.Undecided {
			words = append(words, "?")
		}
		spelt = append(spelt, strings.Join(words, " "))
	}
	return spelt
}

func TestFiles(t *testing.T) {
	for name, test := range map[string]struct {
		files map[string]string
		want  []string
	}{
		"a typo between folders": {
			map[string]string{"app/a": account("app") + pod("app", "app"), "rbac/a": role("app") + binding("app", "app", "apq")},
			[]string{"app/a rbac/a"},
		},
		"a forgotten account": {map[string]string{"app/a": pod("app", ""), "rbac/a": rbac("app")}, []string{"app/a rbac/a"}},
		"whole components":    {map[string]string{"a/x": whole("a"), "b/x": whole("b")}, []string{"a/x b/x"}},
		"a similar name in another install": {
			map[string]string{"a/x": pod("a", "worker"), "b/x": whole("b") + account("workers")}, []string{"a/x", "b/x"},
		},
		"releases":                  {map[string]string{"v1/x": whole("a"), "v2/x": whole("a")}, []string{"v1/x", "v2/x"}},
		"a duplicate in one folder": {map[string]string{"a": whole("a"), "b": role("a")}, []string{"a b"}},
		"flavours with shared RBAC": {
			map[string]string{"aws/x": pod("a", "a"), "common/x": rbac("a"), "gcp/x": pod("a", "a")},
			[]string{"aws/x +3", "common/x", "gcp/x +3"},
		},
		"a bundle beside its pieces": {
			map[string]string{"all": whole("a"), "pod": pod("a", "a"), "rbac": rbac("a")}, []string{"all", "pod rbac"},
		},
		"two choices of RBAC": {
			map[string]string{"narrow": rbac("a"), "pod": pod("a", "a"), "wide": rbac("a")}, []string{"narrow", "pod ?", "wide"},
		},
		"a test's grant": {
			map[string]string{"deploy/x": whole("a"), "test/x": binding("more", "a", "a")}, []string{"deploy/x", "test/x +2"},
		},
		"an environment named test": {
			map[string]string{"envs/base/x": rbac("a"), "envs/test/x": pod("a", "a")}, []string{"envs/base/x envs/test/x"},
		},
	} {
		if diff := cmp.Diff(test.want, spell(parse(t, test.files))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOneInstallStaysOneInAnyFolders(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	objects := strings.SplitAfter(whole("a")+whole("b")+binding("more", "a", "b"), "---\n")
	for range 300 {
		texts := map[string]string{}
		for _, object := range objects[:len(objects)-1] {
			path := ""
			for range random.IntN(3) {
				path += string(rune('p'+random.IntN(3))) + "/"
			}
			texts[fmt.Sprint(path, random.IntN(2))] += object
		}
		if got := spell(parse(t, texts)); len(got) != 1 {
			t.Fatalf("%v was split into %q", texts, got)
		}
	}
}

func BenchmarkReleases(b *testing.B) {
	for _, size := range []int{1000, 4000} {
		texts := map[string]string{}
		for i := range size {
			texts[fmt.Sprintf("v%d/app", i)], texts[fmt.Sprintf("v%d/rbac", i)] = pod("a", "a"), rbac("a")
		}
		files := parse(b, texts)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Files(files)
			}
		})
	}
}
