package kustomize

import (
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// align translates a path in a built value into the path of the same thing in a source, whose lists may be in another
// order. It returns the part of the path that the source has and, if that is all of it, the source's value. With
// guess set, an item that was changed past recognition is taken to have kept its place.
func align(source, built ast.Value, path manifest.Path, guess bool) (manifest.Path, ast.Value) {
	var aligned manifest.Path
	for _, step := range path {
		parent := built
		if built = child(parent, step); step.IsIndex {
			step.Index = matchingItem(source, parent, step.Index, guess)
		}
		if source = child(source, step); source == nil || built == nil {
			return aligned, nil
		}
		aligned = append(aligned, step)
	}
	return aligned, source
}

// matchingItem returns the index in source of built's item, or -1.
func matchingItem(source, built ast.Value, index int, guess bool) int {
	items, isList := source.(*ast.Array)
	step := manifest.Step{IsIndex: true, Index: index}
	item, inPlace := child(built, step), child(source, step)
	if !isList || item == nil {
		return -1
	}
	for _, same := range []func(a, b ast.Value) bool{equal, sameName, sameItem} {
		if same(inPlace, item) {
			return index
		}
		if i := indexOf(items, func(candidate ast.Value) bool { return same(candidate, item) }); i >= 0 {
			return i
		}
	}
	if guess && inPlace != nil && indexOf(built.(*ast.Array), func(other ast.Value) bool { return sameItem(inPlace, other) }) < 0 {
		return index
	}
	return -1
}

func indexOf(items *ast.Array, found func(ast.Value) bool) int {
	for i := range items.Len() {
		if found(items.Elem(i).Value) {
			return i
		}
	}
	return -1
}

func equal(a, b ast.Value) bool {
	return a != nil && b != nil && a.Compare(b) == 0
}

func sameName(source, built ast.Value) bool {
	return text(source, "name") != "" && text(source, "name") == text(built, "name")
}

// sameItem allows for the prefix and suffix that a subject's name may have been given.
func sameItem(source, built ast.Value) bool {
	return equal(source, built) || sameName(source, built) ||
		text(source, "kind") != "" && text(source, "kind") == text(built, "kind") &&
			strings.Contains(text(built, "name"), text(source, "name"))
}

// child returns nil if there is none.
func child(value ast.Value, step manifest.Step) ast.Value {
	switch value := value.(type) {
	case *ast.Array:
		if step.IsIndex && step.Index >= 0 && step.Index < value.Len() {
			return value.Elem(step.Index).Value
		}
	case ast.Object:
		if term := value.Get(ast.StringTerm(step.Key)); term != nil && !step.IsIndex {
			return term.Value
		}
	}
	return nil
}

func field(value ast.Value, keys ...string) ast.Value {
	for _, key := range keys {
		value = child(value, manifest.Step{Key: key})
	}
	return value
}

func text(value ast.Value, keys ...string) string {
	s, _ := field(value, keys...).(ast.String)
	return string(s)
}
