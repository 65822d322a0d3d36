package eval

import "go/types"

func underlying(typ types.Type) types.Type {
	if typ == nil {
		return nil
	}
	return typ.Underlying()
}

// pointee is the type that a pointer type points to; any other type is returned as it is.
func pointee(typ types.Type) types.Type {
	if pointer, ok := underlying(typ).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return typ
}

func isPointer(typ types.Type) bool {
	_, ok := underlying(typ).(*types.Pointer)
	return ok
}

// Named gives the named type that a type is or points to, or nil.
func Named(typ types.Type) *types.Named {
	if pointer, ok := types.Unalias(typ).(*types.Pointer); ok {
		typ = pointer.Elem()
	}
	named, _ := types.Unalias(typ).(*types.Named)
	return named
}

// NameOf gives the import path and the name of the named type that a type is or points to.
func NameOf(typ types.Type) (path, name string) {
	named := Named(typ)
	if named == nil || named.Obj().Pkg() == nil {
		return "", ""
	}
	return named.Obj().Pkg().Path(), named.Obj().Name()
}

func isError(typ types.Type) bool { return typ == types.Universe.Lookup("error").Type() }

func isInterface(typ types.Type) bool { return typ != nil && types.IsInterface(typ) }

func isAny(typ types.Type) bool {
	iface, ok := underlying(typ).(*types.Interface)
	return ok && iface.NumMethods() == 0
}

func returnsError(signature *types.Signature) bool {
	results := signature.Results()
	return results.Len() > 0 && isError(results.At(results.Len()-1).Type())
}

// elementTypes gives the types of a collection's keys and elements.
func elementTypes(typ types.Type) (key, element types.Type) {
	switch under := underlying(pointee(typ)).(type) {
	case *types.Slice:
		return types.Typ[types.Int], under.Elem()
	case *types.Array:
		return types.Typ[types.Int], under.Elem()
	case *types.Map:
		return under.Key(), under.Elem()
	case *types.Chan:
		return under.Elem(), under.Elem()
	}
	return nil, nil
}

// typeArguments says what a generic function's type parameters stand for.
type typeArguments map[*types.TypeParam]types.Type

func (t typeArguments) with(parameters *types.TypeParamList, arguments []types.Type) typeArguments {
	if parameters.Len() == 0 || parameters.Len() != len(arguments) {
		return t
	}
	if t == nil {
		t = typeArguments{}
	}
	for i, argument := range arguments {
		t[parameters.At(i)] = argument
	}
	return t
}

func (t typeArguments) applyAll(list *types.TypeList) []types.Type {
	var applied []types.Type
	for typ := range list.Types() {
		applied = append(applied, t.apply(typ))
	}
	return applied
}

// apply puts the arguments in place of the parameters in a type.
func (t typeArguments) apply(typ types.Type) types.Type {
	if len(t) == 0 {
		return typ
	}
	switch generic := types.Unalias(typ).(type) {
	case *types.TypeParam:
		if argument := t[generic]; argument != nil {
			return argument
		}
	case *types.Pointer:
		return types.NewPointer(t.apply(generic.Elem()))
	case *types.Slice:
		return types.NewSlice(t.apply(generic.Elem()))
	case *types.Map:
		return types.NewMap(t.apply(generic.Key()), t.apply(generic.Elem()))
	case *types.Named:
		if generic.TypeArgs().Len() > 0 {
			if instance, err := types.Instantiate(nil, generic.Origin(), t.applyAll(generic.TypeArgs()), false); err == nil {
				return instance
			}
		}
	}
	return typ
}
