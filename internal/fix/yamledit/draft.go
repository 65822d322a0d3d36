package yamledit

import (
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

var errNoSequence = errors.New("there is no sequence to add to")

// draft is a file with the edits so far.
type draft struct {
	name   string
	data   []byte
	syntax *manifest.Syntax
}

func newDraft(name string, data []byte) (*draft, error) {
	syntax, err := manifest.ParseSyntax(name, data)
	return &draft{name: name, data: data, syntax: syntax}, err
}

// indexOf finds an object of an earlier reading of the file, or returns -1.
func (d *draft) indexOf(object *manifest.Object) int {
	at := object.Locate(nil)
	return slices.IndexFunc(d.syntax.Objects, func(candidate *manifest.Object) bool {
		here := candidate.Locate(nil)
		return here.Line == at.Line && here.Column == at.Column && candidate.Value.Compare(object.Value) == 0
	})
}

// apply keeps an edit only if the new text parses to the old objects with that one difference.
func (d *draft) apply(edit boundEdit) error {
	object := d.syntax.Objects[edit.object]
	intended, err := intendedValue(object, edit.Edit)
	if err != nil || intended.Compare(object.Value) == 0 {
		return err
	}
	text, err := manifest.Decode(d.data)
	if err != nil {
		return err
	}
	splices, err := editor{text: text, syntax: d.syntax, object: object}.splices(edit.Edit)
	if err != nil {
		return err
	}
	data, err := spliceEncoded(d.data, splices)
	if err != nil {
		return err
	}
	next, err := newDraft(d.name, data)
	if err != nil || !next.equalsWith(d, edit.object, intended) {
		return errors.New("the way this value is written leaves no safe edit")
	}
	*d = *next
	return nil
}

func (d *draft) equalsWith(old *draft, changed int, value ast.Value) bool {
	return d.syntax.Skipped == old.syntax.Skipped && slices.EqualFunc(d.syntax.Objects, old.syntax.Objects, func(now, was *manifest.Object) bool {
		if was == old.syntax.Objects[changed] {
			return now.Value.Compare(value) == 0
		}
		return now.Value.Compare(was.Value) == 0
	})
}

// intendedValue is the object as the edit should leave it.
func intendedValue(object *manifest.Object, edit Edit) (ast.Value, error) {
	current, exists := object.Lookup(edit.Path)
	var value ast.Value = ast.String(edit.Value)
	switch edit.Op {
	case Append:
		items, ok := current.(*ast.Array)
		if !ok {
			return nil, errNoSequence
		}
		if items.Until(func(item *ast.Term) bool { return item.Value.Compare(value) == 0 }) {
			return object.Value, nil
		}
		value = items.Copy().Append(ast.NewTerm(value))
	case AddRule:
		var err error
		if value, err = withRule(current, edit.Rule); err != nil {
			return nil, err
		}
	case Replace, Set:
		parent, _ := object.Lookup(edit.Path[:len(edit.Path)-1])
		_, inMapping := parent.(ast.Object)
		switch {
		case exists && !ast.IsScalar(current):
			return nil, errors.New("the value is a mapping or a sequence, not a scalar")
		case !exists && edit.Op == Replace:
			return nil, errors.New("there is no value to replace")
		case !exists && (!inMapping || edit.Path[len(edit.Path)-1].IsIndex):
			return nil, errors.New("there is no mapping to add the key to")
		}
	default:
		return nil, errors.New(`an edit must be "replace", "append", "set" or "add-rule"`)
	}
	return withValue(object.Value, edit.Path, value), nil
}

// withValue returns a copy of root that has value at path, whose parent exists.
func withValue(root ast.Value, path manifest.Path, value ast.Value) ast.Value {
	if len(path) == 0 {
		return value
	}
	if items, ok := root.(*ast.Array); ok {
		terms := make([]*ast.Term, items.Len())
		for i := range terms {
			terms[i] = items.Elem(i)
		}
		terms[path[0].Index] = ast.NewTerm(withValue(terms[path[0].Index].Value, path[1:], value))
		return ast.NewArray(terms...)
	}
	key, fields := ast.StringTerm(path[0].Key), ast.NewObject()
	var old ast.Value
	root.(ast.Object).Foreach(func(name, field *ast.Term) {
		if name.Equal(key) {
			old = field.Value
		} else {
			fields.Insert(name, field)
		}
	})
	fields.Insert(key, ast.NewTerm(withValue(old, path[1:], value)))
	return fields
}
