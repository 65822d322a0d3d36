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

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/gitops"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/split"
)

// walker collects what lies under the user's paths, each thing once however it is reached.
type walker struct {
	opts  Options
	paths []string
	// files has every manifest file, and used those that turn out to belong to a kustomization.
	files, used            []*looseFile
	charts, kustomizations []found
	failures               []Source
	// These are by real path.
	seenDirs  map[string]bool
	seenFiles map[string]*looseFile
}

// found is a file or a folder, and how it was reached.
type found struct {
	path string
	// below is the path, with slashes, from the one that the user gave. start is that one's index.
	below string
	start int
	// named is set if the user gave this very path, and did not just point at a folder above it.
	named bool
}

func (f found) child(name string) found {
	return found{path: filepath.Join(f.path, name), below: path.Join(f.below, name), start: f.start}
}

// isFixture takes "/" for a folder, and "" for a file.
func (f found) isFixture(ending string) bool { return split.IsFixture(f.below + ending) }

func (f found) isTest(ending string) bool { return split.TestFolder(f.below+ending) != "" }

func newWalker(paths []string, opts Options) *walker {
	return &walker{opts: opts, paths: paths, seenDirs: map[string]bool{}, seenFiles: map[string]*looseFile{}}
}

func (w *walker) add(start int, name string) error {
	if name == "-" {
		if w.opts.Stdin == nil {
			return errors.New("-: standard input cannot be read here")
		}
		w.addFile(name, &looseFile{found: found{path: StdinName, start: start, named: true}, stream: w.opts.Stdin})
		return nil
	}
	info, err := os.Stat(name)
	if err != nil {
		return pathError(name, err)
	}
	here := found{path: filepath.Clean(name), start: start, named: true}
	switch {
	case here.path != "." && w.excludes(here):
	case info.IsDir():
		return w.walk(here)
	case filepath.Base(name) == helm.MetadataFile || kustomize.IsKustomization(here.path):
		return w.add(start, filepath.Dir(name))
	case isArchive(name):
		if w.firstVisit(name) {
			w.charts = append(w.charts, here)
		}
	default:
		w.addFile(kustomize.Canonical(name), &looseFile{found: here})
	}
	return nil
}

func (w *walker) walk(dir found) error {
	if !w.firstVisit(dir.path) {
		return nil
	}
	if isChart, isLibrary := helm.Probe(dir.path); isChart {
		if (dir.named || !isLibrary) && !w.excludes(dir.child(helm.MetadataFile)) {
			w.charts = append(w.charts, dir)
		}
		return nil
	}
	entries, err := os.ReadDir(dir.path)
	if err != nil {
		return pathError(dir.path, err)
	}
	// Links come last, so that a file which is reached both ways keeps its own name.
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return int(a.Type()&fs.ModeSymlink) - int(b.Type()&fs.ModeSymlink)
	})
	for _, entry := range entries {
		if child := dir.child(entry.Name()); !w.excludes(child) {
			if err := w.visit(dir, child, entry.Type()); err != nil {
				w.failures = append(w.failures, failedSource(child, err))
			}
		}
	}
	return nil
}

func (w *walker) visit(dir, child found, mode fs.FileMode) error {
	if mode&fs.ModeSymlink != 0 {
		target, err := os.Stat(child.path)
		if !isManifest(child.path) && (err != nil || !target.IsDir()) {
			return nil //nolint:nilerr // A broken link matters only if it has a manifest's name.
		}
		// A link to loose manifests may lead anywhere else. A chart or a kustomization behind it is refused when it is read.
		if refusal, refused := errors.AsType[*boundary.Error](w.opts.Root.Check(child.path)); refused && refusal.UnderGit {
			return refusal
		}
		if err != nil {
			return fmt.Errorf("%w; it is a link that leads nowhere", pathError(child.path, err))
		}
		mode = target.Mode()
	}
	switch {
	case mode.IsDir():
		if !w.isSkippedFolder(child.path) {
			return w.walk(child)
		}
	case !mode.IsRegular():
	case kustomize.IsKustomization(child.path):
		if last := len(w.kustomizations) - 1; last < 0 || w.kustomizations[last] != dir {
			w.kustomizations = append(w.kustomizations, dir)
		}
	case isManifest(child.path):
		w.addFile(kustomize.Canonical(child.path), &looseFile{found: child})
	}
	return nil
}

func (w *walker) isSkippedFolder(dir string) bool {
	return slices.Contains([]string{".git", "node_modules", "vendor", gitops.DefaultPullFolder}, filepath.Base(dir)) ||
		slices.ContainsFunc(w.opts.PulledCharts, func(pulled string) bool { return boundary.Resolve(pulled) == boundary.Resolve(dir) })
}

func failedSource(f found, err error) Source {
	return Source{Name: f.path, Path: f.path, Named: f.named, Fixture: f.isFixture(""), failure: err}.unread()
}

func (w *walker) firstVisit(name string) bool {
	key := kustomize.Canonical(name)
	seen := w.seenDirs[key]
	w.seenDirs[key] = true
	return !seen
}

func (w *walker) addFile(key string, file *looseFile) {
	if earlier := w.seenFiles[key]; earlier != nil {
		earlier.named = earlier.named || file.named
		return
	}
	w.seenFiles[key], w.files = file, append(w.files, file)
}

// excludes tries each glob on the path as it is printed, on the path below the user's, and on the base name.
// A glob that starts with a slash matches from the user's path only.
func (w *walker) excludes(f found) bool {
	for _, glob := range w.opts.Exclude {
		glob = path.Clean(filepath.ToSlash(glob))
		for _, spelling := range []string{filepath.ToSlash(f.path), filepath.Base(f.path), f.below, "/" + f.below} {
			if spelling != "" && spelling != "/" && (doublestar.MatchUnvalidated(glob, spelling) || doublestar.MatchUnvalidated(glob+"/**", spelling)) {
				return true
			}
		}
	}
	return false
}

// excludesAnywhere is excludes for a path that a manifest names, which the walk need not have reached.
func (w *walker) excludesAnywhere(name string) bool {
	if len(w.opts.Exclude) == 0 {
		return false
	}
	for _, start := range w.paths {
		below, err := filepath.Rel(start, name)
		if err != nil || !filepath.IsLocal(below) || below == "." {
			continue
		}
		f := found{path: start}
		for step := range strings.SplitSeq(filepath.ToSlash(below), "/") {
			if f = f.child(step); w.excludes(f) {
				return true
			}
		}
	}
	return filepath.Clean(name) != "." && w.excludes(found{path: filepath.Clean(name)})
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
