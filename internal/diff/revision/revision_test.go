package revision

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

type fixture struct {
	*testing.T
	dir string
}

func newFixture(t *testing.T) fixture {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	f := fixture{t, filepath.Join(t.TempDir(), "repo")}
	f.write("chart/Chart.yaml", "name: kiln")
	f.git("", "init", "-q")
	return f
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) git(stdin string, args ...string) string {
	f.Helper()
	cmd := exec.CommandContext(f.Context(), "git", append([]string{"-C", f.dir, "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.Output()
	f.must(err)
	return strings.TrimSpace(string(out))
}

func (f fixture) write(name, text string) {
	f.Helper()
	name = filepath.Join(f.dir, name)
	f.must(os.MkdirAll(filepath.Dir(name), 0o700))
	f.must(os.WriteFile(name, []byte(text), 0o600))
}

func (f fixture) commit() {
	f.git("", "add", ".")
	f.git("", "commit", "-q", "-m", "change")
}

// contents reads files of a revision; a file that it lacks is "".
func (f fixture) contents(ref string, names ...string) string {
	f.Helper()
	c, err := New(f.Context(), ref, f.dir)
	f.must(err)
	var texts []string
	for _, name := range names {
		data, _ := os.ReadFile(c.Mirror(filepath.Join(c.top, name)))
		texts = append(texts, string(data))
	}
	f.must(c.Close())
	if _, err := os.Stat(c.temp); err == nil {
		f.Error("the copy was not removed")
	}
	return strings.Join(texts, ",")
}

func TestLinksLeadWhereTheyDidThen(t *testing.T) {
	f := newFixture(t)
	f.write("crds/a b.yaml", "old")
	f.write("../outside.yaml", "outside")
	top := f.git("", "rev-parse", "--show-toplevel")
	for link, target := range map[string]string{"chart/crds": "../crds", "absolute": filepath.Join(top, "crds/a b.yaml"), "out": "../outside.yaml"} {
		f.must(os.Symlink(target, filepath.Join(f.dir, link)))
	}
	f.commit()
	f.write("crds/a b.yaml", "new")
	if got := f.contents("HEAD", "chart/crds/a b.yaml", "absolute", "out"); got != "old,old,outside" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyUncommittedDependenciesAreBorrowed(t *testing.T) {
	f := newFixture(t)
	f.commit()
	f.write("chart/charts/added.tgz", "added")
	f.commit()
	f.write("chart/charts/built.tgz", "built")
	if got := f.contents("HEAD~", "chart/charts/added.tgz", "chart/charts/built.tgz"); got != ",built" {
		t.Errorf("got %s", got)
	}
}

func TestSubmodulesAreReadAtTheirCommit(t *testing.T) {
	f := newFixture(t)
	sub := fixture{t, filepath.Join(f.dir, "sub")}
	sub.write("a.yaml", "old")
	sub.git("", "init", "-q")
	sub.commit()
	f.commit()
	sub.write("a.yaml", "new")
	sub.commit()
	if got := f.contents("HEAD", "sub/a.yaml"); got != "old" {
		t.Errorf("got %s", got)
	}
}

func TestATreeCannotWriteOutsideTheCopy(t *testing.T) {
	f := newFixture(t)
	blob := f.git("text", "hash-object", "-w", "--stdin")
	inner := f.git("100644 blob "+blob+"\tescaped\n", "mktree")
	outside := t.TempDir()
	link := f.git(outside, "hash-object", "-w", "--stdin")
	for _, listing := range []string{
		"040000 tree " + inner + "\t..\n", "040000 tree " + inner + "\t.git\n", "120000 blob " + link + "\ta\n040000 tree " + inner + "\ta\n",
	} {
		if c, err := New(t.Context(), f.git("", "commit-tree", "-m", "odd", f.git(listing, "mktree")), f.dir); err == nil {
			t.Errorf("%q was copied", listing)
			f.must(c.Close())
		}
	}
	if left, _ := os.ReadDir(outside); len(left) > 0 {
		t.Errorf("%v was written", left)
	}
}

func FuzzParseEntry(f *testing.F) {
	f.Add("100644 blob 0a\tchart/a b.yaml")
	f.Add("100644 blob 0a\ta/../../b")
	f.Fuzz(func(t *testing.T, record string) {
		if e, ok := parseEntry(record); ok && (!isID(e.id) || !filepath.IsLocal(e.path)) {
			t.Errorf("took %+v", e)
		}
	})
}
