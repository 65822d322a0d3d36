package lint

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/config/baseline"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/model"
)

func (w *Workspace) readBaseline() error {
	if w.opts.Baseline == "" || w.opts.IgnoreBaseline {
		return nil
	}
	file, err := stored.Open(w.opts.Baseline)
	if err != nil {
		return fmt.Errorf("%w; --write-baseline makes one", err)
	}
	entries, err := baseline.Parse(file)
	w.baseline = map[string][]model.BaselineEntry{}
	for _, entry := range entries {
		w.baseline[entry.Install] = append(w.baseline[entry.Install], entry)
	}
	return err
}

// looseEntries returns the baseline's entries for loose files by the object's name. Those that may be about no object
// are under "".
func (w *Workspace) looseEntries() map[string][]model.BaselineEntry {
	byName := map[string][]model.BaselineEntry{}
	for _, entry := range w.baseline[""] {
		name := entry.Name
		if strings.HasSuffix(name, "-") || (entry.Namespace == "" && !strings.HasPrefix(entry.Kind, "ClusterRole")) {
			name = ""
		}
		byName[name] = append(byName[name], entry)
	}
	return byName
}

// baselineOf gives each of a thousand loose installs only its own entries, though they all have the same key.
func (w *Workspace) baselineOf(install *Install) []model.BaselineEntry {
	if install.Key != "" || len(w.baseline[""]) == 0 || len(w.sources) < 2 {
		return w.baseline[install.Key]
	}
	byName := w.looseBaseline()
	entries, done := slices.Clone(byName[""]), map[string]bool{"": true}
	for _, object := range install.Objects {
		if !done[object.Name] {
			entries, done[object.Name] = append(entries, byName[object.Name]...), true
		}
	}
	return entries
}

// movedEntries keeps a baseline valid for an object whose namespace or release name is now better known: from Flux or
// Argo CD, or because unrelated files no longer have a say in it. It returns such entries under the present names.
func (install *Install) movedEntries(findings []engine.Finding) (moved []model.BaselineEntry) {
	byRule := map[[2]string][]model.BaselineEntry{}
	for _, entry := range install.Input.Config.Baseline {
		byRule[[2]string{entry.Rule, entry.Kind}] = append(byRule[[2]string{entry.Rule, entry.Kind}], entry)
	}
	for _, found := range findings {
		object := install.Input.Object(found.Place)
		if found.Severity == model.Note || object == nil || (install.Deployer == nil && (install.Key != "" || object.Namespace != "")) {
			continue
		}
		for _, entry := range byRule[[2]string{found.Rule, found.Place.Kind}] {
			rest, hadRelease := strings.CutPrefix(entry.Name, helm.DefaultRelease)
			renamed := hadRelease && install.Deployer != nil && strings.HasSuffix("-"+found.Place.Name, rest)
			if renamed || (entry.Name == found.Place.Name && entry.Namespace != found.Place.Namespace) {
				moved = append(moved, movedTo(entry, found.Place.Object))
			}
		}
	}
	return moved
}

func movedTo(entry model.BaselineEntry, object model.Object) model.BaselineEntry {
	pairs := []string{entry.Name, object.Name}
	if entry.Namespace != "" {
		pairs = append(pairs, entry.Namespace, object.Namespace)
	}
	about, replacer := slices.Clone(entry.About), strings.NewReplacer(pairs...)
	for _, words := range entry.About {
		about = append(about, replacer.Replace(words))
	}
	entry.Namespace, entry.Name, entry.About = object.Namespace, object.Name, about
	return entry
}

// relative spells a path the same from any working directory: from the baseline's folder.
func (w *Workspace) relative(path string) string {
	if rel, err := filepath.Rel(absolute(filepath.Dir(w.opts.Baseline)), absolute(path)); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}
