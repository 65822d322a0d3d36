package kustomize

import (
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"
)

// Layout is how the kustomizations of a tree relate to each other and to the files around them.
type Layout struct {
	// Tops are the directories to build: those that no other includes, less the Components.
	Tops []string

	// All keys are canonical paths. A directory with no kustomization has a nil entry.
	entries         map[string]*surveyed
	used, resources map[string]bool
}

type surveyed struct {
	*kustomization
	bases []*surveyed
	files []string
}

// Survey reads the kustomizations in dirs, and those that they include. It builds nothing. One that cannot be read
// counts as one that includes nothing, and its fault is left for Build to report.
func (l Loader) Survey(dirs []string) Layout {
	layout := Layout{entries: map[string]*surveyed{}, used: map[string]bool{}, resources: map[string]bool{}}
	var candidates []*surveyed
	spelling, included := map[*surveyed]string{}, map[*surveyed]bool{}
	for _, dir := range dirs {
		if s := layout.read(l, dir); s != nil && s.Kind != types.ComponentKind {
			candidates, spelling[s] = append(candidates, s), dir
			s.markBases(included, nil)
		}
	}
	covered := map[*surveyed]bool{}
	for _, s := range candidates {
		if !included[s] {
			s.markBases(covered, nil)
		}
	}
	for _, s := range candidates {
		// A circle that no top includes gets a top of its own, so that building that reports it.
		if !covered[s] {
			layout.Tops = append(layout.Tops, spelling[s])
			s.markBases(covered, nil)
		}
	}
	return layout
}

// markBases marks all that s builds on, and adds to found the directories that were not marked yet.
func (s *surveyed) markBases(marked map[*surveyed]bool, found []string) []string {
	for _, base := range s.bases {
		if !marked[base] {
			marked[base] = true
			found = base.markBases(marked, append(found, base.dir))
		}
	}
	return found
}

func (l Layout) read(loader Loader, dir string) *surveyed {
	self := Canonical(dir)
	if s, seen := l.entries[self]; seen {
		return s
	}
	k, _ := readKustomization(loader.Root, dir)
	if l.entries[self] = nil; k == nil {
		return nil
	}
	s := &surveyed{kustomization: k}
	l.entries[self] = s
	entries := slices.Concat(loadedEntries(&k.Kustomization), k.dataFiles())
	for _, plugin := range k.plugins() {
		entries = append(entries, k.pluginFiles(loader.Root, plugin)...)
	}
	for i, entry := range entries {
		switch path := k.resolve(entry); {
		case isFile(path):
			l.used[Canonical(path)] = true
			if isResource := i < len(k.Resources); isResource {
				l.resources[Canonical(path)], s.files = true, append(s.files, path)
			}
		case isDir(path):
			if base := l.read(loader, path); base != nil {
				s.bases = append(s.bases, base)
			}
		}
	}
	return s
}

// Uses reports whether a kustomization reads file.
func (l Layout) Uses(file string) bool {
	return len(l.used) > 0 && l.used[Canonical(file)]
}

// IsResource reports whether a kustomization reads file as a whole manifest, and not as a patch or as data.
func (l Layout) IsResource(file string) bool {
	return len(l.resources) > 0 && l.resources[Canonical(file)]
}

// Files returns the resource files that the kustomization in dir names itself.
func (l Layout) Files(dir string) []string {
	if s := l.entries[Canonical(dir)]; s != nil {
		return s.files
	}
	return nil
}

// Bases returns the directories of the kustomizations and Components that the one in dir names itself.
func (l Layout) Bases(dir string) (dirs []string) {
	if s := l.entries[Canonical(dir)]; s != nil {
		for _, base := range s.bases {
			dirs = append(dirs, base.dir)
		}
	}
	return dirs
}

// Includes returns the directories of all that the kustomization in dir builds on, at any depth.
func (l Layout) Includes(dir string) []string {
	if s := l.entries[Canonical(dir)]; s != nil {
		return s.markBases(map[*surveyed]bool{}, nil)
	}
	return nil
}

// IsSparePatch reports whether an unused file lies under a kustomization and is named like a patch, or is commented
// out there. Read as a manifest, a patch would be an object with most of its fields missing.
func (l Layout) IsSparePatch(file string) bool {
	if len(l.entries) == 0 {
		return false
	}
	file = Canonical(file)
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if k := l.entries[dir]; k != nil {
			below := filepath.ToSlash(strings.TrimPrefix(file, dir))[1:]
			words := strings.FieldsFunc(strings.ToLower(below), func(r rune) bool { return r < 'a' || r > 'z' })
			mentions := strings.Fields(strings.NewReplacer(" ./", " ", `"`, " ", "'", " ").Replace(k.text))
			return slices.Contains(words, "patch") || slices.Contains(words, "patches") || slices.Contains(mentions, below)
		}
	}
	return false
}
