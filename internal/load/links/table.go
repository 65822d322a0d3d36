package links

import "slices"

// Table finds values by Ref. A Ref with no namespace matches that name in every namespace. The zero Table is empty.
type Table[T comparable] struct {
	exact, byName map[Ref][]T
}

// SetOf returns a table that only says which Refs it has.
func SetOf(lists ...[]Ref) *Table[bool] {
	set := &Table[bool]{}
	for _, refs := range lists {
		set.Add(true, refs...)
	}
	return set
}

// Add files a value under each Ref.
func (t *Table[T]) Add(value T, refs ...Ref) {
	if t.exact == nil {
		t.exact, t.byName = map[Ref][]T{}, map[Ref][]T{}
	}
	for _, ref := range refs {
		t.exact[ref] = appendNew(t.exact[ref], value)
		t.byName[anywhere(ref)] = appendNew(t.byName[anywhere(ref)], value)
	}
}

func appendNew[T comparable](values []T, value T) []T {
	if len(values) > 0 && values[len(values)-1] == value {
		return values
	}
	return append(values, value)
}

// Has reports whether some value matches.
func (t *Table[T]) Has(ref Ref) bool { return len(t.Find(ref, 1)) > 0 }

// Find returns up to limit values that match. The limit keeps a search short where thousands of objects share a name.
func (t *Table[T]) Find(ref Ref, limit int) []T {
	if ref.Namespace == "" {
		return first(t.byName[ref], limit)
	}
	found := first(t.exact[ref], limit)
	for _, value := range first(t.exact[anywhere(ref)], limit) {
		if len(found) < limit && !slices.Contains(found, value) {
			found = append(found, value)
		}
	}
	return found
}

func first[T any](values []T, limit int) []T {
	return slices.Clip(values[:min(limit, len(values))])
}

func anywhere(ref Ref) Ref { return Ref{Kind: ref.Kind, Name: ref.Name} }
