package eval

import (
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// mergeLists makes one slice of all those in a value. Otherwise each append under a flag would double their number.
func mergeLists(value Value) Value {
	if !slices.ContainsFunc(value, func(alt Alt) bool { _, ok := alt.Atom.(*Collection); return ok }) {
		return value
	}
	var first *Collection
	var lists, others Value
	for _, alt := range value {
		if list, ok := alt.Atom.(*Collection); ok && !list.isMap && (first == nil || identical(first.Type, list.Type)) {
			first, lists = list, append(lists, alt)
		} else {
			others = append(others, alt)
		}
	}
	if len(lists) < 2 {
		return value
	}
	merged := &Collection{Type: first.Type, open: logic.False, born: first.born}
	limit := entryLimit(first.Type)
	positions := map[*Cell]int{}
	for _, alt := range lists {
		list := alt.Atom.(*Collection)
		merged.open = merged.open.Or(list.open.And(alt.When))
		for _, old := range list.entries {
			if _, ok := positions[old.cell]; !ok {
				if len(merged.entries) >= limit {
					merged.open = merged.open.Or(alt.When)
					continue
				}
				positions[old.cell] = len(merged.entries)
				merged.entries = append(merged.entries, entry{cell: old.cell, may: logic.False, sure: logic.True})
			}
			at := &merged.entries[positions[old.cell]]
			at.may = at.may.Or(old.may.And(alt.When)).AtLeast()
		}
	}
	for _, alt := range lists {
		sure := map[*Cell]*logic.Cond{}
		for _, old := range alt.Atom.(*Collection).entries {
			sure[old.cell] = old.sure
		}
		for i, at := range merged.entries {
			absent := alt.When
			if sure[at.cell] != nil {
				absent = absent.Without(sure[at.cell])
			}
			merged.entries[i].sure = at.sure.And(at.may).Without(absent).AtMost()
		}
	}
	return append(others, Alt{Atom: merged, When: lists.Where(), Type: lists[0].Type, Probed: lists.isProbed()})
}

// Concatenated is a new slice with the elements of some others.
func (m *Machine) Concatenated(typ types.Type, parts ...Value) Value {
	list := &Collection{Type: typ, open: logic.False, born: m.clock}
	probed := false
	for _, part := range parts {
		overlap := part.Overlap()
		probed = probed || part.isProbed()
		for _, alt := range part {
			switch atom := alt.Atom.(type) {
			case Nil:
			case *Collection:
				m.spend(len(atom.entries))
				list.open = list.open.Or(atom.open.And(alt.When))
				for _, old := range atom.entries {
					if len(list.entries) >= entryLimit(typ) {
						list.open = logic.True
						break
					}
					list.entries = append(list.entries, entry{cell: old.cell, may: old.may.And(alt.When), sure: old.sure.And(alt.When).Without(overlap)})
				}
			default:
				list.open = list.open.Or(alt.When)
			}
		}
	}
	return Just(list).Probed(probed)
}
