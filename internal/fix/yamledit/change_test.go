package yamledit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDiff(t *testing.T) {
	want := "--- a/deploy/f.yaml\n+++ b/deploy/f.yaml\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n"
	for name, change := range map[string]Change{
		"UTF-8":  {File: "./deploy/f.yaml", Before: []byte("a\nb\n"), After: []byte("a\nc\n")},
		"UTF-16": {File: "deploy/f.yaml", Before: []byte("\xff\xfea\x00\n\x00b\x00\n\x00"), After: []byte("\xff\xfea\x00\n\x00c\x00\n\x00")},
	} {
		if diff := cmp.Diff(want, change.Diff()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestNamesAreQuotedAsGitDoes(t *testing.T) {
	for name, want := range map[string]string{
		"a\n::warning::\x1b[31m": `--- "a/a\n::warning::\033[31m"`, `é"\`: `--- "a/\303\251\"\\"`, "a b": "--- a/a b\t",
	} {
		if got, _, _ := strings.Cut(Change{File: name, After: []byte("a\n")}.Diff(), "\n"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrite(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "f.yaml"), filepath.Join(dir, "link.yaml")
	check(t, os.WriteFile(file, []byte("old"), 0o600))
	check(t, os.Chmod(file, 0o754))
	check(t, os.Symlink("f.yaml", link))

	check(t, Change{File: link, Before: []byte("old"), After: []byte("new")}.Write())
	if err := (Change{File: link, Before: []byte("old"), After: []byte("newer")}).Write(); err == nil || !strings.Contains(err.Error(), "has changed") {
		t.Errorf("writing over a changed file gave %v", err)
	}

	data, err := os.ReadFile(file)
	check(t, err)
	info, err := os.Stat(file)
	check(t, err)
	_, err = os.Readlink(link)
	check(t, err)
	left, err := os.ReadDir(dir)
	check(t, err)
	if string(data) != "new" || info.Mode().Perm() != 0o754 || len(left) != 2 {
		t.Errorf("got %q with mode %v, in %v", data, info.Mode(), left)
	}
}
