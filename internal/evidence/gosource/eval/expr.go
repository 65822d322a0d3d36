package eval

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

func (m *Machine) typeOf(e ast.Expr) types.Type {
	if e == nil {
		return nil
	}
	return m.frame.arguments.apply(m.frame.info.TypeOf(e))
}

// values evaluates the right side of an assignment or a return, to so many values.
func (m *Machine) values(list []ast.Expr, count int) []Value {
	var values []Value
	if len(list) == 1 && count != 1 {
		values = m.multiple(ast.Unparen(list[0]))
	} else {
		for _, e := range list {
			values = append(values, m.expr(e))
		}
	}
	for len(values) < count {
		values = append(values, nil)
	}
	return values[:count]
}

// multiple evaluates an expression that may give several values.
func (m *Machine) multiple(e ast.Expr) []Value {
	switch e := e.(type) {
	case *ast.CallExpr:
		return m.call(e)
	case *ast.TypeAssertExpr:
		value, is := m.assert(m.expr(e.X), m.typeOf(e.Type))
		return []Value{Join(value, m.Zero(m.typeOf(e.Type)).Under(is.Yes.Not())), is.Value()}
	case *ast.IndexExpr:
		collection := m.withType(m.expr(e.X), m.typeOf(e.X))
		value, found := m.Lookup(collection, m.expr(e.Index))
		_, element := elementTypes(m.typeOf(e.X))
		return []Value{Join(value, m.Zero(element).Under(found.No)).Probed(found.Probed), found.Value()}
	}
	return []Value{m.expr(e)}
}

// expr evaluates an expression. The result is never empty.
func (m *Machine) expr(e ast.Expr) Value {
	m.steps++
	known := m.frame.info.Types[e]
	var value Value
	switch {
	case known.Value != nil:
		value = fromConstant(known.Value)
	case known.IsNil():
		return nilValue
	default:
		value = m.compute(e)
	}
	if len(value) == 0 {
		return m.Unknown(m.typeOf(e), nil)
	}
	return tagged(value, known.Type)
}

func fromConstant(value constant.Value) Value {
	switch value.Kind() {
	case constant.String:
		return Just(constant.StringVal(value))
	case constant.Bool:
		return Just(constant.BoolVal(value))
	case constant.Int:
		if number, exact := constant.Int64Val(value); exact {
			return Just(number)
		}
	}
	return nil
}

// tagged notes a named type with methods on atoms that would not show it.
func tagged(value Value, typ types.Type) Value {
	named, ok := types.Unalias(typ).(*types.Named)
	if !ok || named.NumMethods() == 0 {
		return value
	}
	switch named.Underlying().(type) {
	case *types.Struct, *types.Interface:
		return value
	}
	if !slices.ContainsFunc(value, func(alt Alt) bool { return alt.Type != named }) {
		return value
	}
	value = slices.Clone(value)
	for i := range value {
		value[i].Type = named
	}
	return value
}

// withType gives a type to the unknown alternatives that lack one.
func (m *Machine) withType(value Value, typ types.Type) Value {
	lacks := func(alt Alt) bool { unknown, ok := alt.Atom.(*Unknown); return ok && unknown.Type == nil }
	if !slices.ContainsFunc(value, lacks) {
		return value
	}
	return value.Map(func(alt Alt) Value {
		if lacks(alt) {
			return m.Unknown(typ, alt.Origin())
		}
		return Value{alt}
	})
}

func (m *Machine) compute(e ast.Expr) Value {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return m.expr(e.X)
	case *ast.Ident:
		return m.identifier(e)
	case *ast.SelectorExpr:
		return m.selector(e)
	case *ast.StarExpr:
		return m.Deref(m.expr(e.X))
	case *ast.UnaryExpr:
		return m.unary(e)
	case *ast.BinaryExpr:
		return m.binary(e)
	case *ast.CompositeLit:
		return m.composite(e)
	case *ast.FuncLit:
		return m.closure(e)
	case *ast.IndexListExpr:
		return m.expr(e.X)
	case *ast.IndexExpr:
		return m.indexed(e)
	case *ast.SliceExpr:
		return m.sliced(e)
	case *ast.TypeAssertExpr:
		value, _ := m.assert(m.expr(e.X), m.typeOf(e.Type))
		return value
	case *ast.CallExpr:
		if results := m.call(e); len(results) > 0 {
			return results[0]
		}
	}
	return nil
}

func (m *Machine) identifier(name *ast.Ident) Value {
	switch object := m.frame.info.Uses[name].(type) {
	case *types.Var:
		if cell := m.variable(object); cell != nil {
			return m.Load(cell)
		}
	case *types.Func:
		return Just(&Func{Object: object, instance: m.frame.arguments.applyAll(m.frame.info.Instances[name].TypeArgs)})
	}
	return nil
}

func (m *Machine) variable(object *types.Var) *Cell {
	if object.Pkg() != nil && object.Parent() == object.Pkg().Scope() {
		return m.Global(object)
	}
	return m.frame.scope.find(object)
}

func (m *Machine) selector(e *ast.SelectorExpr) Value {
	selection := m.frame.info.Selections[e]
	switch {
	case selection == nil:
		return m.identifier(e.Sel)
	case selection.Kind() == types.FieldVal:
		return m.Deref(m.address(e))
	case selection.Kind() == types.MethodVal:
		return m.methodValue(e, selection)
	}
	return Just(&Func{Object: selection.Obj().(*types.Func), unbound: true})
}

// address evaluates an expression to a pointer to it.
func (m *Machine) address(e ast.Expr) Value {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if object, ok := m.frame.info.Uses[e].(*types.Var); ok && m.variable(object) != nil {
			return Just(m.variable(object))
		}
	case *ast.StarExpr:
		return m.expr(e.X)
	case *ast.SelectorExpr:
		selection := m.frame.info.Selections[e]
		if selection == nil {
			return m.address(e.Sel)
		}
		if variable, ok := selection.Obj().(*types.Var); ok {
			holder, typ := m.walk(m.withType(m.expr(e.X), m.typeOf(e.X)), m.typeOf(e.X), selection.Index())
			// In generic code, this is the field with its type arguments filled in.
			if layout, ok := underlying(pointee(typ)).(*types.Struct); ok {
				variable = layout.Field(selection.Index()[len(selection.Index())-1])
			}
			return m.fieldAddress(holder, variable)
		}
	case *ast.IndexExpr:
		addresses, _ := m.index(m.withType(m.expr(e.X), m.typeOf(e.X)), m.expr(e.Index))
		return addresses
	}
	return Just(m.NewCell(m.typeOf(e), m.expr(e)))
}

func (m *Machine) indexed(e *ast.IndexExpr) Value {
	switch underlying(m.typeOf(e.X)).(type) {
	case *types.Signature:
		return m.expr(e.X)
	case *types.Map:
		return m.multiple(e)[0]
	}
	over := m.withType(m.expr(e.X), m.typeOf(e.X))
	if isWords(over) {
		return m.Word()
	}
	element, _ := m.Lookup(over, m.expr(e.Index))
	return element
}

// sliced keeps the elements of a slice, though none is sure to be in the part that is cut out.
func (m *Machine) sliced(e *ast.SliceExpr) Value {
	whole := m.expr(e.X)
	if e.Low == nil && e.High == nil || isWords(whole) {
		return whole
	}
	if _, ok := underlying(m.typeOf(e)).(*types.Slice); !ok {
		return m.Unknown(m.typeOf(e), nil).Probed(whole.isProbed())
	}
	return m.Concatenated(m.typeOf(e), Join(whole, nilValue))
}

func (m *Machine) unary(e *ast.UnaryExpr) Value {
	switch e.Op {
	case token.AND:
		return m.address(e.X)
	case token.NOT:
		return m.expr(e.X).Truth().Not().Value()
	case token.ARROW:
		_, element := elementTypes(m.typeOf(e.X))
		return m.receive(m.expr(e.X), element)
	}
	m.expr(e.X)
	return nil
}

func (m *Machine) binary(e *ast.BinaryExpr) Value {
	left := m.expr(e.X)
	switch e.Op {
	case token.LAND, token.LOR:
		first, second := left.Truth(), Exactly(logic.False)
		goesOn := first
		if e.Op == token.LOR {
			goesOn = first.Not()
		}
		exits := len(m.frame.exits)
		m.arm(goesOn, Reason{Test: e.X, Negated: e.Op == token.LOR}, func() { second = m.expr(e.Y).Truth() })
		m.frame.exits = m.frame.exits[:exits]
		if e.Op == token.LOR {
			return first.Or(second).Value()
		}
		return first.And(second).Value()
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return m.compare(e.Op, left, m.expr(e.Y)).Value()
	}
	return m.arithmetic(e.Op, left, m.expr(e.Y), m.typeOf(e))
}
