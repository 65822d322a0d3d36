package revision

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm"
)

// workingDirectory belongs to the whole process.
var workingDirectory sync.Mutex

// Inside calls read with the copy of the working directory as the process's own. Nothing else may read a relative path
// meanwhile.
func (c *Copy) Inside(read func() error) error {
	workingDirectory.Lock()
	defer workingDirectory.Unlock()
	outside, err := os.Getwd()
	if err != nil {
		return err
	}
	if err := os.Chdir(c.Mirror(c.workingDir)); err != nil {
		return err
	}
	readErr := read()
	return errors.Join(readErr, os.Chdir(outside))
}

// Path spells a path that the user typed for use Inside. Where the revision has no such file, found is false and the
// path leads to the work tree's.
func (c *Copy) Path(name string) (inside string, found bool) {
	absolute := name
	if !filepath.IsAbs(name) {
		absolute = filepath.Join(c.workingDir, name)
	}
	if _, err := os.Stat(c.Mirror(absolute)); err == nil && !filepath.IsAbs(name) {
		return name, true
	}
	// The repository may be reached through a link.
	for _, spelling := range []string{absolute, boundary.Resolve(absolute)} {
		if _, err := os.Stat(c.Mirror(spelling)); err == nil {
			return c.Mirror(spelling), true
		}
	}
	return absolute, false
}

// Covers reports whether a path that the user typed lies in the repository.
func (c *Copy) Covers(name string) bool {
	return c.holds(boundary.Resolve(name)) || c.holds(filepath.Join(boundary.Resolve(filepath.Dir(name)), filepath.Base(name)))
}

// Outside takes the temporary folder out of a path or a message.
func (c *Copy) Outside(text string) string {
	return strings.ReplaceAll(text, c.temp, "")
}

// Borrow adds a file of the work tree, if the revision lacks it. The function that it returns takes it out again.
func (c *Copy) Borrow(name string) (undo func(), borrowed bool) {
	if _, found := c.Path(name); found || !c.Covers(name) {
		return nil, false
	}
	inside, err := filepath.Rel(c.top, filepath.Join(boundary.Resolve(filepath.Dir(name)), filepath.Base(name)))
	if err != nil || c.borrow(inside) != nil {
		return nil, false
	}
	return func() { _ = c.files.Remove(inside) }, true
}

func (c *Copy) borrow(inside string) error {
	name := filepath.Join(c.top, inside)
	if err := boundary.At(c.top).Check(name); err != nil {
		return err
	}
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return c.writeFile(filepath.ToSlash(inside), file)
}

// borrowDependencies adds the archives that `helm dependency build` left in the work tree. No revision has those.
func (c *Copy) borrowDependencies(ctx context.Context, entries []entry) error {
	var archives []string
	for _, e := range entries {
		if path.Base(e.path) != helm.MetadataFile {
			continue
		}
		dir := path.Join(path.Dir(e.path), "charts")
		if c.hasArchive(dir) {
			continue
		}
		files, _ := os.ReadDir(filepath.Join(c.top, dir)) // Most charts have no such folder.
		for _, file := range files {
			if strings.HasSuffix(file.Name(), ".tgz") {
				archives = append(archives, path.Join(dir, file.Name()))
			}
		}
	}
	if len(archives) == 0 {
		return nil
	}
	committed := map[string]bool{}
	head, _ := repository(c.top).list(ctx, "HEAD") // A branch without commits has none.
	for _, e := range head {
		committed[e.path] = true
	}
	for _, archive := range archives {
		if !committed[archive] && c.borrow(archive) == nil {
			c.Warnings = append(c.Warnings, archive+" is not in git, so both sides use the work tree's")
		}
	}
	return ctx.Err()
}

func (c *Copy) hasArchive(dir string) bool {
	files, _ := os.ReadDir(filepath.Join(c.Mirror(c.top), dir))
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".tgz") {
			return true
		}
	}
	return false
}
