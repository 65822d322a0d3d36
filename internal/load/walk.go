package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
)

// walker collects what lies under the user's paths, each thing once however it is reached.
type walker struct {
	opts                   Options
	files                  []looseFile
	charts, kustomizations []string
	seenDirs               map[string]bool
	fileIndex              map[string]int
}

func (w *walker) add(name string) error {
	if name == "-" {
		if w.opts.Stdin == nil {
			return errors.New("-: standard input cannot be read here")
		}
		w.addFile(name, looseFile{path: StdinName, stream: w.opts.Stdin, named: true})
		return nil
	}
	info, err := os.Stat(name)
	if err != nil {
		return pathError(name, err)
	}
	name = filepath.Clean(name)
	base := filepath.Base(name)
	switch {
	case name != "." && w.excludes(name, name):
	case info.IsDir():
		return w.walk(name, name, true)
	case base == helm.MetadataFile || kustomize.IsKustomization(name):
		return w.add(filepath.Dir(name))
	case isArchive(name):
		if w.firstVisit(name) {
			w.charts = append(w.charts, name)
		}
	default:
		w.addFile(kustomize.Canonical(name), looseFile{path: name, named: true})
	}
	return nil
}

func (w *walker) walk(root, dir string, named bool) error {
	if !w.firstVisit(dir) {
		return nil
	}
	if isChart, isLibrary := helm.Probe(dir); isChart {
		if (named || !isLibrary) && !w.excludes(root, filepath.Join(dir, helm.MetadataFile)) {
			w.charts = append(w.charts, dir)
		}
		return nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return pathError(dir, err)
	}
	// Links come last, so that a file which is reached both ways keeps its own name.
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return int(a.Type()&fs.ModeSymlink) - int(b.Type()&fs.ModeSymlink)
	})
	for _, entry := range entries {
		if name := filepath.Join(dir, entry.Name()); !w.excludes(root, name) {
			if err := w.visit(root, name, entry.Type()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *walker) visit(root, name string, mode fs.FileMode) error {
	if mode&fs.ModeSymlink != 0 {
		if target, err := os.Stat(name); err == nil {
			mode = target.Mode()
		} else if isManifest(name) {
			w.addFile(name, looseFile{path: name, skip: true})
		}
	}
	switch base := filepath.Base(name); {
	case mode.IsDir():
		if base != ".git" && base != "node_modules" && base != "vendor" {
			return w.walk(root, name, false)
		}
	case !mode.IsRegular():
	case kustomize.IsKustomization(name):
		if dir := filepath.Dir(name); !slices.Contains(w.kustomizations, dir) {
			w.kustomizations = append(w.kustomizations, dir)
		}
	case isManifest(name):
		w.addFile(kustomize.Canonical(name), looseFile{path: name})
	}
	return nil
}

func (w *walker) firstVisit(name string) bool {
	key := kustomize.Canonical(name)
	seen := w.seenDirs[key]
	w.seenDirs[key] = true
	return !seen
}

func (w *walker) addFile(key string, file looseFile) {
	if i, seen := w.fileIndex[key]; seen {
		w.files[i].named = w.files[i].named || file.named
		return
	}
	w.fileIndex[key] = len(w.files)
	w.files = append(w.files, file)
}

// excludes tries each glob on the path as it is printed, on the path below root, and on the base name.
func (w *walker) excludes(root, name string) bool {
	if len(w.opts.Exclude) == 0 {
		return false
	}
	spellings := []string{name, filepath.Base(name)}
	if below, err := filepath.Rel(root, name); err == nil && below != "." {
		spellings = append(spellings, below)
	}
	for _, glob := range w.opts.Exclude {
		glob = path.Clean(filepath.ToSlash(glob))
		for _, spelling := range spellings {
			spelling = filepath.ToSlash(spelling)
			if doublestar.MatchUnvalidated(glob, spelling) || doublestar.MatchUnvalidated(glob+"/**", spelling) {
				return true
			}
		}
	}
	return false
}

func isManifest(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml" || extension == ".json"
}

func isArchive(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".tgz") || strings.HasSuffix(name, ".tar.gz")
}

// pathError drops the name of the system call.
func pathError(name string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
