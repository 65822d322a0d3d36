package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

func (m *Machine) composite(e *ast.CompositeLit) Value {
	typ := m.typeOf(e)
	if isPointer(typ) {
		// In a slice of pointers, an element may leave out its "&T".
		return Just(m.NewCell(pointee(typ), m.compositeOf(e, pointee(typ))))
	}
	return m.compositeOf(e, typ)
}

func (m *Machine) compositeOf(e *ast.CompositeLit, typ types.Type) Value {
	switch layout := underlying(typ).(type) {
	case *types.Struct:
		return m.structLiteral(e, typ, layout)
	case *types.Map:
		table := m.newMap(typ)
		for _, element := range e.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				m.insert(table, m.expr(pair.Key), m.expr(pair.Value))
			}
		}
		return table
	case *types.Slice, *types.Array:
		var elements []Value
		for _, element := range e.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				element = pair.Value
			}
			elements = append(elements, m.owned(element))
		}
		return m.List(typ, elements...)
	}
	return nil
}

func (m *Machine) newMap(typ types.Type) Value {
	return Just(&Collection{Type: typ, isMap: true, open: logic.False, born: m.clock})
}

// owned evaluates an expression to a value that shares no struct with a variable.
func (m *Machine) owned(e ast.Expr) Value {
	if _, fresh := e.(*ast.CompositeLit); fresh {
		return m.expr(e)
	}
	return m.copied(m.expr(e), m.clock)
}

func (m *Machine) structLiteral(e *ast.CompositeLit, typ types.Type, layout *types.Struct) Value {
	m.noteMade(typ)
	record := &Record{Type: typ}
	for i, element := range e.Elts {
		var variable *types.Var
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if name, ok := pair.Key.(*ast.Ident); ok {
				variable, _ = m.lookUp(typ, m.frame.pkg.Types, name.Name).object.(*types.Var)
			}
			element = pair.Value
		} else if i < layout.NumFields() {
			variable = layout.Field(i)
		}
		if value := m.owned(element); variable != nil {
			m.noteField(variable, value)
			record.fields = append(record.fields, field{variable.Name(), m.NewCell(variable.Type(), value)})
		}
	}
	record.born = m.clock
	return Just(record)
}

func (m *Machine) closure(e *ast.FuncLit) Value {
	if m.literals[e] == nil {
		signature, ok := m.frame.info.TypeOf(e).(*types.Signature)
		if !ok {
			return nil
		}
		m.literals[e] = &body{pkg: m.frame.pkg, info: m.frame.info, block: e.Body, signature: signature}
	}
	return Just(&Func{literal: m.literals[e], scope: m.frame.scope, inherited: m.frame.arguments})
}

// arithmetic joins strings and adds numbers where both are known.
func (m *Machine) arithmetic(operator token.Token, left, right Value, typ types.Type) Value {
	if len(left)*len(right) > maxScalars {
		return m.Unknown(typ, nil).Probed(left.isProbed() || right.isProbed())
	}
	return left.Map(func(a Alt) Value {
		return right.Map(func(b Alt) Value {
			x, xText := a.Atom.(string)
			y, yText := b.Atom.(string)
			i, iNumber := a.Atom.(int64)
			j, jNumber := b.Atom.(int64)
			switch {
			case xText && yText && len(x)+len(y) <= maxText:
				return Just(x + y)
			case xText && x == "":
				return Just(b.Atom)
			case yText && y == "":
				return Just(a.Atom)
			case iNumber && jNumber && operator == token.ADD:
				return Just(i + j)
			case iNumber && jNumber && operator == token.SUB:
				return Just(i - j)
			}
			return Just(&Unknown{Type: typ, NonZero: xText || yText})
		})
	})
}

// maxText limits the strings that the program builds.
const maxText = 1 << 12

func (m *Machine) convert(value Value, typ types.Type) Value {
	if isInterface(typ) {
		return value
	}
	return value.Map(func(alt Alt) Value {
		switch atom := alt.Atom.(type) {
		case *Record:
			converted := m.copied(Just(atom), m.clock)
			if record := converted[0].Atom.(*Record); record != atom {
				record.Type = typ
			}
			return converted
		case *Cell:
			if !identical(atom.Type, pointee(typ)) {
				return Just(&Unknown{Type: typ, NonZero: true, target: atom})
			}
		case *Unknown:
			return Just(&Unknown{Type: typ, Origin: atom.Origin, NonZero: atom.NonZero, born: atom.born})
		case int64:
			if basic, ok := underlying(typ).(*types.Basic); !ok || basic.Info()&types.IsInteger == 0 {
				return m.Unknown(typ, nil)
			}
		case *Collection:
			if _, toText := underlying(typ).(*types.Basic); toText {
				return m.Unknown(typ, nil)
			}
		}
		return Just(alt.Atom)
	})
}

func (m *Machine) builtin(name string, e *ast.CallExpr) Value {
	if len(e.Args) == 0 {
		return nil
	}
	typ := m.typeOf(e)
	switch name {
	case "new":
		if m.frame.info.Types[e.Args[0]].IsType() {
			return Just(m.NewCell(pointee(typ), m.Zero(pointee(typ))))
		}
		return Just(m.NewCell(pointee(typ), m.owned(e.Args[0])))
	case "make":
		return m.make(typ, e.Args[1:])
	}
	args := make([]Value, len(e.Args), len(e.Args)+1)
	for i, arg := range e.Args {
		args[i] = m.owned(arg)
	}
	args = append(args, nil)
	switch name {
	case "len":
		return m.length(args[0])
	case "append":
		if e.Ellipsis.IsValid() {
			return m.Concatenated(typ, args[0], args[1])
		}
		return m.Concatenated(typ, args[0], m.List(typ, args[1:len(e.Args)]...))
	case "copy":
		m.storeInSlice(args[0], m.Unknown(nil, nil), m.AnyElement(args[1]))
	case "delete":
		m.remove(args[0], args[1])
	case "clear":
		m.remove(args[0], m.Unknown(nil, nil))
	case "panic":
		m.leave(failed, nil, 0)
	}
	return nil
}

func (m *Machine) make(typ types.Type, sizes []ast.Expr) Value {
	if _, ok := underlying(typ).(*types.Map); ok {
		return m.newMap(typ)
	}
	list := m.List(typ)
	if _, ok := underlying(typ).(*types.Slice); ok && len(sizes) > 0 {
		list[0].Atom.(*Collection).open = m.Equal(m.expr(sizes[0]), zeroNumber).No
	}
	return list
}
