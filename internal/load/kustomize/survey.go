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

	// All keys are canonical paths.
	kustomizations map[string]*kustomization
	includes       map[string][]string
	used           map[string]bool
}

// Survey reads the kustomizations in dirs, and those that they include. It builds nothing.
func Survey(dirs []string) (Layout, error) {
	l := Layout{kustomizations: map[string]*kustomization{}, includes: map[string][]string{}, used: map[string]bool{}}
	for _, dir := range dirs {
		if err := l.read(dir); err != nil {
			return Layout{}, err
		}
	}
	candidates := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool {
		k := l.kustomizations[Canonical(dir)]
		return k == nil || k.Kind == types.ComponentKind
	})
	reach := map[string]map[string]bool{}
	for _, dir := range candidates {
		reach[Canonical(dir)] = l.reachable(Canonical(dir), map[string]bool{})
	}
	for _, dir := range candidates {
		self, included := Canonical(dir), false
		for other := range reach {
			// The members of a cycle stay tops, so that building them reports it.
			included = included || reach[other][self] && !reach[self][other]
		}
		if !included {
			l.Tops = append(l.Tops, dir)
		}
	}
	return l, nil
}

func (l Layout) read(dir string) error {
	self := Canonical(dir)
	if _, seen := l.kustomizations[self]; seen {
		return nil
	}
	k, err := readKustomization(dir)
	if l.kustomizations[self] = k; k == nil {
		return err
	}
	entries := slices.Concat(k.Resources, k.Components, k.plugins(), k.dataFiles())
	for _, plugin := range k.plugins() {
		entries = append(entries, k.pluginFiles(plugin)...)
	}
	for _, entry := range entries {
		path := k.resolve(entry)
		if isFile(path) {
			l.used[Canonical(path)] = true
			continue
		}
		l.includes[self] = append(l.includes[self], Canonical(path))
		if err := l.read(path); err != nil {
			return err
		}
	}
	return nil
}

func (l Layout) reachable(dir string, seen map[string]bool) map[string]bool {
	if !seen[dir] {
		seen[dir] = true
		for _, included := range l.includes[dir] {
			l.reachable(included, seen)
		}
	}
	return seen
}

// Uses reports whether a kustomization reads file.
func (l Layout) Uses(file string) bool {
	return len(l.used) > 0 && l.used[Canonical(file)]
}

// IsSparePatch reports whether an unused file lies under a kustomization and is named like a patch, or is commented
// out there. Read as a manifest, a patch would be an object with most of its fields missing.
func (l Layout) IsSparePatch(file string) bool {
	if len(l.kustomizations) == 0 {
		return false
	}
	file = Canonical(file)
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if k := l.kustomizations[dir]; k != nil {
			below := filepath.ToSlash(strings.TrimPrefix(file, dir))[1:]
			words := strings.FieldsFunc(strings.ToLower(below), func(r rune) bool { return r < 'a' || r > 'z' })
			mentions := strings.Fields(strings.NewReplacer(" ./", " ", `"`, " ", "'", " ").Replace(k.text))
			return slices.Contains(words, "patch") || slices.Contains(words, "patches") || slices.Contains(mentions, below)
		}
	}
	return false
}
