package cmdline

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// command is a command of any library.
type command struct {
	names []string
	// prepare runs before the command and before each of its subcommands; run is the command's own work.
	prepare, run func()
	children     func() []command
}

const maxCommandDepth = 5

func (r *Reader) runCommand(root command) { r.runAt(root, 0) }

// runAt runs a command and, each under its own word, its subcommands.
//
// The image's entry point may hold the subcommand, where the manifest does not show it. So if the command itself asks
// nothing, and the manifest names no subcommand, each of them may be the one that runs.
func (r *Reader) runAt(parent command, depth int) {
	parent.prepare()
	var children []command
	if depth < maxCommandDepth {
		children = parent.children()
	}
	var all []string
	for _, child := range children {
		all = append(all, child.names...)
	}
	before := r.requests()
	r.m.If(eval.Exactly(r.word(r.distinctive(all, nil)).Not()), "", parent.run)
	parentWorks := r.requests() > before
	for _, child := range children {
		named, noOther := r.word(child.names), r.word(r.distinctive(all, child.names)).Not()
		chosen := eval.Truth{Yes: noOther, No: named.Not()}
		switch {
		case parentWorks:
			chosen = eval.Exactly(named)
		case depth > 0 || len(children) == 1:
			chosen = eval.Exactly(noOther)
		}
		if len(child.names) == 0 {
			chosen.Yes, chosen.No = noOther, logic.True
		}
		words := "if the image runs the subcommand " + strings.Join(child.names[:min(1, len(child.names))], "")
		r.m.IfVaguely(chosen, words, func() { r.runAt(child, depth+1) })
	}
}

// distinctive drops some names, and those that may be on the command line as the name of the binary.
func (r *Reader) distinctive(names, except []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == r.program || slices.Contains(except, name) })
}

// runFields runs the functions in some fields of a command.
func (r *Reader) runFields(holder eval.Value, args []eval.Value, fields ...string) {
	for _, field := range fields {
		if function := r.m.Field(holder, field).Except(eval.Nil{}); len(function) > 0 {
			r.m.RunAsMain(function, args...)
		}
	}
}

func (r *Reader) callCobra(c *eval.Call) ([]eval.Value, bool) {
	switch {
	case c.Name == "AddCommand":
		children := r.m.Attachment(c.Receiver, "commands")
		r.m.Store(children, r.m.Concatenated(c.ParameterType(0), r.m.Deref(children), c.Arg(0)))
	case strings.HasPrefix(c.Name, "Execute"):
		r.runCommand(r.cobraCommand(c.Receiver))
	case c.Name == "OnInitialize":
		r.initializers = append(r.initializers, r.m.AnyElement(c.Arg(0)))
	}
	return nil, true
}

func (r *Reader) cobraCommand(value eval.Value) command {
	var names []string
	for _, use := range r.m.Field(value, "Use").Texts() {
		name, _, _ := strings.Cut(use, " ")
		names = append(names, name)
	}
	args := []eval.Value{value}
	return command{
		names: append(names, r.texts(r.m.Field(value, "Aliases"))...),
		prepare: func() {
			for _, initializer := range r.initializers {
				r.m.Invoke(initializer)
			}
			r.initializers = nil
			r.runFields(value, args, "PersistentPreRun", "PersistentPreRunE")
		},
		run:      func() { r.runFields(value, args, "PreRun", "PreRunE", "Run", "RunE", "PostRun", "PostRunE") },
		children: func() []command { return r.commandsIn(r.m.Deref(r.m.Attachment(value, "commands")), r.cobraCommand) },
	}
}

func (r *Reader) commandsIn(list eval.Value, read func(eval.Value) command) []command {
	var commands []command
	for _, element := range r.m.Elements(list) {
		for _, alt := range element.Value {
			if _, unknown := alt.Atom.(*eval.Unknown); !unknown {
				commands = append(commands, read(eval.Value{alt}))
			}
		}
	}
	return commands
}

func (r *Reader) callUrfave(c *eval.Call) ([]eval.Value, bool) {
	switch {
	case c.Name == "NewApp":
		typ := elementType(c.Result())
		return []eval.Value{eval.Just(r.m.NewCell(typ, r.m.Zero(typ)))}, true
	case c.Name == "Run" || c.Name == "RunContext" || c.Name == "RunAndExitOnError":
		r.runCommand(r.urfaveCommand(c.Receiver))
	case c.Name == "EnvVars":
		return r.m.Returning(c, &definition{env: r.texts(c.Arg(0))}), true
	case c.Type == "Context" || c.Type == "Command":
		switch strings.TrimPrefix(c.Name, "Global") {
		case "String", "Bool", "BoolT", "StringSlice":
			return []eval.Value{r.named(c.Arg(0))}, true
		case "Set":
			r.FlagsAreOpen = true
		}
	}
	return nil, true
}

func (r *Reader) urfaveCommand(value eval.Value) command {
	return command{
		names: append(r.m.Field(value, "Name").Texts(), r.texts(r.m.Field(value, "Aliases"))...),
		prepare: func() {
			for _, flag := range r.m.Elements(r.m.Field(value, "Flags")) {
				r.urfaveFlag(flag.Value)
			}
			r.runFields(value, nil, "Before")
		},
		run: func() { r.runFields(value, nil, "Action") },
		children: func() []command {
			commands := r.commandsIn(r.m.Field(value, "Commands"), r.urfaveCommand)
			return append(commands, r.commandsIn(r.m.Field(value, "Subcommands"), r.urfaveCommand)...)
		},
	}
}

func (r *Reader) urfaveFlag(flag eval.Value) {
	if len(flag) != 1 {
		r.m.Forget(r.m.Field(flag, "Destination"))
		return
	}
	commaSeparated := func(field string) (names []string) {
		for _, text := range r.texts(r.m.Field(flag, field)) {
			names = append(names, strings.Fields(strings.ReplaceAll(text, ",", " "))...)
		}
		return names
	}
	d := &definition{
		flags:    append(commaSeparated("Name"), commaSeparated("Aliases")...),
		env:      append(commaSeparated("EnvVar"), commaSeparated("EnvVars")...),
		fallback: r.m.Field(flag, "Value"),
	}
	for _, source := range r.m.Field(flag, "Sources") {
		if variables, ok := source.Origin().(*definition); ok {
			d.env = variables.env
		}
	}
	for _, destination := range r.m.FieldAddress(flag, "Destination") {
		d.typ = elementType(destination.Atom.(*eval.Cell).Type)
	}
	if _, name := eval.NameOf(flag[0].DynamicType()); name == "BoolTFlag" {
		d.fallback = eval.Just(true)
	}
	if destination := r.m.Field(flag, "Destination").Except(eval.Nil{}); len(destination) > 0 {
		r.bind(destination, d)
	} else {
		r.value(d)
	}
}
