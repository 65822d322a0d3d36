package load

import (
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
)

// kustomizationSources returns the kustomizations that no other includes, each with the bases that the walk found.
func (w *walker) kustomizationSources(layout kustomize.Layout) (tops []Source) {
	isTop := map[string]bool{}
	for _, dir := range layout.Tops {
		isTop[dir] = true
	}
	bases := map[string]*Source{}
	for i, dir := range w.kustomizations {
		source := w.source(dir, Kustomization).unread()
		if isTop[dir.path] {
			tops = append(tops, source)
		} else if !source.Fixture {
			// Discover numbers its sources from zero, and a base is none of them.
			source.ID = -1 - i
			bases[kustomize.Canonical(dir.path)] = &source
		}
	}
	basesOf := func(path string) (found []*Source) {
		for _, dir := range layout.Includes(path) {
			if base := bases[kustomize.Canonical(dir)]; base != nil {
				found = append(found, base)
			}
		}
		return found
	}
	for i := range tops {
		tops[i].bases = basesOf(tops[i].Path)
	}
	for _, base := range bases {
		base.bases = basesOf(base.Path)
	}
	return tops
}

// hiddenBases returns the bases that only fixtures and broken overlays include. They are not judged, since an overlay
// may complete them, but they may hold the RBAC that another install lacks.
func hiddenBases(sources []Source) (hidden []Install) {
	seen := map[*Source]bool{}
	markBases := func(source Source) {
		for _, base := range source.bases {
			seen[base] = true
		}
	}
	for _, source := range sources {
		if _, err := source.loaded(); err == nil && !source.Fixture {
			markBases(source)
		}
	}
	for _, source := range sources {
		for _, base := range source.bases {
			if seen[base] {
				continue
			}
			seen[base] = true
			if installs, _ := base.Load(); len(installs) > 0 {
				hidden = append(hidden, installs[0])
				markBases(*base)
			}
		}
	}
	return hidden
}
