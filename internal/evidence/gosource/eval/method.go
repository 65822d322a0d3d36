package eval

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// maxImplementations limits the guesses at an unknown interface value.
const maxImplementations = 24

func (m *Machine) methodValue(e *ast.SelectorExpr, selection *types.Selection) Value {
	method, typ := selection.Obj().(*types.Func), m.typeOf(e.X)
	if isInterface(m.frame.info.TypeOf(e.X)) {
		return m.dispatch(m.expr(e.X), method, typ)
	}
	holder := m.withType(m.receiverOf(e.X, typ, method, len(selection.Index()) > 1), typ)
	return m.bind(holder, typ, member{method, selection.Index()})
}

// receiverOf takes the address of a variable whose method needs a pointer.
func (m *Machine) receiverOf(e ast.Expr, typ types.Type, method *types.Func, promoted bool) Value {
	if !isPointer(typ) && !promoted && isPointer(method.Signature().Recv().Type()) {
		return m.address(e)
	}
	return m.expr(e)
}

// bind gives a method with its receiver, which is the holder or is embedded in it.
func (m *Machine) bind(holder Value, typ types.Type, found member) Value {
	method := found.object.(*types.Func)
	receiver, typ := m.walk(holder, typ, found.index)
	if isInterface(typ) {
		return m.dispatch(receiver, method, typ)
	}
	declared := method.Signature().Recv().Type()
	if !isPointer(declared) {
		receiver = receiver.Map(func(alt Alt) Value {
			if isPointer(alt.DynamicType()) {
				return m.Deref(Value{alt})
			}
			return Value{alt}
		})
	} else if usable := receiver.Except(Nil{}); len(usable) > 0 && m.bodies[method.Origin()] == nil {
		receiver = usable
	}
	if len(receiver) == 0 {
		receiver = m.Unknown(declared, nil)
	}
	// The Library is asked about one receiver at a time, and a few structs are kept apart so that their fields stay paired.
	_, isStruct := underlying(declared).(*types.Struct)
	if len(receiver) == 1 || m.bodies[method.Origin()] != nil && (!isStruct || len(receiver) > maxImplementations) {
		return Just(&Func{Object: method, Receiver: receiver})
	}
	return receiver.Map(func(alt Alt) Value { return Just(&Func{Object: method, Receiver: Value{alt}}) })
}

// dispatch finds the method that an interface's method is, for each alternative of a value.
func (m *Machine) dispatch(value Value, method *types.Func, static types.Type) Value {
	if value = value.Except(Nil{}); len(value) == 0 {
		value = m.Unknown(static, nil)
	}
	// A struct that embeds an interface may hold itself.
	if m.dispatching++; m.dispatching > maxImplementations {
		value = nil
	}
	defer func() { m.dispatching-- }()
	return value.Map(func(alt Alt) Value {
		typ := alt.DynamicType()
		found := m.lookUp(typ, method.Pkg(), method.Name())
		own, ok := found.object.(*types.Func)
		if ok && !isInterface(typ) {
			return m.bind(Value{alt}, typ, found)
		}
		if !ok {
			own, typ = method, static
		}
		if guesses := m.implementations(alt, own, typ); guesses != nil {
			return guesses
		}
		return Just(&Func{Object: own, Receiver: Value{alt}})
	})
}

// implementations guesses at an unknown value of one of the program's own interfaces.
func (m *Machine) implementations(alt Alt, method *types.Func, typ types.Type) Value {
	iface, ok := underlying(typ).(*types.Interface)
	if !ok || !m.isFollowed(method) {
		return nil
	}
	var guesses Value
	for _, made := range m.made {
		found := m.lookUp(made, method.Pkg(), method.Name())
		if function, ok := found.object.(*types.Func); ok && m.bodies[function.Origin()] != nil && types.Implements(made, iface) {
			guesses = Join(guesses, m.bind(m.Unknown(made, alt.Origin()), made, found))
		}
	}
	if guesses == nil || len(guesses) > maxImplementations {
		return nil
	}
	// It may also be a type that is out of sight, so no guess is certain.
	return append(guesses, Alt{Atom: &Func{Native: func([]Value) []Value { return nil }}, When: logic.True})
}

// Method gives a value's method by name. Alternatives without it are left out.
func (m *Machine) Method(value Value, name string) Value {
	return value.Map(func(alt Alt) Value {
		method, ok := m.lookUp(alt.DynamicType(), nil, name).object.(*types.Func)
		if !ok {
			return nil
		}
		return m.dispatch(Value{alt}, method, nil)
	})
}

// OwnMethod is Method for the methods that the program itself defines.
func (m *Machine) OwnMethod(value Value, name string) Value {
	return m.Method(value, name).Map(func(alt Alt) Value {
		if function, ok := alt.Atom.(*Func); ok && m.bodyOf(function) != nil {
			return Value{alt}
		}
		return nil
	})
}

// Implementers gives the program's types that have values and implement one of its own interfaces.
func (m *Machine) Implementers(typ types.Type) []types.Type {
	iface, ok := underlying(typ).(*types.Interface)
	if !ok || Named(typ) == nil || !m.isFollowed(Named(typ).Obj()) || iface.NumExplicitMethods() == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.made), func(made types.Type) bool { return !types.Implements(made, iface) })
}
