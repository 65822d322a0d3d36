// Package manifest reads Kubernetes objects from YAML and JSON as kubectl does, and remembers where each value stands.
package manifest

import "github.com/open-policy-agent/opa/v1/ast"

// Object is one Kubernetes object and its place in a file.
type Object struct {
	// These four are empty when the field is absent or not a string.
	APIVersion, Kind, Namespace, Name string
	// Value is the whole object, less the parts that no rule reads. What it holds is shared with other objects, in
	// collections too: to change it, take a deep Copy.
	Value ast.Object
	File  string
	// Origin, when set by a renderer, maps a place in the parsed text to the file that the user edits.
	Origin func(path Path, rendered Location) Location

	places   []place
	texts    *textTable
	streamed bool
}

// Streamed reports whether the object came through Read, so that File is a label and names nothing on disk.
func (o *Object) Streamed() bool { return o.streamed }

// Locate finds the deepest part of path that exists. A scalar is located at itself, a collection at its key, and the
// object at its kind. Columns count characters, and EndColumn is the one after the last.
// A very long line, such as minified JSON, gives no Excerpt.
func (o *Object) Locate(path Path) Location {
	location := Location{File: o.File}
	if len(o.places) > 0 {
		found := o.deepest(path)
		location.Line, location.Column = int(found.line), int(found.column)
		location.EndLine, location.EndColumn = int(found.endLine), int(found.endColumn)
		location.Excerpt = o.texts.all[found.excerpt]
	}
	if o.Origin != nil {
		return o.Origin(path, location)
	}
	return location
}

// Lookup returns the value at path.
func (o *Object) Lookup(path Path) (ast.Value, bool) {
	if o.Value == nil {
		return nil, false
	}
	var value ast.Value = o.Value
	for _, step := range path {
		var next *ast.Term
		switch collection := value.(type) {
		case ast.Object:
			if !step.IsIndex {
				next = collection.Get(ast.StringTerm(step.Key))
			}
		case *ast.Array:
			if step.IsIndex && step.Index >= 0 && step.Index < collection.Len() {
				next = collection.Elem(step.Index)
			}
		}
		if next == nil {
			return nil, false
		}
		value = next.Value
	}
	return value, true
}

func (o *Object) stringAt(path Path) string {
	value, _ := o.Lookup(path)
	text, _ := value.(ast.String)
	return string(text)
}
