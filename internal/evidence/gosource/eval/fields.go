package eval

import (
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// FieldAddress points to a field, which may be promoted, of each struct that a value is or points to.
// Structs without the field are left out.
func (m *Machine) FieldAddress(holder Value, name string) Value {
	return m.Records(holder).Map(func(alt Alt) Value {
		found := m.lookUp(alt.Atom.(*Record).Type, nil, name)
		variable, ok := found.object.(*types.Var)
		if !ok {
			return nil
		}
		embedded, _ := m.walk(Value{alt}, alt.Atom.(*Record).Type, found.index)
		return m.fieldAddress(embedded, variable)
	})
}

// Field reads a field, then a field of that, and so on.
func (m *Machine) Field(holder Value, names ...string) Value {
	for _, name := range names {
		holder = m.Deref(m.FieldAddress(holder, name))
	}
	return holder
}

// Attachment points to a value that the Library keeps with a struct, and that is copied with it.
func (m *Machine) Attachment(holder Value, name string) Value {
	return m.Records(holder).Map(func(alt Alt) Value {
		record := alt.Atom.(*Record)
		if record.find("#"+name) == nil {
			record.fields = append(record.fields, field{"#" + name, &Cell{born: record.born, value: nilValue}})
		}
		return Just(record.find("#" + name))
	})
}

// Struct makes a struct with some fields set.
func (m *Machine) Struct(typ types.Type, fields map[string]Value) Value {
	record := &Record{Type: typ, born: m.clock}
	if layout, ok := underlying(typ).(*types.Struct); ok {
		for variable := range layout.Fields() {
			if value := fields[variable.Name()]; value != nil {
				record.fields = append(record.fields, field{variable.Name(), m.NewCell(variable.Type(), value)})
			}
		}
	}
	return Just(record)
}

// Clone is a copy of each struct that a value is, or a pointer to a copy of each that it points to.
func (m *Machine) Clone(value Value) Value {
	return value.Map(func(alt Alt) Value {
		if cells := m.cells(Value{alt}); len(cells) == 1 {
			cell := cells[0].Atom.(*Cell)
			return Just(m.NewCell(cell.Type, m.copied(m.Load(cell), m.clock)))
		}
		return m.copied(Value{alt}, m.clock)
	})
}

// Forget says that something out of sight, such as a decoder, may have changed the data that a value refers to.
func (m *Machine) Forget(value Value) { m.forget(value, map[Atom]bool{}) }

func (m *Machine) forget(value Value, seen map[Atom]bool) {
	for _, alt := range value {
		if seen[alt.Atom] {
			continue
		}
		seen[alt.Atom] = true
		switch atom := alt.Atom.(type) {
		case *Cell:
			m.forgetCell(atom, seen)
		case *Record:
			atom.Open = true
			for _, field := range atom.fields {
				m.forgetCell(field.cell, seen)
			}
		case *Collection:
			atom.open = atom.open.Or(m.path.When)
			for _, entry := range atom.entries {
				m.forgetCell(entry.cell, seen)
			}
		}
	}
}

func (m *Machine) forgetCell(cell *Cell, seen map[Atom]bool) {
	switch underlying(cell.Type).(type) {
	case nil, *types.Signature, *types.Chan:
		return
	case *types.Interface:
		if !isAny(cell.Type) {
			return
		}
	case *types.Struct:
		m.forget(cell.value, seen)
		return
	}
	m.forget(cell.value, seen)
	if !slices.ContainsFunc(cell.value, func(alt Alt) bool { _, ok := alt.Atom.(*Unknown); return ok && alt.When == logic.True }) {
		cell.value = Join(cell.value, m.unknown(cell.Type, nil, cell.born).Under(m.path.When))
	}
}

type memberKey struct {
	typ     types.Type
	pointer bool
	name    string
}

// member is a field or a method, with the embedded fields that lead to it.
type member struct {
	object types.Object
	index  []int
}

func (m *Machine) lookUp(typ types.Type, pkg *types.Package, name string) member {
	if typ == nil {
		return member{}
	}
	key := memberKey{typ: typ, name: name}
	if pointer, ok := typ.(*types.Pointer); ok {
		key.typ, key.pointer = pointer.Elem(), true
	}
	found, ok := m.members[key]
	if !ok {
		if named := Named(typ); pkg == nil && named != nil {
			pkg = named.Obj().Pkg()
		}
		found.object, found.index, _ = types.LookupFieldOrMethod(typ, true, pkg, name)
		m.members[key] = found
	}
	return found
}

// walk follows the embedded fields that lead to a member. It gives what holds the member, as a pointer if that is a
// struct, and its type.
func (m *Machine) walk(holder Value, typ types.Type, index []int) (Value, types.Type) {
	for _, position := range index[:len(index)-1] {
		layout, ok := underlying(pointee(typ)).(*types.Struct)
		if !ok {
			return nil, typ
		}
		variable := layout.Field(position)
		holder, typ = m.fieldAddress(holder, variable), variable.Type()
		if _, isStruct := underlying(typ).(*types.Struct); !isStruct {
			holder = m.Deref(holder)
		}
	}
	return holder, typ
}

// Has tells whether the program has used a field of the struct.
func (r *Record) Has(name string) bool { return r.find(name) != nil }

// Assigned tells whether the program has changed a field since the struct was made.
func (r *Record) Assigned(name string) bool { return r.Has(name) && r.find(name).stored }
