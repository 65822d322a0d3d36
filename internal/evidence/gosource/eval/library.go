package eval

import (
	"go/types"
	"slices"
	"strings"
)

// Call is a call of a function that has no body.
type Call struct {
	Func *types.Func
	// Package is the import path, Type the name of the receiver's type if there is one, and Name the function's.
	Package, Type, Name string
	// Receiver has one alternative.
	Receiver Value
	// Args has the variadic arguments as one slice.
	Args []Value
	// Results are the types of the results.
	Results []types.Type
	// Fatal is true where an error from the call ends the program.
	Fatal bool
	// PassedOn is true where the caller only returns the error.
	PassedOn bool
}

// Arg gives an argument, or nothing.
func (c *Call) Arg(position int) Value {
	if position < 0 || position >= len(c.Args) {
		return nil
	}
	return c.Args[position]
}

// Last gives the last argument.
func (c *Call) Last() Value { return c.Arg(len(c.Args) - 1) }

// ParameterType gives the type of a parameter, or nil.
func (c *Call) ParameterType(position int) types.Type {
	if parameters := c.Func.Signature().Params(); position >= 0 && position < parameters.Len() {
		return parameters.At(position).Type()
	}
	return nil
}

// ArgOfType gives the first argument whose parameter's type has one of some names.
func (c *Call) ArgOfType(names ...string) Value {
	for i := range c.Args {
		if _, name := NameOf(c.ParameterType(i)); slices.Contains(names, name) {
			return c.Args[i]
		}
	}
	return nil
}

// ArgNamed gives the first argument whose parameter has one of some names.
func (c *Call) ArgNamed(names ...string) Value {
	for i := range c.Func.Signature().Params().Len() {
		if slices.Contains(names, c.Func.Signature().Params().At(i).Name()) {
			return c.Arg(i)
		}
	}
	return nil
}

// Result gives the type of the first result, or nil.
func (c *Call) Result() types.Type {
	if len(c.Results) == 0 {
		return nil
	}
	return c.Results[0]
}

// Origin is that of the receiver.
func (c *Call) Origin() any {
	if len(c.Receiver) == 0 {
		return nil
	}
	return c.Receiver[0].Origin()
}

func (m *Machine) callLibrary(function *Func, args []Value, how manner, resultTypes []types.Type) []Value {
	object := function.Object
	c := &Call{Func: object, Name: object.Name(), Receiver: function.Receiver, Args: args, Fatal: how.fatal, PassedOn: m.frame.handling == passedOn}
	if object.Pkg() != nil {
		c.Package = object.Pkg().Path()
	}
	if receiver := object.Signature().Recv(); receiver != nil {
		_, c.Type = NameOf(receiver.Type())
	}
	for i := range object.Signature().Results().Len() {
		c.Results = append(c.Results, object.Signature().Results().At(i).Type())
		if i < len(resultTypes) && object.Signature().TypeParams().Len() > 0 {
			c.Results[i] = resultTypes[i]
		}
	}
	results, known := m.callStandard(c)
	if !known {
		results, known = m.library.Call(c)
	}
	if !known {
		results = m.Default(c)
	}
	probed := c.Receiver.isProbed() || slices.ContainsFunc(args, Value.isProbed)
	for i, typ := range c.Results {
		if i >= len(results) {
			results = append(results, nil)
		}
		if len(results[i]) == 0 {
			results[i] = m.Unknown(typ, nil)
		}
		results[i] = results[i].Probed(probed && !isHandle(typ))
	}
	return results
}

// isHandle is true for clients, builders and the like, which a probe's answer does not change.
func isHandle(typ types.Type) bool { return isPointer(typ) || isInterface(typ) && !isError(typ) }

// Default is what is assumed of an unknown function: it may call the functions that it is given, it may fill in what it
// is given to decode into, and its results have the origin of its receiver or of an argument.
func (m *Machine) Default(c *Call) []Value {
	if onlyReads(c) {
		return m.Returning(c, nil)
	}
	for i, arg := range c.Args {
		typ := c.ParameterType(i)
		if fillsIn(c, typ) {
			m.Forget(arg)
		}
		if _, isFunction := underlying(typ).(*types.Signature); isFunction {
			// It may be called before the library returns, and set the caller's variables.
			m.IfVaguely(Undecided, "when "+c.Name+" calls it", func() { m.apply(arg, nil, manner{}, nil) })
			if m.callbackStart > 0 {
				continue
			}
		}
		m.HandOver(arg, typ)
	}
	m.HandOver(c.Receiver, nil)
	for _, source := range append([]Value{c.Receiver}, c.Args...) {
		if slices.ContainsFunc(source, func(alt Alt) bool { return alt.Origin() != nil }) {
			return m.Inheriting(c, source, func(origin any) any { return origin })
		}
	}
	return m.Returning(c, nil)
}

// Returning gives unknown results that have an origin. What a constructor makes is taken not to be nil, and so is the
// interface that one client gives for another. A pointer from a getter, such as a deletion timestamp, may be nil.
func (m *Machine) Returning(c *Call, origin any) []Value {
	results := make([]Value, len(c.Results))
	for i, typ := range c.Results {
		switch {
		case isError(typ), c.Name == "NewAggregate":
			results[i] = m.Unknown(typ, nil)
		case isHandle(typ) && (strings.HasPrefix(c.Name, "New") || origin != nil && len(c.Results) == 1 && isInterface(typ) && !isAny(typ)):
			results[i] = Just(&Unknown{Type: typ, Origin: origin, NonZero: true, born: m.clock})
		default:
			results[i] = m.Unknown(typ, origin)
		}
	}
	return results
}

// Inheriting gives unknown results whose origins are made from those of a value.
func (m *Machine) Inheriting(c *Call, source Value, derive func(origin any) any) []Value {
	results := make([]Value, len(c.Results))
	for _, alt := range source.Except(Nil{}) {
		for i, result := range m.Returning(c, derive(alt.Origin())) {
			results[i] = Join(results[i], result.Under(alt.When))
		}
	}
	return results
}

func onlyReads(c *Call) bool {
	if c.Package == "fmt" {
		return !strings.Contains(strings.ToLower(c.Name), "scan")
	}
	for _, part := range []string{"/klog", "/logr", "/zap", "/zerolog", "log/slog", "/glog", "go-kit/log", "/go-cmp", "/spew", "/equality"} {
		if strings.Contains(c.Package, part) {
			return true
		}
	}
	return c.Package == "log" || c.Package == "errors" || c.Package == "sort" || c.Package == "reflect" || c.Package == "context"
}

// fillingVerbs are parts of the names of functions that write through their parameters.
var fillingVerbs = []string{
	"Unmarshal", "Decode", "Parse", "Process", "Load", "Read", "Bind", "Merge", "Into", "Convert", "FromUnstructured",
	"Scan", "scan", "Fill", "Populate", "OfKind", "Copy", "Default",
}

// fillsIn guesses whether a function writes through a parameter.
func fillsIn(c *Call, parameter types.Type) bool {
	if slice, ok := underlying(parameter).(*types.Slice); ok {
		parameter = slice.Elem()
	}
	if pointer, ok := underlying(parameter).(*types.Pointer); ok {
		if _, isStruct := pointer.Elem().Underlying().(*types.Struct); !isStruct {
			return true
		}
	}
	if !isInterface(parameter) && !isPointer(parameter) {
		return false
	}
	if path, _ := NameOf(parameter); path == "context" || path == "io" {
		return false
	}
	for _, verb := range fillingVerbs {
		if strings.Contains(c.Name, verb) {
			return true
		}
	}
	return strings.Contains(c.Package, "env") || strings.Contains(c.Package, "flag") || strings.Contains(c.Package, "defaults")
}

// callUnknown calls a function value that is unknown, such as the result of a library's function.
func (m *Machine) callUnknown(function Alt, args []Value, resultTypes []types.Type) []Value {
	origin := function.Origin()
	for _, arg := range args {
		for _, alt := range arg {
			switch alt.Atom.(type) {
			case *Func:
				m.Later(Value{alt}, nil, "")
			case *Cell:
				// It may be an option that changes what it is given, and so the path to a certain request.
				if !m.inDoubt() {
					m.Forget(Value{alt})
				}
			}
		}
	}
	results := make([]Value, len(resultTypes))
	for i, typ := range resultTypes {
		results[i] = m.Unknown(typ, origin)
	}
	return results
}
