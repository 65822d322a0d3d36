package cmdline

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// callFlag knows the standard flag package and pflag, whose functions have the same shapes.
func (r *Reader) callFlag(c *eval.Call) ([]eval.Value, bool) {
	name := c.ArgNamed("name")
	defines := c.ArgNamed("usage") != nil
	d := &definition{flags: append(name.Texts(), c.ArgNamed("shorthand").Texts()...), fallback: c.ArgNamed("value")}
	if _, known := name.Text(); !known {
		d.flags = nil
	}
	switch {
	case defines && c.ArgNamed("p") != nil && elementType(c.ParameterType(0)) != nil:
		d.typ = elementType(c.ParameterType(0))
		r.bind(c.Arg(0), d)
	case defines && elementType(c.Result()) != nil && !strings.HasPrefix(c.Name, "Var"):
		d.typ = elementType(c.Result())
		return []eval.Value{eval.Just(r.m.NewCell(d.typ, r.value(d)))}, true
	case defines && strings.HasSuffix(c.Name, "Func"):
		r.m.If(eval.Undecided, "if --"+strings.Join(d.flags, "")+" is given", func() { r.m.Invoke(c.Last()) })
	case defines && r.setText(c.Arg(0), d.flags):
	case defines:
		r.bindValue(c.Arg(0), d.flags)
	case strings.HasPrefix(c.Name, "Get") && len(c.Results) == 2:
		return []eval.Value{r.named(name), eval.Just(eval.Nil{})}, true
	case c.Name == "Arg":
		return []eval.Value{r.m.Word()}, true
	case c.Name == "Args":
		return []eval.Value{r.m.Words()}, true
	case c.Name == "Set" || c.Name == "Replace":
		_, known := name.Text()
		r.FlagsAreOpen = r.FlagsAreOpen || r.named(name) != nil || !known && c.Origin() != ofLibrary{}
	case c.Name == "Lookup":
		if _, known := name.Text(); known && r.named(name) == nil {
			return r.m.Returning(c, ofLibrary{}), true
		}
	case strings.HasPrefix(c.Name, "Visit"):
		r.m.If(eval.Undecided, "for some flags", func() { r.m.Invoke(c.Arg(0)) })
	}
	return nil, true
}

// bindElectionFlags defines the flags that Kubernetes' own components have for leader election.
func (r *Reader) bindElectionFlags(config eval.Value) {
	for _, pair := range [][2]string{
		{"LeaderElect", "leader-elect"}, {"ResourceLock", "leader-elect-resource-lock"},
		{"ResourceName", "leader-elect-resource-name"}, {"ResourceNamespace", "leader-elect-resource-namespace"},
	} {
		if address := r.m.FieldAddress(config, pair[0]); len(address) > 0 {
			r.bind(address, &definition{flags: pair[1:], typ: address[0].Atom.(*eval.Cell).Type, fallback: r.m.Deref(address)})
		}
	}
}

// ofLibrary is the origin of a flag that the program did not define, such as one of klog's.
type ofLibrary struct{}

// setText runs the Set method of a flag whose type is the program's own kind of string. It is false for any other flag.
func (r *Reader) setText(value eval.Value, flags []string) bool {
	set := r.m.OwnMethod(value, "Set")
	if len(value) != 1 || len(set) != 1 || len(flags) == 0 {
		return false
	}
	if typ := elementType(value[0].DynamicType()); typ == nil || !types.Identical(typ.Underlying(), types.Typ[types.String]) {
		return false
	}
	input := r.m.Input(eval.Input{Flags: flags})
	r.m.If(eval.Exactly(r.m.IsSet(input)), "", func() { r.m.InvokeFatally(set, eval.Just(eval.Setting{Input: input})) })
	return true
}

// bindValue is for a flag of the program's own type, whose parsing is not followed. One that is named like it, and holds
// a map of names to booleans, is taken for a list of feature gates.
func (r *Reader) bindValue(value eval.Value, flags []string) {
	type gate struct{ address, value eval.Value }
	var gates []gate
	name := strings.Join(flags, " ")
	if !strings.Contains(name, "feature") && !strings.Contains(name, "gate") {
		r.m.Forget(value)
		return
	}
	for _, table := range r.mapsIn(value) {
		for _, element := range r.m.Elements(table) {
			name, _ := element.Key.Text()
			for _, address := range []eval.Value{element.Address, r.m.FieldAddress(element.Value, "Enabled")} {
				if current := r.m.Deref(address); name != "" && len(current) == 1 && isBool(current[0].Atom) {
					d := &definition{flags: flags, item: name, typ: types.Typ[types.Bool], fallback: current}
					gates = append(gates, gate{address, r.read(d)})
				}
			}
		}
	}
	if gates == nil {
		r.m.Forget(value)
	}
	for _, gate := range gates {
		r.m.Store(gate.address, gate.value)
	}
}

func isBool(atom eval.Atom) bool {
	_, ok := atom.(bool)
	return ok
}

// mapsIn gives the maps that a value points to, or has as its fields.
func (r *Reader) mapsIn(value eval.Value) []eval.Value {
	var maps []eval.Value
	consider := func(value eval.Value, typ types.Type) {
		if _, ok := typ.Underlying().(*types.Map); ok {
			maps = append(maps, value)
		}
	}
	for _, alt := range r.m.Deref(value) {
		typ := alt.DynamicType()
		if typ == nil {
			continue
		}
		consider(eval.Value{alt}, typ)
		if layout, ok := typ.Underlying().(*types.Struct); ok {
			for field := range layout.Fields() {
				consider(r.m.Field(eval.Value{alt}, field.Name()), field.Type())
			}
		}
	}
	return maps
}

// callFeatureGate knows Kubernetes' feature gates, which are set by --feature-gates=NAME=true.
func (r *Reader) callFeatureGate(c *eval.Call) ([]eval.Value, bool) {
	switch c.Name {
	case "Add", "AddVersioned":
		for _, element := range r.m.Elements(c.Arg(0)) {
			spec := element.Value
			if versions := r.m.Elements(spec); c.Name == "AddVersioned" && len(versions) > 0 {
				spec = versions[len(versions)-1].Value
			}
			name, _ := element.Key.Text()
			if enabled := r.m.Field(spec, "Default"); len(enabled) == 1 && isBool(enabled[0].Atom) {
				r.gates[name] = enabled[0].Atom == true
			}
		}
	case "Set", "SetFromMap":
		r.setGates(c.Arg(0))
	case "Enabled":
		return []eval.Value{c.Arg(0).Map(func(alt eval.Alt) eval.Value {
			name, _ := alt.Atom.(string)
			enabled, known := r.gates[name]
			if !known || r.gateFlags == nil {
				return eval.Undecided.Value()
			}
			return r.read(&definition{flags: r.gateFlags, env: r.gateVariables, item: name, typ: types.Typ[types.Bool], fallback: eval.Just(enabled)})
		})}, true
	}
	return nil, true
}

// setGates notes the setting that the gates are set from. If that is anything else, they are no longer known.
func (r *Reader) setGates(source eval.Value) {
	for _, alt := range source {
		switch atom := alt.Atom.(type) {
		case eval.Setting:
			r.gateFlags, r.gateVariables = append([]string{}, atom.Flags...), atom.Env
		default:
			r.gateFlags = nil
			return
		}
	}
}
