package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// substitution stands for output, or a computation, that only run time gives.
const substitution = "$(...)"

// expansion gathers the fields of one word.
type expansion struct {
	fields  []string
	current strings.Builder
	started bool
	open    bool
}

func (e *expansion) add(text string) {
	e.current.WriteString(text)
	e.started = true
}

func (e *expansion) endField() {
	if e.started {
		e.fields = append(e.fields, e.current.String())
	}
	e.current.Reset()
	e.started = false
}

// addSplit adds an unquoted value, which white space divides.
func (e *expansion) addSplit(value string) {
	for _, r := range value {
		if r == ' ' || r == '\t' || r == '\n' {
			e.endField()
		} else {
			e.add(string(r))
		}
	}
}

// quoting is how a part of a word is read.
type quoting int

const (
	unquoted quoting = iota
	// unsplit is an assignment's value.
	unsplit
	doubleQuoted
	hereDocument
)

// fields expands a word into arguments.
func (w *walker) fields(written *syntax.Word, f frame) []string {
	return w.expand(written, unquoted, f).fields
}

// joined expands a word into one value, and says whether it could be anything.
func (w *walker) joined(written *syntax.Word, f frame) (value string, open bool) {
	e := w.expand(written, unsplit, f)
	return strings.Join(e.fields, " "), e.open
}

func (w *walker) expand(written *syntax.Word, mode quoting, f frame) *expansion {
	e := &expansion{}
	if written != nil {
		w.parts(e, written.Parts, mode, f)
	}
	e.endField()
	return e
}

func (w *walker) parts(e *expansion, parts []syntax.WordPart, mode quoting, f frame) {
	f.depth++
	for _, part := range parts {
		if !w.spend(1, f) {
			return
		}
		switch part := part.(type) {
		case *syntax.Lit:
			w.work += len(part.Value)
			e.add(unescape(part.Value, mode))
		case *syntax.SglQuoted:
			w.work += len(part.Value)
			e.add(part.Value)
		case *syntax.DblQuoted:
			e.started = e.started || len(part.Parts) == 0
			w.parts(e, part.Parts, doubleQuoted, f)
		case *syntax.ParamExp:
			w.parameter(e, part, mode, f)
		case *syntax.CmdSubst:
			w.addValue(e, w.output(part.Stmts, f), mode)
		case *syntax.ProcSubst:
			w.output(part.Stmts, f)
			e.add(substitution)
		default:
			e.add(substitution)
		}
	}
}

func (w *walker) addValue(e *expansion, value string, mode quoting) {
	if w.work += len(value) + 1; mode == unquoted {
		e.addSplit(value)
	} else {
		e.add(value)
	}
}

func (w *walker) output(statements []*syntax.Stmt, f frame) string {
	printed := w.subshell(func() result { return w.statements(statements, f) }).stdout.Text
	if printed == "" || len(statements) != 1 {
		return substitution
	}
	return strings.TrimRight(printed, "\n")
}

func unescape(literal string, mode quoting) string {
	var out strings.Builder
	for i := 0; i < len(literal); i++ {
		if literal[i] == '\\' && i+1 < len(literal) {
			if next := literal[i+1]; mode < doubleQuoted || strings.IndexByte("$`\\", next) >= 0 || next == '"' && mode == doubleQuoted {
				i++
			}
		}
		out.WriteByte(literal[i])
	}
	return out.String()
}

func (w *walker) parameter(e *expansion, exp *syntax.ParamExp, mode quoting, f frame) {
	if exp.Param == nil || exp.Length {
		e.add(substitution)
		return
	}
	name := exp.Param.Value
	v, set := w.lookup(name, f)
	index, _ := exp.Index.(*syntax.Word)
	each := name == "@" || index != nil && index.Lit() == "@"
	readable := !exp.Excl && exp.Slice == nil && exp.Repl == nil && (exp.Index == nil || each)
	if exp.Exp != nil {
		switch op := exp.Exp.Op; op {
		case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull:
			orNull := op == syntax.DefaultUnsetOrNull || op == syntax.AssignUnsetOrNull
			if !set && !w.openEnv || set && orNull && v.text() == "" {
				value, open := w.joined(exp.Exp.Word, f)
				v = variable{values: []string{value}, open: open}
				if op == syntax.AssignUnset || op == syntax.AssignUnsetOrNull {
					w.set(name, v)
				}
			}
		case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		case syntax.AlternateUnset, syntax.AlternateUnsetOrNull:
			readable, v.open = false, true
		default:
			readable = false
		}
	}
	e.open = e.open || v.open
	switch {
	case v.open && (mode == unquoted || each) && !e.started:
		e.add(placeholder(name + "[@]"))
	case !readable:
		e.add(substitution)
	case each:
		for i, value := range v.values {
			if i > 0 {
				e.endField()
			}
			w.addValue(e, value, mode)
		}
	default:
		w.addValue(e, v.text(), mode)
	}
}

// lookup gives an open variable for a name that nothing is known to set: the image may.
func (w *walker) lookup(name string, f frame) (v variable, set bool) {
	position, err := strconv.Atoi(name)
	switch {
	case name == "@" || name == "*":
		return f.params, true
	case err == nil && position > 0 && !f.params.open:
		if position > len(f.params.values) {
			return variable{}, false
		}
		return variable{values: f.params.values[position-1 : position]}, true
	case err == nil || oneOf(name, "?", "#", "$", "!", "RANDOM"):
		return variable{values: []string{substitution}}, true
	}
	if v, set = w.variables[name]; set {
		return v, true
	}
	return variable{values: []string{placeholder(name)}, open: true}, false
}
