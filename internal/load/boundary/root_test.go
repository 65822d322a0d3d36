package boundary_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

// enterTree makes a work tree "repo", a plain folder "plain" and a folder "else", and enters dir.
func enterTree(t *testing.T, dir string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, made := range []string{"repo/.git", "repo/chart", "repo/crds", "plain/chart", "else/deep", "other/.git"} {
		if err := os.MkdirAll(made, 0o750); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{
		"repo/chart/crds": "../crds", "repo/out": "../else", "repo/deep": "../else/deep", "repo/git": ".git",
		"repo/dangling": "../else/gone", "repo/circle": "circle", "repo/other": "../other", "alias": "repo",
	} {
		if err := os.Symlink(filepath.FromSlash(target), link); err != nil {
			t.Skip(err)
		}
	}
	t.Chdir(dir)
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ name, dir, flag, named, path, refusal string }{
		{"the work tree is the root", "repo/chart", "", ".", "../crds/a.yaml", ""},
		{"a link inside", "repo", "", "chart", "chart/crds/a.yaml", ""},
		{"a link to the work tree", ".", "", "alias/chart", "alias/crds", ""},
		{"a file to be made", "repo", "", ".", "new/folder/a.yaml", ""},
		{"a circle of links", "repo", "", ".", "circle/a", ""},
		{"a link out", "repo", "", ".", "out/a.yaml", "leads through a link"},
		{"a dangling link out", "repo", "", ".", "dangling", "outside the root"},
		{"up from a link", "repo", "", ".", "deep/../a.yaml", "outside the root"},
		{"up from a missing folder", "repo", "", ".", "gone/../out/a.yaml", "outside the root"},
		{"a named link", "repo", "", "out", "out/a.yaml", "outside the root"},
		{"a named link to a work tree", "repo", "", "other", "other/a.yaml", "outside the root"},
		{"git's files", "repo", "", ".", ".git/config", "under .git"},
		{"git's files by a link", "repo", "", ".", "git/config", "under .git"},
		{"the working directory above a work tree", ".", "", "repo", "else/a.yaml", "outside the root"},
		{"the working directory", "plain", "", "chart", "a.yaml", ""},
		{"above the working directory", "plain/chart", "", ".", "../a.yaml", "outside the root"},
		{"a named folder", "plain", "", "../else", "../else/a.yaml", ""},
		{"a named Chart.yaml", "else", "", "../plain/chart/Chart.yaml", "../plain/chart/values.yaml", ""},
		{"a name that only starts alike", "plain", "", ".", "../plainer/a.yaml", "outside the root"},
		{"a wider root", "repo", "..", ".", "out/a.yaml", ""},
		{"a narrower root", "repo", "chart", ".", "chart/crds/a.yaml", "outside the root"},
	} {
		t.Run(c.name, func(t *testing.T) {
			enterTree(t, c.dir)
			root, err := boundary.Find(c.flag, []string{c.named})
			if err != nil {
				t.Fatal(err)
			}
			err = root.Check(c.path)
			if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("got %v, want %q", err, c.refusal)
			}
		})
	}
}

func TestCheckNamed(t *testing.T) {
	enterTree(t, "repo")
	root := boundary.At(".")
	for path, allowed := range map[string]bool{
		"../else/values.yaml": true, "chart/crds/values.yaml": true, "out/values.yaml": false, "../alias/out/values.yaml": false,
	} {
		if err := root.CheckNamed(path); (err == nil) != allowed {
			t.Errorf("%s: got %v", path, err)
		}
		if err := root.WithNamed(path).Check(path); (err == nil) != allowed {
			t.Errorf("%s, once named: got %v", path, err)
		}
	}
}
