package kustomize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// names returns the object's name at the start and after each layer.
func (s *source) names() []string {
	names := []string{s.object.Name}
	for _, l := range s.layers {
		names = append(names, l.NamePrefix+names[len(names)-1]+l.NameSuffix)
	}
	return names
}

func (s *source) finalName() string {
	return s.names()[len(s.layers)]
}

func (s *source) namespace() string {
	for _, l := range slices.Backward(s.layers) {
		if l.Namespace != "" {
			return l.Namespace
		}
	}
	return s.object.Namespace
}

// tracer locates a value of the built object where it was last written.
func (s *source) tracer(built *manifest.Object) func(manifest.Path, manifest.Location) manifest.Location {
	return func(path manifest.Path, _ manifest.Location) manifest.Location {
		var value ast.Value = built.Value
		for i, step := range path {
			next := child(value, step)
			if next == nil {
				path = path[:i]
				break
			}
			value = next
		}
		basePath, baseValue := align(s.object.Value, built.Value, path, true)
		if !isIdentity(path) {
			names := s.names()
			for i, l := range slices.Backward(s.layers) {
				if location, ok := l.setting(path, value); ok && !equal(baseValue, value) {
					return location
				}
				for _, p := range slices.Backward(l.patches) {
					at, written := p.find(built.Value, path, basePath)
					if overrides(path, written, baseValue, value) && p.selects(built, s.object.Kind, names[:i+1]) {
						return p.document.Locate(at)
					}
				}
			}
		}
		return s.object.Locate(basePath)
	}
}

// isIdentity reports whether path is the object as a whole, or a field that every patch of it must repeat.
func isIdentity(path manifest.Path) bool {
	return len(path) == 0 || slices.ContainsFunc(
		[]manifest.Path{yamldoc.Keys("apiVersion"), yamldoc.Keys("kind"), yamldoc.Keys("metadata"), yamldoc.Keys("metadata", "name")},
		func(identity manifest.Path) bool { return slices.Equal(path, identity) })
}

// overrides reports whether a patch's value, and not the base's, is the place to edit the built one.
func overrides(path manifest.Path, patched, base, built ast.Value) bool {
	switch patched.(type) {
	case nil:
		return false
	case *ast.Array, ast.Object: // A patch passes through these on its way to what it changes.
		return base == nil || equal(patched, built)
	}
	isMergeKey := len(path) > 1 && path[len(path)-1].Key == "name" && path[len(path)-2].IsIndex
	if isMergeKey && equal(base, patched) {
		return false
	}
	return equal(patched, built) || !equal(base, built)
}

// setting finds the line of the kustomization that gave a namespace or an image its value.
func (l *layer) setting(path manifest.Path, value ast.Value) (manifest.Location, bool) {
	switch path[len(path)-1].Key {
	case "namespace":
		return cmp.Or(l.given.namespace, l.locate(yamldoc.Keys("namespace"))), l.Namespace != "" && l.Namespace == text(value)
	case "image":
		for i, image := range l.Images {
			name := cmp.Or(image.NewName, image.Name)
			if rest, ok := strings.CutPrefix(text(value), name); ok && (rest == "" || rest[0] == ':' || rest[0] == '@') {
				return cmp.Or(l.given.images[image.Name], l.locate(yamldoc.Keys("images").Index(i))), true
			}
		}
	}
	return manifest.Location{}, false
}

// generatorOf locates the entry that generated an object, or else the kustomization.
func (l *layer) generatorOf(object *manifest.Object) manifest.Location {
	var names []string
	key := "configMapGenerator"
	switch object.Kind {
	case "ConfigMap":
		for _, generator := range l.ConfigMapGenerator {
			names = append(names, generator.Name)
		}
	case "Secret":
		key = "secretGenerator"
		for _, generator := range l.SecretGenerator {
			names = append(names, generator.Name)
		}
	}
	location, longest := cmp.Or(l.at, manifest.Location{File: l.file}), 0
	for i, name := range names {
		if len(name) > longest && strings.Contains(object.Name, name) {
			location, longest = l.locate(yamldoc.Keys(key).Index(i)), len(name)
		}
	}
	return location
}
