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

// accepted is a baseline. Loose files all have the key "", so it is also kept by object, and each of a thousand
// installs is given only its own entries.
type accepted struct {
	byKey map[string][]model.BaselineEntry
	// loose has the entries of loose files by the object's name. Those that may be about no object are under "".
	loose map[string][]model.BaselineEntry
}

func (w *Workspace) readBaseline() error {
	if w.opts.Baseline == "" || w.opts.IgnoreBaseline {
		return nil
	}
	file, err := stored.Open(w.opts.Baseline)
	if err != nil {
		return fmt.Errorf("%w; --write-baseline makes one", err)
	}
	entries, err := baseline.Parse(file)
	w.baseline = accepted{map[string][]model.BaselineEntry{}, map[string][]model.BaselineEntry{}}
	for _, entry := range entries {
		name := entry.Name
		if strings.HasSuffix(name, "-") || (entry.Namespace == "" && !strings.HasPrefix(entry.Kind, "ClusterRole")) {
			name = ""
		}
		if w.baseline.byKey[entry.Install] = append(w.baseline.byKey[entry.Install], entry); entry.Install == "" {
			w.baseline.loose[name] = append(w.baseline.loose[name], entry)
		}
	}
	return err
}

func (w *Workspace) baselineOf(install *Install) (entries []model.BaselineEntry) {
	if install.Key != "" || len(w.baseline.loose) == 0 || len(w.sources) < 2 {
		return w.baseline.byKey[install.Key]
	}
	entries, done := slices.Clone(w.baseline.loose[""]), map[string]bool{"": true}
	for _, object := range install.Objects {
		if !done[object.Name] {
			entries, done[object.Name] = append(entries, w.baseline.loose[object.Name]...), true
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
