package lint

import (
	"path/filepath"
	"slices"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// WithEdits returns the workspace as it would be if these files, by name, had this content. Only the sources that read
// one of the changed files are read again.
func (w *Workspace) WithEdits(files map[string][]byte, changed []string) *Workspace {
	names, dirs := map[string]bool{}, map[string]bool{}
	for _, name := range changed {
		names[name] = true
		for dir := filepath.Dir(name); !dirs[dir]; dir = filepath.Dir(dir) {
			dirs[dir] = true
		}
	}
	edited := *w
	edited.opts.Progress, edited.sources, edited.trials = nil, slices.Clone(w.sources), &trials{}
	for i, source := range w.sources {
		installs, _ := source.Load() // A source that cannot be read has no edits.
		if slices.ContainsFunc(installs, func(install load.Install) bool { return reads(install, names, dirs) }) {
			edited.sources[i] = source.WithEdits(files)
		}
	}
	if w.relations != nil {
		edited.relations = load.Relate(edited.sources)
	}
	return &edited
}

func reads(install load.Install, names, dirs map[string]bool) bool {
	if install.Kind == load.Chart {
		return dirs[filepath.Clean(install.Path)]
	}
	return slices.ContainsFunc(install.Objects, func(object *manifest.Object) bool { return names[object.File] })
}
