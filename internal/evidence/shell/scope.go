package shell

import (
	"maps"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// variable has one value, or an array's. An open one could hold anything, flags too.
type variable struct {
	values         []string
	exported, open bool
}

func (v variable) text() string {
	return strings.Join(v.values, " ")
}

type function struct {
	body *syntax.Stmt
	// defined is the frame of its definition, which knows the text that body's lines count in.
	defined frame
}

// scope is the state of one shell process.
type scope struct {
	variables map[string]variable
	functions map[string]function
	// assigned lists the names set so far, so that a branch can tell which it has changed.
	assigned []string
}

func newScope() *scope {
	return &scope{variables: map[string]variable{}, functions: map[string]function{}}
}

func (s *scope) set(name string, v variable) {
	v.exported = v.exported || s.variables[name].exported
	// kubectl may be run with a KUBECONFIG that the image exports.
	v.exported = v.exported || name == "KUBECONFIG"
	s.variables[name] = v
	s.assigned = append(s.assigned, name)
}

func (s *scope) setAtRunTime(name string) {
	s.set(name, variable{values: []string{placeholder(name)}})
}

// blur forgets the values that were set after the first mark assignments.
func (w *walker) blur(mark int) {
	w.work += len(w.assigned) - mark
	for _, name := range w.assigned[mark:] {
		w.variables[name] = variable{values: []string{placeholder(name)}, exported: w.variables[name].exported, open: true}
	}
}

// shadows has the variables that a function's local ones hide; nil for one that was not set.
type shadows map[string]*variable

func (h shadows) keep(name string, s *scope) {
	if _, kept := h[name]; kept {
		return
	}
	h[name] = nil
	if v, set := s.variables[name]; set {
		h[name] = &v
	}
}

func (h shadows) restore(s *scope) {
	for name, v := range h {
		if delete(s.variables, name); v != nil {
			s.variables[name] = *v
		}
	}
}

// subshell follows a child process, whose variables and exit are its own.
func (w *walker) subshell(follow func() result) result {
	outer, uncertain := w.scope, w.uncertain
	w.work += len(outer.variables) + len(outer.functions)
	w.scope = &scope{variables: maps.Clone(outer.variables), functions: maps.Clone(outer.functions)}
	defer func() { w.scope, w.uncertain, w.taken = outer, uncertain, noJump }()
	return follow()
}

// newShell is a subshell that sees only what is exported.
func (w *walker) newShell(source word, params []word, f frame) result {
	return w.subshell(func() result {
		maps.DeleteFunc(w.variables, func(_ string, v variable) bool { return !v.exported })
		f.params = variable{values: texts(params)}
		return w.script(source, f)
	})
}

func (w *walker) assign(assignment *syntax.Assign, exported bool, f frame) {
	if assignment.Name == nil {
		return
	}
	name := assignment.Name.Value
	old, known := w.variables[name]
	v := variable{exported: exported}
	switch {
	case assignment.Naked && !known:
		return
	case assignment.Naked:
		v.values, v.open = old.values, old.open
	case assignment.Index != nil, assignment.Append && !known:
		v.values, v.open = []string{placeholder(name)}, true
	case assignment.Array != nil:
		if assignment.Append {
			v.values, v.open = append(v.values, old.values...), old.open
			w.work += len(old.values)
		}
		for _, element := range assignment.Array.Elems {
			v.values = append(v.values, w.fields(element.Value, f)...)
		}
	default:
		value, open := w.joined(assignment.Value, f)
		if assignment.Append {
			value, open = old.text()+value, open || old.open
			w.work += len(value)
		}
		if value == substitution {
			value = placeholder(name)
		}
		v.values, v.open = []string{value}, open
	}
	w.set(name, v)
}
