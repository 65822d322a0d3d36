package eval

import (
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Cell is a variable, a field or an element. As an atom it is a pointer to that.
type Cell struct {
	Type    types.Type
	value   Value
	born    int
	pointer types.Type
	stored  bool
}

func (c *Cell) pointerType() types.Type {
	if c.pointer == nil {
		c.pointer = types.NewPointer(c.Type)
	}
	return c.pointer
}

// Record is a struct. Its fields are made when they are first used.
type Record struct {
	Type   types.Type
	Origin any
	// Open is true where the fields that were not stored are unknown, and not zero.
	Open   bool
	fields []field
	born   int
}

type field struct {
	name string
	cell *Cell
}

// NewCell makes a variable.
func (m *Machine) NewCell(typ types.Type, value Value) *Cell {
	return &Cell{Type: typ, value: value, born: m.clock}
}

// Zero is the zero value of a type.
func (m *Machine) Zero(typ types.Type) Value { return m.zero(typ, m.clock) }

func (m *Machine) zero(typ types.Type, born int) Value {
	switch under := underlying(typ).(type) {
	case *types.Basic:
		switch {
		case under.Info()&types.IsString != 0:
			return emptyText
		case under.Info()&types.IsBoolean != 0:
			return falseValue
		case under.Info()&types.IsInteger != 0:
			return zeroNumber
		}
	case *types.Struct:
		m.noteMade(typ)
		return Just(&Record{Type: typ, born: born})
	case *types.Array, nil:
	default:
		return nilValue
	}
	return m.unknown(typ, nil, born)
}

var (
	emptyText  = Just("")
	falseValue = Just(false)
	zeroNumber = Just(int64(0))
	nilValue   = Just(Nil{})
)

// Unknown is any value of a type.
func (m *Machine) Unknown(typ types.Type, origin any) Value { return m.unknown(typ, origin, m.clock) }

func (m *Machine) unknown(typ types.Type, origin any, born int) Value {
	switch underlying(typ).(type) {
	case *types.Struct:
		return Just(&Record{Type: typ, Origin: origin, Open: true, born: born})
	case *types.Basic:
		origin = nil
	}
	return Just(&Unknown{Type: typ, Origin: origin, born: born})
}

// Load reads a cell.
func (m *Machine) Load(cell *Cell) Value { return m.Possible(cell.value) }

// Possible drops the alternatives that the current path rules out.
func (m *Machine) Possible(value Value) Value {
	ruledOut := func(alt Alt) bool { return !alt.When.Meets(m.path.When) }
	if !slices.ContainsFunc(value, ruledOut) {
		return value
	}
	return slices.DeleteFunc(slices.Clone(value), ruledOut)
}

// Store writes to every cell that a pointer may point to.
func (m *Machine) Store(pointer, value Value) {
	cells := m.cells(pointer)
	overlap := cells.Overlap()
	for _, alt := range cells {
		m.store(alt.Atom.(*Cell), value, m.path.When.And(alt.When), overlap)
	}
}

// store replaces a cell's value under some settings. Where the path is in doubt, or weak holds, it keeps the old one too.
func (m *Machine) store(cell *Cell, value Value, when, weak *logic.Cond) {
	cell.stored = true
	doubted, probed := m.path.doubtedSince(cell.born)
	replaced := when.Without(weak).Without(doubted)
	cell.value = Join(cell.value.Under(replaced.Not()), m.copied(value, cell.born).Under(when).chosenByProbe(probed))
}

// copied gives each struct in a value a copy of its own, as assignment does.
func (m *Machine) copied(value Value, born int) Value {
	if !slices.ContainsFunc(value, func(alt Alt) bool { _, ok := alt.Atom.(*Record); return ok }) {
		return value
	}
	value = slices.Clone(value)
	for i, alt := range value {
		if record, ok := alt.Atom.(*Record); ok && m.spend(len(record.fields)) {
			clone := *record
			clone.born, clone.fields = born, make([]field, len(record.fields))
			for j, old := range record.fields {
				// A struct in an interface cannot be changed, and may be the one that holds it, so it is shared.
				held := old.cell.value
				if !isInterface(old.cell.Type) {
					held = m.copied(held, born)
				}
				clone.fields[j] = field{old.name, &Cell{Type: old.cell.Type, value: held, born: born, stored: old.cell.stored}}
			}
			value[i].Atom = &clone
		}
	}
	return value
}

// cells gives the cells that a pointer may point to. An unknown pointer gets a cell of its own.
func (m *Machine) cells(pointer Value) Value {
	if len(pointer) == 1 {
		if _, ok := pointer[0].Atom.(*Cell); ok {
			return pointer
		}
	}
	var cells Value
	for _, alt := range pointer {
		if unknown, ok := alt.Atom.(*Unknown); ok {
			if typ, ok := underlying(unknown.Type).(*types.Pointer); ok && unknown.target == nil {
				unknown.target = &Cell{Type: typ.Elem(), value: m.unknown(typ.Elem(), unknown.Origin, unknown.born), born: unknown.born}
			}
			if unknown.target != nil {
				alt.Atom = unknown.target
			}
		}
		if _, ok := alt.Atom.(*Cell); ok {
			cells = append(cells, alt)
		}
	}
	return cells
}

// Deref reads through a pointer.
func (m *Machine) Deref(pointer Value) Value {
	if len(pointer) == 1 && pointer[0].When == logic.True && !pointer[0].Probed {
		if cell, ok := pointer[0].Atom.(*Cell); ok {
			return m.Load(cell)
		}
	}
	return m.cells(pointer).Map(func(alt Alt) Value { return m.Load(alt.Atom.(*Cell)) })
}

// Records gives the structs that a value may be, or may point to.
func (m *Machine) Records(value Value) Value {
	if len(value) == 1 {
		if _, ok := value[0].Atom.(*Record); ok {
			return value
		}
	}
	var records Value
	for i, alt := range value {
		found := value[i : i+1]
		if _, ok := alt.Atom.(*Record); !ok {
			found = m.Deref(found)
		}
		for _, alt := range found {
			if _, ok := alt.Atom.(*Record); ok {
				records = append(records, alt)
			}
		}
	}
	return records
}

func (r *Record) find(name string) *Cell {
	for _, field := range r.fields {
		if field.name == name {
			return field.cell
		}
	}
	return nil
}

func (m *Machine) fieldCell(record *Record, variable *types.Var) *Cell {
	if cell := record.find(variable.Name()); cell != nil {
		return cell
	}
	cell := &Cell{Type: variable.Type(), born: record.born}
	if record.Open {
		cell.value = m.unknownField(record, variable)
	} else {
		cell.value = m.zero(cell.Type, record.born)
	}
	record.fields = append(record.fields, field{variable.Name(), cell})
	return cell
}

// unknownField falls back on what the program stores in the same field of other structs, for clients and functions.
func (m *Machine) unknownField(record *Record, variable *types.Var) Value {
	if value := m.library.Field(record, variable); value != nil {
		return value
	}
	if stored := m.fieldValues[variable.Origin()]; stored != nil {
		return stored
	}
	return m.unknown(variable.Type(), record.Origin, record.born)
}

func (m *Machine) noteField(variable *types.Var, value Value) {
	switch underlying(variable.Type()).(type) {
	case *types.Interface, *types.Signature:
		known := m.fieldValues[variable.Origin()]
		if m.isFollowed(variable) && len(known) < maxImplementations && !isError(variable.Type()) && !isAny(variable.Type()) {
			m.fieldValues[variable.Origin()] = Join(known, value.Except(Nil{}))
		}
	}
}

func (m *Machine) fieldAddress(holder Value, variable *types.Var) Value {
	records := m.Records(holder)
	addresses := make(Value, len(records))
	for i, alt := range records {
		record := alt.Atom.(*Record)
		addresses[i] = Alt{Atom: m.fieldCell(record, variable), When: alt.When, Probed: alt.Probed && record.Open}
	}
	return addresses
}
