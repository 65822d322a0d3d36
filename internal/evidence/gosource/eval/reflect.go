package eval

import "go/types"

// reflected is the origin of a reflect.Type or a reflect.Value.
type reflected struct{ typ types.Type }

// callReflect follows a type through reflect.New(reflect.TypeOf(x).Elem()).Interface().
func (m *Machine) callReflect(c *Call) []Value {
	derive := func(source Value, change func(types.Type) types.Type) []Value {
		return m.Inheriting(c, source, func(origin any) any {
			if known, ok := origin.(reflected); ok {
				return reflected{change(known.typ)}
			}
			return nil
		})
	}
	switch c.Name {
	case "Set", "SetBool", "SetString", "SetInt", "Addr":
		// Which value it sets is not followed, but it is nearly always in one that was reflected on just before.
		for _, value := range m.reflected {
			m.Forget(value)
		}
		m.reflected = nil
	case "TypeOf", "ValueOf":
		if c.Name == "ValueOf" {
			m.reflected = append(m.reflected[max(0, len(m.reflected)-3):], c.Arg(0))
		}
		return []Value{c.Arg(0).Map(func(alt Alt) Value {
			if alt.DynamicType() == nil {
				return m.Unknown(c.Result(), nil)
			}
			return m.Unknown(c.Result(), reflected{alt.DynamicType()})
		})}
	case "Elem":
		return derive(c.Receiver, pointee)
	case "Indirect":
		return derive(c.Arg(0), pointee)
	case "Type":
		return derive(c.Receiver, func(typ types.Type) types.Type { return typ })
	case "New":
		return derive(c.Arg(0), func(typ types.Type) types.Type { return types.NewPointer(typ) })
	case "Name":
		if known, ok := c.Origin().(reflected); ok && !isPointer(known.typ) && !isInterface(known.typ) && Named(known.typ) != nil {
			return []Value{Just(Named(known.typ).Obj().Name())}
		}
	case "Interface":
		if known, ok := c.Origin().(reflected); ok {
			return []Value{m.Unknown(known.typ, nil)}
		}
	}
	return nil
}
