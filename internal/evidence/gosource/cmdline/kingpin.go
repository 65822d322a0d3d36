package cmdline

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// callKingpin follows a chain such as Flag("name", "").Default("true").Envar("NAME").Bool().
func (r *Reader) callKingpin(c *eval.Call) ([]eval.Value, bool) {
	d, inChain := c.Origin().(*definition)
	switch {
	case c.Name == "DefaultEnvars":
		r.FlagsAreOpen = true
	case c.Name == "Flag":
		return r.m.Returning(c, &definition{flags: c.Arg(0).Texts()}), true
	case c.Name == "Command":
		return r.m.Returning(c, subcommand(strings.Join(c.Arg(0).Texts(), ""))), true
	case c.Name == "FullCommand":
		if name, ok := c.Origin().(subcommand); ok {
			return []eval.Value{eval.Just(string(name))}, true
		}
	case (c.Name == "Parse" || c.Name == "MustParse") && len(c.Results) > 0:
		return []eval.Value{r.m.Word()}, true
	case inChain:
		return r.continueKingpin(c, d), true
	default:
		return nil, false
	}
	return nil, true
}

// subcommand is the origin of one of kingpin's commands.
type subcommand string

func (r *Reader) continueKingpin(c *eval.Call, d *definition) []eval.Value {
	_, result := eval.NameOf(c.Result())
	switch {
	case c.Name == "Default":
		d.fallback = c.Arg(0)
	case c.Name == "Envar" || c.Name == "OverrideDefaultFromEnvar":
		d.env = c.Arg(0).Texts()
	case strings.HasSuffix(c.Name, "Var"):
		r.bind(c.Arg(0), r.typed(d, elementType(c.ParameterType(0))))
	case c.Name == "SetValue":
		r.m.Forget(c.Arg(0))
	case !strings.HasSuffix(result, "Clause") && elementType(c.Result()) != nil:
		d = r.typed(d, elementType(c.Result()))
		return []eval.Value{eval.Just(r.m.NewCell(d.typ, r.value(d)))}
	}
	return r.m.Returning(c, d)
}

// typed turns the default, which is a list of texts, into the flag's type. A switch also has the form --no-NAME, which
// profiles cannot read, so one that is on by default is never sure to be.
func (r *Reader) typed(d *definition, typ types.Type) *definition {
	d.typ = typ
	basic, ok := typ.(*types.Basic)
	if !ok || d.fallback == nil {
		return d
	}
	d.fallback = r.m.AnyElement(d.fallback)
	if basic.Kind() == types.Bool {
		d.fallback = eval.Truth{Yes: r.m.AsBool(d.fallback).Truth().Yes, No: eval.Undecided.No}.Value()
	}
	return d
}
