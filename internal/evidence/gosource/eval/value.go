package eval

import (
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Atom is one thing that a value may be: a string, bool or int64, or a Nil, Symbol, Setting, *Unknown, *Cell (a
// pointer), *Record (a struct), *Collection or *Func.
type Atom any

// Nil is nil.
type Nil struct{}

// Symbol is a string that is not empty and has a meaning for the Library, though its text is not known.
type Symbol string

// positive is a length that is not zero.
type positive struct{}

// Unknown is a value that only run time can tell.
type Unknown struct {
	Type types.Type
	// Origin is what the Library knows of the value. The results of its methods inherit it. It must be comparable.
	Origin any
	// NonZero is true for a value that is neither nil nor the empty string.
	NonZero bool
	target  *Cell
	born    int
}

// Alt is an atom with the settings under which a value may be that atom.
type Alt struct {
	Atom Atom
	When *logic.Cond
	// Type is set where the atom alone does not show a named type, such as a string type with methods.
	Type types.Type
	// Probed is true where the answer of a discovery probe decides the value.
	Probed bool
}

// Value is every alternative of an expression. Where two conditions overlap, the settings do not tell which it is.
type Value []Alt

// Just is a value that is always one atom.
func Just(atom Atom) Value { return Value{{Atom: atom, When: logic.True}} }

// Under keeps a value to some settings.
func (v Value) Under(when *logic.Cond) Value {
	if !slices.ContainsFunc(v, func(alt Alt) bool { return alt.When.And(when) != alt.When }) {
		return v
	}
	kept := make(Value, 0, len(v))
	for _, alt := range v {
		if alt.When = alt.When.And(when); alt.When != logic.False {
			kept = append(kept, alt)
		}
	}
	return kept
}

// Where is the settings under which the value has any alternative.
func (v Value) Where() *logic.Cond {
	where := logic.False
	for _, alt := range v {
		where = where.Or(alt.When)
	}
	return where
}

// Overlap is the settings under which the value has more than one alternative.
func (v Value) Overlap() *logic.Cond {
	seen, overlap := logic.False, logic.False
	for _, alt := range v {
		overlap, seen = overlap.Or(seen.And(alt.When)), seen.Or(alt.When)
	}
	return overlap
}

// Text gives the string that a value always is.
func (v Value) Text() (string, bool) {
	if len(v) != 1 {
		return "", false
	}
	text, ok := v[0].Atom.(string)
	return text, ok
}

// Texts gives the strings, other than the empty one, that a value may be.
func (v Value) Texts() []string {
	var texts []string
	for _, alt := range v {
		if text, _ := alt.Atom.(string); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Except drops one atom from a value.
func (v Value) Except(atom Atom) Value {
	matches := func(alt Alt) bool { return alt.Atom == atom }
	if !slices.ContainsFunc(v, matches) {
		return v
	}
	return slices.DeleteFunc(slices.Clone(v), matches)
}

// Map replaces each alternative by a value, under the alternative's condition.
func (v Value) Map(replace func(Alt) Value) Value {
	var mapped Value
	for _, alt := range v {
		mapped = Join(mapped, replace(alt).Under(alt.When).Probed(alt.Probed))
	}
	return mapped
}

// Probed marks a value as decided by a discovery probe, if probed is true.
func (v Value) Probed(probed bool) Value {
	if !probed {
		return v
	}
	marked := slices.Clone(v)
	for i := range marked {
		marked[i].Probed = true
	}
	return marked
}

// chosenByProbe marks a value that is stored or returned on a path that a probe decides. What is unknown anyway is
// not marked, or the mark would spread to every result of a function that probes.
func (v Value) chosenByProbe(probed bool) Value {
	if !probed {
		return v
	}
	marked := slices.Clone(v)
	for i, alt := range marked {
		switch alt.Atom.(type) {
		case *Unknown, *Record:
		default:
			marked[i].Probed = true
		}
	}
	return marked
}

func (v Value) unprobed() Value {
	plain := slices.Clone(v)
	for i := range plain {
		plain[i].Probed = false
	}
	return plain
}

func (v Value) isProbed() bool {
	return slices.ContainsFunc(v, func(alt Alt) bool { return alt.Probed })
}

// DynamicType is the type of the value inside an interface, as far as it is known. It may be nil, or an interface.
func (a Alt) DynamicType() types.Type {
	if a.Type != nil {
		return a.Type
	}
	switch atom := a.Atom.(type) {
	case *Cell:
		if atom.Type != nil {
			return atom.pointerType()
		}
	case *Record:
		return atom.Type
	case *Collection:
		return atom.Type
	case *Unknown:
		return atom.Type
	case string, Symbol:
		return types.Typ[types.String]
	case bool:
		return types.Typ[types.Bool]
	}
	return nil
}

// Origin is what the Library knows of an unknown value.
func (a Alt) Origin() any {
	switch atom := a.Atom.(type) {
	case *Unknown:
		return atom.Origin
	case *Record:
		return atom.Origin
	case *Cell:
		if len(atom.value) > 0 {
			if record, ok := atom.value[0].Atom.(*Record); ok {
				return record.Origin
			}
		}
	}
	return nil
}
