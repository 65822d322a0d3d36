// Package cmdline knows the libraries with which Go programs read their flags, variables, feature gates and subcommands.
// It turns each of those into a setting of the abstract machine, and runs each subcommand under its own condition.
package cmdline

import (
	"go/types"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Reader follows one program's command line.
type Reader struct {
	// FlagsAreOpen is true if the program may set its flags from somewhere else, such as a file.
	FlagsAreOpen bool

	m *eval.Machine
	// requests counts the program's API calls so far.
	requests func() int
	program  string
	flags    map[string]eval.Value
	bound    map[*eval.Cell]*definition
	// gates has each feature gate's default. gateFlags is nil once the gates may have been set from out of sight.
	gates                    map[string]bool
	gateFlags, gateVariables []string
	initializers             []eval.Value
	kongGrammar              eval.Value
}

// New makes a reader for the program of a name.
func New(m *eval.Machine, program string, requests func() int) *Reader {
	return &Reader{
		m: m, program: program, requests: requests,
		flags: map[string]eval.Value{}, bound: map[*eval.Cell]*definition{},
		gates: map[string]bool{}, gateFlags: []string{"feature-gates"},
	}
}

// Call is eval.Library's.
func (r *Reader) Call(c *eval.Call) ([]eval.Value, bool) {
	switch path := c.Package; {
	case path == "flag", path == "github.com/spf13/pflag":
		return r.callFlag(c)
	case path == "github.com/spf13/cobra":
		return r.callCobra(c)
	case strings.HasPrefix(path, "github.com/urfave/cli"), path == "github.com/minio/cli", path == "github.com/codegangsta/cli":
		return r.callUrfave(c)
	case strings.Contains(path, "/kingpin"):
		return r.callKingpin(c)
	case path == "github.com/alecthomas/kong":
		return r.callKong(c)
	case path == "k8s.io/component-base/featuregate":
		return r.callFeatureGate(c)
	case strings.HasPrefix(path, "github.com/caarlos0/env"), strings.HasSuffix(path, "envconfig"):
		return r.callEnvTags(c)
	case path == "k8s.io/utils/env":
		return r.callEnvHelper(c)
	case path == "k8s.io/component-base/config/options" && c.Name == "BindLeaderElectionFlags":
		r.bindElectionFlags(c.Arg(0))
		return nil, true
	case path == "k8s.io/component-base/cli" && strings.HasPrefix(c.Name, "Run"):
		r.runCommand(r.cobraCommand(c.Arg(0)))
		return nil, true
	}
	if c.ArgOfType("FlagSet") != nil {
		// A library binds flags to its receiver's fields, or fills in the program's flags.
		r.m.Forget(c.Receiver)
		r.FlagsAreOpen = r.FlagsAreOpen || strings.Contains(c.Name, "Parse") || strings.Contains(c.Name, "Env")
	}
	return nil, false
}

// definition is a flag, or a variable that is read like one.
type definition struct {
	flags, env []string
	item       string
	typ        types.Type
	fallback   eval.Value
}

// value gives what the program reads for a definition.
func (r *Reader) value(d *definition) eval.Value {
	value := r.read(d)
	for _, name := range d.flags {
		r.flags[name] = value
	}
	return value
}

func (r *Reader) read(d *definition) eval.Value {
	if d.typ == nil || len(d.flags)+len(d.env) == 0 {
		return r.m.Unknown(d.typ, nil)
	}
	input := eval.Input{Flags: d.flags, Env: d.env, Item: d.item}
	if d.fallback == nil {
		d.fallback = r.m.Zero(d.typ)
	}
	switch under := d.typ.Underlying().(type) {
	case *types.Basic:
		if under.Kind() == types.Bool {
			return r.boolean(input, d.fallback.Truth())
		}
		if under.Kind() == types.String {
			return r.text(input, d.fallback)
		}
	case *types.Slice:
		if types.Identical(under.Elem(), types.Typ[types.String]) {
			return r.list(input, d.fallback)
		}
	}
	return r.m.Unknown(d.typ, nil)
}

func (r *Reader) boolean(input eval.Input, fallback eval.Truth) eval.Value {
	input.Switch = input.Item == ""
	here := r.m.Path().When
	if !fallback.No.Meets(here) {
		input.Default = []string{"true"}
	}
	known := r.m.Input(input)
	if !fallback.No.Meets(here) || !fallback.Yes.Meets(here) {
		return r.m.Switch(known)
	}
	return eval.Choose(eval.Exactly(r.m.IsSet(known)), r.m.Switch(known), fallback.Value())
}

func (r *Reader) text(input eval.Input, fallback eval.Value) eval.Value {
	text, constant := fallback.Text()
	if text != "" {
		input.Default = []string{text}
	}
	if len(fallback) == 1 {
		if setting, ok := fallback[0].Atom.(eval.Setting); ok && len(setting.Flags) == 0 && len(input.Env) == 0 {
			input.Env, input.Default, constant = setting.Env, setting.Default, true
		}
	}
	known := r.m.Input(input)
	if constant {
		return eval.Just(eval.Setting{Input: known})
	}
	return eval.Choose(eval.Exactly(r.m.IsSet(known)), eval.Just(eval.Setting{Input: known}), fallback)
}

func (r *Reader) list(input eval.Input, fallback eval.Value) eval.Value {
	input.Repeats = len(input.Flags) > 0
	for _, element := range r.m.Elements(fallback) {
		text, ok := element.Value.Text()
		if !ok || element.Present.No.Meets(r.m.Path().When) {
			input.Default = nil
			known := r.m.Input(input)
			return eval.Choose(eval.Exactly(r.m.IsSet(known)), r.m.Items(known), fallback)
		}
		if text != "" {
			input.Default = append(input.Default, text)
		}
	}
	return r.m.Items(r.m.Input(input))
}

// bind stores a flag's value where a pointer points. A second flag for the same variable is another name for the first.
func (r *Reader) bind(pointer eval.Value, d *definition) {
	if len(pointer) == 1 {
		if cell, ok := pointer[0].Atom.(*eval.Cell); ok {
			if earlier := r.bound[cell]; earlier != nil {
				d.flags = slices.Compact(slices.Sorted(slices.Values(slices.Concat(earlier.flags, d.flags))))
				if slices.Equal(d.fallback, r.m.Load(cell)) {
					d.fallback = earlier.fallback
				}
			}
			r.bound[cell] = d
		}
	}
	r.m.Store(pointer, r.value(d))
}

// named gives the value of the flag that an argument names.
func (r *Reader) named(name eval.Value) eval.Value {
	text, _ := name.Text()
	return r.flags[text]
}

// word is the condition that the command line has one of some words.
func (r *Reader) word(words []string) *logic.Cond {
	has := logic.False
	for _, word := range words {
		has = has.Or(r.m.HasValue(r.m.Input(eval.Input{Words: true}), word))
	}
	return has
}

// texts gives the strings that a value may be or, as a slice, may hold.
func (r *Reader) texts(value eval.Value) []string {
	return append(value.Texts(), r.m.AnyElement(value).Texts()...)
}

func elementType(pointer types.Type) types.Type {
	if pointer, ok := pointer.(*types.Pointer); ok {
		return pointer.Elem()
	}
	return nil
}
