package yamledit

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

var errNoSequence = errors.New("there is no sequence to add to")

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
