package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Func is a function, a method with its receiver, or a function literal with its variables.
type Func struct {
	Object   *types.Func
	Receiver Value
	// Native is a function that the Library provides.
	Native func(args []Value) []Value

	literal   *body
	scope     *scope
	inherited typeArguments
	instance  []types.Type
	// unbound is a method that takes its receiver as the first argument.
	unbound bool
}

// manner says what follows a call: fatal if its error ends the program, and last if its return does.
type manner struct{ fatal, last bool }

func (f *Func) typeArguments(code *body) typeArguments {
	if f.literal != nil {
		return f.inherited
	}
	arguments := typeArguments(nil).with(code.signature.TypeParams(), f.instance)
	if code.signature.RecvTypeParams().Len() > 0 {
		typ := f.Object.Signature().Recv().Type()
		if len(f.Receiver) > 0 && Named(f.Receiver[0].DynamicType()) != nil {
			typ = f.Receiver[0].DynamicType()
		}
		if named := Named(typ); named != nil {
			arguments = arguments.with(code.signature.RecvTypeParams(), typeArguments(nil).applyAll(named.TypeArgs()))
		}
	}
	return arguments
}

func (m *Machine) bodyOf(function *Func) *body {
	if function.Object != nil {
		return m.bodies[function.Object.Origin()]
	}
	return function.literal
}

func callPosition(e *ast.CallExpr) token.Pos {
	if selector, ok := e.Fun.(*ast.SelectorExpr); ok {
		return selector.Sel.Pos()
	}
	return e.Lparen
}

func (m *Machine) call(e *ast.CallExpr) []Value {
	switch called := m.frame.info.Types[e.Fun]; {
	case called.IsType() && len(e.Args) == 1:
		return []Value{m.convert(m.expr(e.Args[0]), m.typeOf(e))}
	case called.IsBuiltin():
		return []Value{m.builtin(types.ExprString(ast.Unparen(e.Fun)), e)}
	}
	function, args := m.expr(e.Fun), m.arguments(e)
	f := m.frame
	f.at = callPosition(e)
	how := manner{fatal: f.errorIsFatal(), last: f.last && (f.closing || f.handling == endsProgram)}
	results := m.apply(function, args, how, m.resultTypes(e))
	for i, typ := range m.resultTypes(e) {
		if i >= len(results) {
			results = append(results, nil)
		}
		if len(results[i]) == 0 {
			results[i] = m.Unknown(typ, nil)
		}
	}
	return results
}

func (m *Machine) resultTypes(e *ast.CallExpr) []types.Type {
	tuple, ok := m.frame.info.TypeOf(e).(*types.Tuple)
	if !ok {
		return []types.Type{m.typeOf(e)}
	}
	var list []types.Type
	for result := range tuple.Variables() {
		list = append(list, m.frame.arguments.apply(result.Type()))
	}
	return list
}

// arguments evaluates a call's arguments, and packs the variadic ones into a slice.
func (m *Machine) arguments(e *ast.CallExpr) []Value {
	count := len(e.Args)
	if count == 1 {
		if tuple, ok := m.frame.info.TypeOf(e.Args[0]).(*types.Tuple); ok {
			count = tuple.Len()
		}
	}
	args := m.values(e.Args, count)
	signature, ok := underlying(m.frame.info.TypeOf(e.Fun)).(*types.Signature)
	if ok && count == len(e.Args) {
		m.keepTypes(e.Args, args, signature)
	}
	if !ok || !signature.Variadic() || e.Ellipsis.IsValid() || count < signature.Params().Len()-1 {
		return args
	}
	fixed := signature.Params().Len() - 1
	rest := nilValue
	if count > fixed {
		rest = m.List(m.frame.arguments.apply(signature.Params().At(fixed).Type()), args[fixed:]...)
	}
	return append(args[:fixed:fixed], rest)
}

// keepTypes gives a pointer whose value was lost its declared type, before an interface parameter hides that too.
func (m *Machine) keepTypes(written []ast.Expr, args []Value, signature *types.Signature) {
	for i := range min(len(args), signature.Params().Len()) {
		if typ := m.typeOf(written[i]); isPointer(typ) && isInterface(signature.Params().At(i).Type()) {
			if args[i] = m.withType(args[i], typ); len(args[i].Except(Nil{})) == 0 && m.inDoubt() {
				args[i] = m.Unknown(typ, nil)
			}
		}
	}
}

// Invoke calls a function now. Arguments that are left out are unknown.
func (m *Machine) Invoke(function Value, args ...Value) (results []Value) {
	how := manner{fatal: m.frame.errorIsFatal()}
	m.If(Exactly(logic.True), "", func() { results = m.apply(function, args, how, nil) })
	return results
}

// InvokeFatally calls a function whose error keeps the program from working.
func (m *Machine) InvokeFatally(function Value, args ...Value) {
	m.If(Exactly(logic.True), "", func() { m.apply(function, args, manner{fatal: true}, nil) })
}

// RunAsMain calls a function whose return ends the program, such as that of a subcommand.
func (m *Machine) RunAsMain(function Value, args ...Value) {
	m.If(Exactly(logic.True), "", func() { m.apply(function, args, manner{fatal: true, last: true}, nil) })
}

// apply calls each function that a value may be. The types are those of the results, where the caller knows them.
func (m *Machine) apply(function Value, args []Value, how manner, resultTypes []types.Type) []Value {
	function = function.Except(Nil{})
	one := func(alt Alt) []Value {
		if target, ok := alt.Atom.(*Func); ok {
			return m.applyOne(target, args, how, resultTypes)
		}
		return m.callUnknown(alt, args, resultTypes)
	}
	if len(function) == 1 && m.path.When.Implies(function[0].When) {
		return one(function[0])
	}
	var results []Value
	m.Each(function, func(alt Alt) {
		when, exits := m.path.When, len(m.frame.exits)
		for i, result := range one(alt) {
			if i == len(results) {
				results = append(results, nil)
			}
			results[i] = Join(results[i], result.Under(when))
		}
		m.frame.exits = m.frame.exits[:exits]
	})
	return results
}

func (m *Machine) applyOne(function *Func, args []Value, how manner, resultTypes []types.Type) []Value {
	switch code := m.bodyOf(function); {
	case !m.spend(1) || m.path.When == logic.False:
		return nil
	case function.Native != nil:
		return function.Native(args)
	case function.unbound && len(args) > 0:
		return m.apply(m.dispatch(args[0], function.Object, nil), args[1:], how, resultTypes)
	case code != nil:
		return m.runOrRecall(code, function, args, how)
	}
	return m.callLibrary(function, args, how, resultTypes)
}

// SignatureOf gives a function's type. That of a Native one has no parameters.
func (m *Machine) SignatureOf(function *Func) *types.Signature {
	switch {
	case function.Object != nil:
		return function.Object.Signature()
	case function.literal != nil:
		return function.literal.signature
	}
	return types.NewSignatureType(nil, nil, nil, nil, nil, false)
}
