package eval

import (
	"go/types"
	"slices"
	"strings"
)

// Past these limits, the further alternatives of a value become one that is unknown.
const (
	maxAlts    = 96
	maxScalars = 24
	maxOfAType = 5
)

// Join is a value that may be either of two.
func Join(a, b Value) Value {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 {
		return a
	}
	joined := append(make(Value, 0, len(a)+len(b)), a...)
	for _, alt := range b {
		at := slices.IndexFunc(joined, alt.same)
		if at < 0 && len(joined) >= maxOfAType {
			alt, at = widened(joined, alt)
		}
		if at < 0 {
			joined = append(joined, alt)
			continue
		}
		joined[at].When = joined[at].When.Or(alt.When)
		joined[at].Probed = joined[at].Probed || alt.Probed
	}
	for i := range joined {
		joined[i].When = joined[i].When.AtLeast()
	}
	return mergeLists(joined)
}

// widened gives what to add to a value in place of an alternative, and where the value has that already, or -1.
func widened(value Value, alt Alt) (Alt, int) {
	limit := maxAlts
	switch alt.Atom.(type) {
	case string, int64, position:
		limit = maxScalars
	case *Record, *Cell, *Unknown:
		if typ := alt.DynamicType(); typ != nil && !namesAKind(typ) {
			if standIn, at, ok := widenedToType(value, alt, typ); ok {
				return standIn, at
			}
		}
	}
	if len(value) < limit {
		return alt, -1
	}
	alt.Atom = &Unknown{}
	return alt, slices.IndexFunc(value, alt.same)
}

func widenedToType(value Value, alt Alt, typ types.Type) (Alt, int, bool) {
	count, standIn := 0, -1
	for i, other := range value {
		if identical(other.DynamicType(), typ) && other.Origin() == alt.Origin() {
			if count++; other.isUnknown() {
				standIn = i
			}
		}
	}
	if count < maxOfAType && (standIn < 0 || !alt.isUnknown()) {
		return alt, -1, false
	}
	if _, ok := alt.Atom.(*Record); ok {
		alt.Atom = &Record{Type: typ, Origin: alt.Origin(), Open: true}
	} else {
		alt.Atom = &Unknown{Type: typ, Origin: alt.Origin()}
	}
	return alt, standIn, true
}

func (a Alt) isUnknown() bool {
	switch atom := a.Atom.(type) {
	case *Unknown:
		return true
	case *Record:
		return atom.Open
	}
	return false
}

// namesAKind is true for the structs whose fields say which resource is meant, so that their type alone tells nothing.
func namesAKind(typ types.Type) bool {
	_, name := NameOf(typ)
	return strings.HasPrefix(name, "Group") || strings.HasPrefix(name, "Unstructured") || strings.HasPrefix(name, "PartialObject")
}

func (a Alt) same(b Alt) bool {
	if a.Atom == b.Atom {
		return a.Type == b.Type
	}
	x, ok := a.Atom.(*Unknown)
	y, also := b.Atom.(*Unknown)
	return ok && also && x.Origin == y.Origin && x.NonZero == y.NonZero && x.target == y.target && identical(x.Type, y.Type)
}

func identical(a, b types.Type) bool {
	return a == b || a != nil && b != nil && types.Identical(a, b)
}
