package eval

import (
	"go/types"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Collection is a slice, an array or a map. A slice never gains entries: append makes another.
type Collection struct {
	Type    types.Type
	isMap   bool
	entries []entry
	// open is the settings under which it may have other, unknown entries.
	open *logic.Cond
	born int
}

// entry may be in its collection under some settings, and is sure to be under some of those.
type entry struct {
	key       Alt
	cell      *Cell
	may, sure *logic.Cond
}

// position is the index of one entry, in a slice whose earlier entries depend on the settings.
type position struct{ cell *Cell }

const maxEntries = 256

// entryLimit keeps short the slices that only fill in an object, such as a container's variables.
func entryLimit(typ types.Type) int {
	_, element := elementTypes(typ)
	if path, _ := NameOf(element); strings.HasPrefix(path, "k8s.io/api/") && !strings.Contains(path, "rbac") || isError(element) {
		return 4
	}
	return maxEntries
}

// Element is an entry of a collection, as the Library sees it.
type Element struct {
	Key, Value Value
	// Present says whether the collection has it.
	Present Truth
	// Address points to the value.
	Address Value
	InMap   bool
}

// List makes a slice.
func (m *Machine) List(typ types.Type, elements ...Value) Value {
	list := &Collection{Type: typ, open: logic.False, born: m.clock}
	for _, element := range elements {
		m.push(list, element, logic.True, logic.True)
	}
	return Just(list)
}

func (m *Machine) push(list *Collection, element Value, may, sure *logic.Cond) {
	if len(list.entries) >= maxEntries {
		list.open = list.open.Or(may)
		return
	}
	_, typ := elementTypes(list.Type)
	list.entries = append(list.entries, entry{cell: m.NewCell(typ, element), may: may, sure: sure})
}

// Elements gives what a slice or a map may hold. An unknown part of it is one more element, which is unknown.
func (m *Machine) Elements(value Value) []Element {
	var elements []Element
	overlap := value.Overlap()
	for _, alt := range value {
		open, typ := alt.When, alt.DynamicType()
		switch atom := alt.Atom.(type) {
		case Nil:
			continue
		case *Collection:
			open, typ = open.And(atom.open), atom.Type
			elements = m.appendEntries(elements, atom, alt, overlap)
		}
		if open.Meets(m.path.When) {
			key, element := elementTypes(typ)
			_, isMap := underlying(typ).(*types.Map)
			cell := m.NewCell(element, m.Unknown(element, alt.Origin()).Probed(alt.Probed))
			present := Truth{Yes: open, No: logic.True, Probed: alt.Probed}
			elements = append(elements, Element{m.Unknown(key, nil).Probed(alt.Probed), cell.value, present, Just(cell), isMap})
		}
	}
	return elements
}

func (m *Machine) appendEntries(elements []Element, collection *Collection, alt Alt, overlap *logic.Cond) []Element {
	m.spend(len(collection.entries))
	exact := true
	for i, entry := range collection.entries {
		present := Truth{Yes: entry.may.And(alt.When), No: entry.sure.And(alt.When).Without(overlap).Not(), Probed: alt.Probed}
		key := Value{entry.key}
		if !collection.isMap {
			key = Just(position{entry.cell})
			if exact {
				key = Just(int64(i))
			}
			exact = exact && m.path.When.And(alt.When).Implies(entry.sure)
		}
		if present.Yes.Meets(m.path.When) {
			elements = append(elements, Element{key, m.Load(entry.cell), present, Just(entry.cell), collection.isMap})
		}
	}
	return elements
}

// AnyElement is a value that may be each element of a collection.
func (m *Machine) AnyElement(value Value) Value {
	var joined Value
	for _, element := range m.Elements(value) {
		joined = Join(joined, element.Value.Under(element.Present.Yes))
	}
	return joined
}

// index gives pointers to the elements that a key may select, and whether there is one.
func (m *Machine) index(collection, key Value) (Value, Truth) {
	var addresses Value
	found := Truth{Yes: logic.False, No: logic.True}
	for _, element := range m.Elements(collection) {
		match := m.Equal(key, element.Key).And(element.Present)
		if match.Yes != logic.False {
			addresses = Join(addresses, element.Address.Under(match.Yes))
			found = found.Or(match)
		}
	}
	return addresses, found
}

// Lookup reads a map.
func (m *Machine) Lookup(collection, key Value) (Value, Truth) {
	addresses, found := m.index(collection, key)
	return m.Deref(addresses), found
}

func (m *Machine) insert(collection, key, value Value) {
	weak := collection.Overlap().Or(key.Overlap())
	for _, alt := range collection {
		if table, ok := alt.Atom.(*Collection); ok && table.isMap {
			for _, name := range key {
				m.insertOne(table, name, value, m.path.When.And(alt.When).And(name.When), weak)
			}
		}
	}
}

func (m *Machine) insertOne(table *Collection, key Alt, value Value, when, weak *logic.Cond) {
	if _, ok := key.Atom.(*Unknown); ok {
		weak = logic.True
	}
	at := slices.IndexFunc(table.entries, func(old entry) bool { return old.key.same(key) })
	if at < 0 {
		if len(table.entries) >= maxEntries {
			table.open = table.open.Or(when)
			return
		}
		_, typ := elementTypes(table.Type)
		at, key.When = len(table.entries), logic.True
		table.entries = append(table.entries, entry{key, &Cell{Type: typ, born: table.born}, logic.False, logic.False})
	}
	doubted, probed := m.path.doubtedSince(table.born)
	old := &table.entries[at]
	old.may, old.sure = old.may.Or(when).AtLeast(), old.sure.Or(when.Without(weak).Without(doubted)).AtMost()
	old.key.Probed = old.key.Probed || probed
	m.store(old.cell, value, when, weak)
}

func (m *Machine) remove(collection, key Value) {
	for _, alt := range collection {
		table, ok := alt.Atom.(*Collection)
		if !ok || !table.isMap {
			continue
		}
		doubted, _ := m.path.doubtedSince(table.born)
		for i, old := range table.entries {
			match := m.Equal(key, Value{old.key})
			removed := match.Yes.And(m.path.When).And(alt.When)
			table.entries[i].sure = old.sure.Without(removed)
			table.entries[i].may = old.may.Without(removed.Without(match.No).Without(doubted).Without(collection.Overlap()))
		}
	}
}
