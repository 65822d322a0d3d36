package eval

import (
	"cmp"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Truth has the settings under which something may be true, and those under which it may be false.
type Truth struct {
	Yes, No *logic.Cond
	Probed  bool
}

// Undecided may be true or false, whatever the settings.
var Undecided = Truth{Yes: logic.True, No: logic.True}

// Exactly is true where a condition holds, and false elsewhere.
func Exactly(when *logic.Cond) Truth { return Truth{Yes: when, No: when.Not()} }

// Not is the opposite.
func (t Truth) Not() Truth { return Truth{t.No, t.Yes, t.Probed} }

// And is true where both are.
func (t Truth) And(u Truth) Truth {
	return Truth{t.Yes.And(u.Yes), t.No.Or(u.No), t.Probed || u.Probed}
}

// Or is true where either is.
func (t Truth) Or(u Truth) Truth { return t.Not().And(u.Not()).Not() }

// Value is the truth as a bool.
func (t Truth) Value() Value { return Choose(t, Just(true), falseValue) }

// Choose is one value where something is true, and another where it is false.
func Choose(t Truth, yes, no Value) Value {
	return Join(yes.Under(t.Yes), no.Under(t.No)).Probed(t.Probed)
}

// Truth reads a value as a bool.
func (v Value) Truth() Truth {
	return v.test(func(alt Alt) Truth {
		if value, ok := alt.Atom.(bool); ok {
			return Exactly(logic.Of(value))
		}
		return Undecided
	})
}

// test asks something of each alternative. Where the value has none, the answer is undecided.
func (v Value) test(ask func(Alt) Truth) Truth {
	missing := v.Where().Not()
	result := Truth{Yes: missing, No: missing}
	for _, alt := range v {
		answer := ask(alt)
		result.Yes = result.Yes.Or(answer.Yes.And(alt.When))
		result.No = result.No.Or(answer.No.And(alt.When))
		result.Probed = result.Probed || alt.Probed || answer.Probed
	}
	return result
}

// Equal compares two values.
func (m *Machine) Equal(a, b Value) Truth { return m.compare(token.EQL, a, b) }

func (m *Machine) compare(operator token.Token, a, b Value) Truth {
	if operator == token.NEQ {
		return m.compare(token.EQL, a, b).Not()
	}
	return a.test(func(x Alt) Truth {
		return b.test(func(y Alt) Truth {
			if operator != token.EQL {
				return ordered(operator, x.Atom, y.Atom)
			}
			if truth := m.atomsEqual(x.Atom, y.Atom); truth != Undecided {
				return truth
			}
			return m.atomsEqual(y.Atom, x.Atom)
		})
	})
}

func (m *Machine) atomsEqual(a, b Atom) Truth {
	never := Exactly(logic.False)
	switch x := a.(type) {
	case string:
		if y, ok := b.(string); ok {
			return Exactly(logic.Of(x == y))
		}
	case bool:
		if y, ok := b.(bool); ok {
			return Exactly(logic.Of(x == y))
		}
	case int64:
		if y, ok := b.(int64); ok {
			return Exactly(logic.Of(x == y))
		}
	case position:
		switch b.(type) {
		case position, int64:
			return Truth{Yes: logic.Of(a == b || !isPosition(b)), No: logic.Of(a != b)}
		}
	case positive:
		if y, ok := b.(int64); ok && y <= 0 {
			return never
		}
	case Setting:
		if y, ok := b.(string); ok {
			return Exactly(m.settingEquals(x, y))
		}
	case Symbol:
		if b == "" {
			return never
		}
	case *Unknown:
		if x.NonZero && (b == "" || b == Nil{}) {
			return never
		}
	case Nil:
		switch b.(type) {
		case Nil:
			return never.Not()
		case *Cell, *Record, *Collection, *Func, string, bool, int64, Setting:
			return never
		}
	}
	return Undecided
}

func isPosition(atom Atom) bool {
	_, ok := atom.(position)
	return ok
}

// ordered compares numbers with <, <=, > or >=.
func ordered(operator token.Token, a, b Atom) Truth {
	x, xKnown := a.(int64)
	y, yKnown := b.(int64)
	holds := func(order int) *logic.Cond {
		switch operator {
		case token.LSS:
			return logic.Of(order < 0)
		case token.LEQ:
			return logic.Of(order <= 0)
		case token.GTR:
			return logic.Of(order > 0)
		}
		return logic.Of(order >= 0)
	}
	switch {
	case xKnown && yKnown:
		return Exactly(holds(cmp.Compare(x, y)))
	case a == positive{} && yKnown && holds(cmp.Compare(1, y)) == holds(1):
		return Exactly(holds(1))
	case b == positive{} && xKnown && holds(cmp.Compare(x, 1)) == holds(-1):
		return Exactly(holds(-1))
	}
	return Undecided
}

// IsEmpty tells whether a string, a slice or a map is empty.
func (m *Machine) IsEmpty(value Value) Truth { return m.Equal(m.length(value), zeroNumber) }

func (m *Machine) length(value Value) Value {
	return value.Map(func(alt Alt) Value {
		empty := Undecided
		switch atom := alt.Atom.(type) {
		case string:
			return Just(int64(len(atom)))
		case Nil:
			return zeroNumber
		case Symbol, Setting, *Unknown:
			empty = m.atomsEqual(atom, "")
		case *Collection:
			here := m.path.When.And(alt.When)
			counted := !atom.open.Meets(here)
			empty = Truth{Yes: logic.True, No: atom.open}
			for _, entry := range atom.entries {
				empty.Yes, empty.No = empty.Yes.Without(entry.sure), empty.No.Or(entry.may)
				counted = counted && here.Implies(entry.sure) && !standsForMany(entry.key.Atom) && !holdsItem(entry.cell.value)
			}
			if counted {
				return Just(int64(len(atom.entries)))
			}
		}
		return Choose(empty, zeroNumber, Just(positive{}))
	})
}

func standsForMany(atom Atom) bool {
	setting, ok := atom.(Setting)
	return ok && setting.Form == Item
}

func holdsItem(value Value) bool {
	for _, alt := range value {
		if standsForMany(alt.Atom) {
			return true
		}
	}
	return false
}

var stringSlice = types.NewSlice(types.Typ[types.String])
