package load

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
)

// Discover finds the sources at and below paths: loose files first, then charts, then kustomizations, each in the
// order of paths and by name within a directory, and last what Flux and Argo CD deploy. What cannot be read is a source
// that fails to load.
func Discover(paths []string, opts Options) ([]Source, error) {
	w, err := walkAll(paths, opts)
	if err != nil {
		return nil, err
	}
	layout := kustomize.Loader{Root: opts.Root}.Survey(pathsOf(w.kustomizations))
	files := w.looseFiles(layout)
	readFiles(files)
	if len(w.kustomizations) > 0 {
		skipPatches(files)
	}
	built := slices.Concat(w.chartSources(), w.kustomizationSources(layout))
	var deployed []Source
	if opts.Follow && !opts.Each {
		files, built, deployed = w.follow(files, built)
	}
	sources := slices.Concat(w.looseSources(files, layout), w.failures, built, deployed)
	if len(sources) == 0 && len(w.kustomizations) > 0 {
		return nil, errors.New(w.kustomizations[0].path + " is a Kustomize Component: name a kustomization that includes it")
	}
	taken := map[string]bool{}
	for i := len(sources) - 1; i >= 0; i-- {
		s := &sources[i]
		if s.ID = i; s.loose != nil && taken[s.Name] {
			s.Name += " (loose files)"
		}
		taken[s.Name] = true
	}
	return sources, nil
}

func walkAll(paths []string, opts Options) (*walker, error) {
	for _, glob := range opts.Exclude {
		if !doublestar.ValidatePattern(glob) {
			return nil, fmt.Errorf("--exclude %q is not a valid glob", glob)
		}
	}
	w := newWalker(paths, opts)
	for i, path := range paths {
		if err := w.add(i, path); err != nil {
			return nil, err
		}
	}
	if len(w.charts) == 0 && !opts.Chart.Values.IsEmpty() {
		return nil, fmt.Errorf("-f, --set and --set-string are for Helm charts, and there is none in %s", strings.Join(paths, ", "))
	}
	return w, nil
}

func pathsOf(all []found) (paths []string) {
	for _, f := range all {
		paths = append(paths, f.path)
	}
	return paths
}

// looseFiles leaves out the files that belong to a kustomization, unless the user named them.
func (w *walker) looseFiles(layout kustomize.Layout) (files []*looseFile) {
	for _, file := range w.files {
		if !file.named {
			if layout.Uses(file.path) {
				w.used = append(w.used, file)
				continue
			}
			file.skip = layout.IsSparePatch(file.path) || isTestAssertion(file.found)
		}
		files = append(files, file)
	}
	return files
}

func (w *walker) source(f found, kind Kind) Source {
	return Source{
		Name: f.path, Path: f.path, Kind: kind, Named: f.named, Fixture: f.isFixture("/"), test: f.isTest("/"),
		entry: w.opts.entryFor(f.path), excludes: w.excludesAnywhere,
	}
}

// chartSources puts the charts that share their options into one group, in which a value is unread only if none reads it.
func (w *walker) chartSources() (sources []Source) {
	paths, groups := map[string][]string{}, map[string]*helm.Group{}
	for _, chart := range w.charts {
		s := w.source(chart, Chart)
		sources, paths[s.entry.Path] = append(sources, s), append(paths[s.entry.Path], s.Path)
	}
	for i, s := range sources {
		if groups[s.entry.Path] == nil {
			groups[s.entry.Path] = helm.NewGroup(paths[s.entry.Path], s.entry.Chart)
		}
		if s.charts = groups[s.entry.Path]; w.opts.SetsFor != nil {
			s.sets = w.opts.SetsFor(s.Path)
		}
		sources[i] = s.unread()
	}
	return sources
}

// Preload loads the sources on all cores. Each keeps its result, or its failure, for the next Load.
func Preload(sources []Source, progress func(done, total int, name string)) {
	var (
		loaders errgroup.Group
		mutex   sync.Mutex
		done    int
	)
	loaders.SetLimit(runtime.GOMAXPROCS(0))
	for _, source := range sources {
		loaders.Go(func() error {
			_, _ = source.loaded()
			mutex.Lock()
			defer mutex.Unlock()
			if done++; progress != nil {
				progress(done, len(sources), source.Name)
			}
			return nil
		})
	}
	_ = loaders.Wait()
}
