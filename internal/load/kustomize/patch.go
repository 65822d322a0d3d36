package kustomize

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// patch is a strategic merge patch (a mapping) or a JSON patch (a sequence).
type patch struct {
	document yamldoc.Document
	value    ast.Value
	target   *types.Selector
}

// readPatches returns k's patches in the order in which they are applied.
func (k *kustomization) readPatches() ([]patch, error) {
	var patches []patch
	add := func(file string, inline manifest.Path, target *types.Selector) error {
		documents, err := k.patchDocuments(file, inline)
		for _, document := range documents {
			var decoded any
			if err := document.Root.Decode(&decoded); err != nil && strings.Contains(err.Error(), "excessive aliasing") {
				return fmt.Errorf("%s: %w", document.File, err)
			}
			// A patch that cannot be converted is still applied, but not pointed at.
			if value, err := ast.InterfaceToValue(decoded); err == nil {
				patches = append(patches, patch{document, value, target})
			}
		}
		return err
	}
	for i, entry := range k.mergePatches {
		if err := add(string(entry), yamldoc.Keys("patchesStrategicMerge").Index(i), nil); err != nil {
			return nil, err
		}
	}
	for i, entry := range slices.Concat(k.Patches, k.jsonPatches) {
		at := yamldoc.Keys("patches").Index(i)
		if i >= len(k.Patches) {
			at = yamldoc.Keys("patchesJson6902").Index(i - len(k.Patches))
		}
		if err := add(entry.Path, at.Key("patch"), entry.Target); err != nil {
			return nil, err
		}
	}
	return patches, nil
}

func (k *kustomization) patchDocuments(entry string, inline manifest.Path) ([]yamldoc.Document, error) {
	file := k.resolve(entry)
	if !isFile(file) {
		if given, isGiven := k.givenPatches[inline[1].Index]; isGiven && inline[0].Key == "patches" {
			return given.documents(), nil
		}
		documents, _ := k.document.Embedded(inline) // The build reports an inline patch that is no YAML.
		return documents, nil
	}
	data, err := readFile(file)
	if err != nil {
		return nil, err
	}
	documents, err := yamldoc.Parse(file, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return documents, nil
}

// selects reports whether the patch is meant for an object that had this kind at first, and has gone by these names.
func (p patch) selects(object *manifest.Object, firstKind string, names []string) bool {
	kinds := []string{firstKind, object.Kind}
	names = append(slices.Clone(names), object.Name) // A patch may have renamed it.
	if p.target == nil {
		return slices.Contains(kinds, text(p.value, "kind")) && slices.Contains(names, text(p.value, "metadata", "name"))
	}
	return slices.ContainsFunc(kinds, func(kind string) bool { return matches(p.target.Kind, kind) }) &&
		slices.ContainsFunc(names, func(name string) bool { return matches(p.target.Name, name) }) &&
		selectorMatches(p.target.LabelSelector, field(object.Value, "metadata", "labels")) &&
		selectorMatches(p.target.AnnotationSelector, field(object.Value, "metadata", "annotations"))
}

func matches(pattern, name string) bool {
	matched, err := regexp.MatchString("^(?:"+pattern+")$", name)
	return pattern == "" || err == nil && matched
}

func selectorMatches(selector string, pairs ast.Value) bool {
	set := labels.Set{}
	if object, ok := pairs.(ast.Object); ok {
		object.Foreach(func(key, value *ast.Term) { set[text(key.Value)] = text(value.Value) })
	}
	parsed, err := labels.Parse(selector)
	return err == nil && parsed.Matches(set)
}

// find returns where in the patch the value at path of the built object is written, and what is written there.
// basePath is the same path in the resource file, as far as that has it.
func (p patch) find(built ast.Value, path, basePath manifest.Path) (manifest.Path, ast.Value) {
	operations, isJSONPatch := p.value.(*ast.Array)
	if !isJSONPatch {
		return align(p.value, built, path, false)
	}
	for i := operations.Len() - 1; i >= 0; i-- {
		operation := operations.Elem(i).Value
		if verb := text(operation, "op"); verb != "add" && verb != "replace" {
			continue
		}
		written := field(operation, "value")
		if placed, rest := followPointer(text(operation, "path"), written, built, path, basePath); placed != nil {
			if inner, value := align(written, placed, rest, false); value != nil {
				return append(manifest.Path{}.Index(i).Key("value"), inner...), value
			}
		}
	}
	return nil, nil
}

// followPointer returns the part of built that an operation wrote and the rest of path, if path leads through it.
func followPointer(pointer string, written, built ast.Value, path, basePath manifest.Path) (ast.Value, manifest.Path) {
	tokens := strings.Split(pointer, "/")[1:]
	if len(tokens) > len(path) || written == nil {
		return nil, nil
	}
	for i, token := range tokens {
		step := path[i]
		if built = child(built, step); built == nil {
			return nil, nil
		}
		var same bool
		switch {
		case !step.IsIndex:
			same = step.Key == strings.NewReplacer("~1", "/", "~0", "~").Replace(token)
		case i == len(tokens)-1: // Later operations may have moved the item.
			same = sameItem(written, built)
		default:
			same = token == strconv.Itoa(step.Index) || i < len(basePath) && token == strconv.Itoa(basePath[i].Index)
		}
		if !same {
			return nil, nil
		}
	}
	return built, path[len(tokens):]
}
