package load

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
)

// Discover finds the sources at and below paths: loose files first, then charts, then kustomizations, each in the
// order of paths and by name within a directory. It reads no manifest and renders nothing.
func Discover(paths []string, opts Options) ([]Source, error) {
	for _, glob := range opts.Exclude {
		if !doublestar.ValidatePattern(glob) {
			return nil, fmt.Errorf("--exclude %q is not a valid glob", glob)
		}
	}
	w := walker{opts: opts, seenDirs: map[string]bool{}, fileIndex: map[string]int{}}
	for _, path := range paths {
		if err := w.add(path); err != nil {
			return nil, err
		}
	}
	if len(w.charts) == 0 && !opts.Chart.Values.IsEmpty() {
		return nil, fmt.Errorf("-f, --set and --set-string are for Helm charts, and there is none in %s", strings.Join(paths, ", "))
	}
	survey, err := kustomize.Survey(w.kustomizations)
	if err != nil {
		return nil, err
	}
	sources := fileSources(w.looseFiles(survey), paths, opts.Each)
	group := helm.NewGroup(w.charts, opts.Chart)
	for _, path := range w.charts {
		source := Source{Name: path, Kind: Chart, charts: group, chartOptions: opts.Chart}
		if opts.ChartFor != nil {
			if chartOptions, own := opts.ChartFor(path); own {
				source.charts, source.chartOptions = helm.NewGroup([]string{path}, chartOptions), chartOptions
			}
		}
		if opts.SetsFor != nil {
			source.sets = opts.SetsFor(path)
		}
		sources = append(sources, source)
	}
	for _, dir := range survey.Tops {
		sources = append(sources, Source{Name: dir, Kind: Kustomization})
	}
	if len(sources) == 0 && len(w.kustomizations) > 0 {
		return nil, errors.New(w.kustomizations[0] + " is a Kustomize Component: name a kustomization that includes it")
	}
	for i, source := range sources {
		sources[i].Named = source.Kind == Files || slices.ContainsFunc(paths, func(path string) bool { return filepath.Clean(path) == source.Name })
		sources[i] = sources[i].unread()
	}
	return sources, nil
}

// looseFiles leaves out the files that belong to a kustomization, unless the user named them.
func (w *walker) looseFiles(survey kustomize.Layout) []looseFile {
	var files []looseFile
	for _, file := range w.files {
		if !file.named {
			if survey.Uses(file.path) {
				continue
			}
			file.skip = file.skip || survey.IsSparePatch(file.path)
		}
		files = append(files, file)
	}
	return files
}

func fileSources(files []looseFile, paths []string, each bool) []Source {
	if !each && len(files) > 1 {
		names := slices.Clone(paths)
		if i := slices.Index(names, "-"); i >= 0 {
			names[i] = StdinName
		}
		return []Source{{Name: strings.Join(names, ", "), Kind: Files, files: files}}
	}
	sources := make([]Source, len(files))
	for i, file := range files {
		sources[i] = Source{Name: file.path, Kind: Files, files: []looseFile{file}}
	}
	return sources
}
