// Package tree reads and rewrites the values of objects, and keeps their places in the user's files.
package tree

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Get returns the value below these keys, or nil.
func Get(value ast.Value, keys ...string) ast.Value {
	for _, key := range keys {
		object, ok := value.(ast.Object)
		if !ok {
			return nil
		}
		term := object.Get(ast.InternedTerm(key))
		if term == nil {
			return nil
		}
		value = term.Value
	}
	return value
}

// Text returns the string below these keys, or "".
func Text(value ast.Value, keys ...string) string {
	text, _ := Get(value, keys...).(ast.String)
	return string(text)
}

// Items returns the list below these keys, or nothing.
func Items(value ast.Value, keys ...string) []ast.Value {
	list, ok := Get(value, keys...).(*ast.Array)
	if !ok {
		return nil
	}
	items := make([]ast.Value, list.Len())
	for i := range items {
		items[i] = list.Elem(i).Value
	}
	return items
}

// Texts returns the strings of the list below these keys.
func Texts(value ast.Value, keys ...string) (texts []string) {
	for _, item := range Items(value, keys...) {
		if text, ok := item.(ast.String); ok {
			texts = append(texts, string(text))
		}
	}
	return texts
}

// Fields calls visit for each entry of a mapping, in the order of the keys.
func Fields(value ast.Value, visit func(key string, value ast.Value)) {
	if object, ok := value.(ast.Object); ok {
		object.Foreach(func(key, value *ast.Term) { visit(Text(key.Value), value.Value) })
	}
}

// With returns a copy of a mapping that has value below these keys. All else is shared.
func With(mapping, value ast.Value, keys ...string) ast.Value {
	if len(keys) == 0 {
		return value
	}
	copied := ast.NewObject()
	if object, ok := mapping.(ast.Object); ok {
		object.Foreach(copied.Insert)
	}
	copied.Insert(ast.StringTerm(keys[0]), ast.NewTerm(With(Get(mapping, keys[0]), value, keys[1:]...)))
	return copied
}

// Replace returns a copy of value in which change has replaced some parts. change returns nil to look deeper.
func Replace(value ast.Value, change func(ast.Value) ast.Value) ast.Value {
	if changed := change(value); changed != nil {
		return changed
	}
	switch collection := value.(type) {
	case ast.Object:
		copied := ast.NewObject()
		collection.Foreach(func(key, item *ast.Term) { copied.Insert(key, ast.NewTerm(Replace(item.Value, change))) })
		return copied
	case *ast.Array:
		items := make([]*ast.Term, collection.Len())
		for i := range items {
			items[i] = ast.NewTerm(Replace(collection.Elem(i).Value, change))
		}
		return ast.NewArray(items...)
	}
	return value
}

// Any reports whether test holds for some string in value.
func Any(value ast.Value, test func(string) bool) bool {
	switch value := value.(type) {
	case ast.String:
		return test(string(value))
	case ast.Object:
		return value.Until(func(_, item *ast.Term) bool { return Any(item.Value, test) })
	case *ast.Array:
		return value.Until(func(item *ast.Term) bool { return Any(item.Value, test) })
	}
	return false
}

// Path spells keys as a manifest.Path.
func Path(keys ...string) (path manifest.Path) {
	for _, key := range keys {
		path = path.Key(key)
	}
	return path
}

// Rewritten returns an object that has this value, and whose parts stand where those of from stand.
func Rewritten(from *manifest.Object, value ast.Value) *manifest.Object {
	return Derived(from, value, func(path manifest.Path) manifest.Path { return path })
}

// Derived returns an object that is made from another. origin maps a path in the new one to a path in the old one.
func Derived(from *manifest.Object, value ast.Value, origin func(manifest.Path) manifest.Path) *manifest.Object {
	mapping, _ := value.(ast.Object)
	return &manifest.Object{
		APIVersion: Text(value, "apiVersion"), Kind: Text(value, "kind"),
		Namespace: Text(value, "metadata", "namespace"), Name: Text(value, "metadata", "name"),
		Value: mapping, File: from.File,
		Origin: func(path manifest.Path, _ manifest.Location) manifest.Location { return from.Locate(origin(path)) },
	}
}

// InNamespace returns the object as it is once applied in a namespace. One that names its own keeps it.
func InNamespace(object *manifest.Object, namespace string) *manifest.Object {
	if object.Namespace != "" || namespace == "" {
		return object
	}
	return Rewritten(object, With(object.Value, ast.String(namespace), "metadata", "namespace"))
}
