package markers

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Read returns the markers of a file, or of the packages under a directory, in order of path.
// In a directory it leaves out what `./...` does: tests, vendor, testdata, and names that start with "." or "_".
// Symbolic links are followed, and each file is read once.
func Read(path string) ([]Marker, error) {
	w := walker{seen: map[string]bool{}}
	if err := w.visit(path); err != nil {
		return nil, err
	}
	return w.markers, nil
}

type walker struct {
	markers []Marker
	seen    map[string]bool
}

func (w *walker) visit(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !w.isNew(path) {
		return nil
	}
	if info.IsDir() {
		return w.visitDirectory(path)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	markers, err := Parse(path, source)
	w.markers = append(w.markers, markers...)
	return err
}

func (w *walker) isNew(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	// A pipe such as /dev/fd/63 has no target, and can be read all the same.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	seen := w.seen[path]
	w.seen[path] = true
	return !seen
}

func (w *walker) visitDirectory(dir string) error {
	entries, err := os.ReadDir(dir)
	errs := []error{err}
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); isSource(path) {
			errs = append(errs, w.visit(path))
		}
	}
	return errors.Join(errs...)
}

func isSource(path string) bool {
	base := filepath.Base(path)
	if base[0] == '.' || base[0] == '_' || base == "vendor" || base == "testdata" {
		return false
	}
	isGo := strings.HasSuffix(base, ".go") && !strings.HasSuffix(base, "_test.go")
	info, err := os.Stat(path)
	if err != nil {
		return isGo // A broken link matters only in place of a Go file, and visit reports it.
	}
	return info.IsDir() || isGo && info.Mode().IsRegular()
}
