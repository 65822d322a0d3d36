package shell

import "github.com/rbaclint/rbaclint/internal/model"

import "mvdan.cc/sh/v3/syntax"

// status is what is known of an exit status.
type status int

const (
	// presumed is a command that is run for its effect, and is meant to succeed.
	presumed status = iota
	// asked is a test whose answer only run time gives.
	asked
	succeeds
	fails
)

type result struct {
	status status
	stdout model.Stream
}

// jump is a way to skip statements, from the narrowest to the widest.
type jump int

const (
	noJump jump = iota
	leaveLoop
	leaveFunction
	leaveShell
	// giveUp is an exit or a return with an error: what follows is still the script's job.
	giveUp
)

func (w *walker) statements(list []*syntax.Stmt, f frame) (last result) {
	for i, statement := range list {
		if w.taken != noJump || w.stopped {
			break
		}
		own := f
		own.tolerated = f.tolerated || i+1 < len(list) && readsStatus(list[i+1])
		last = w.statement(statement, own)
		f.params = w.shifted(statement, f.params)
	}
	if len(list) > 1 {
		last.stdout = model.Stream{}
	}
	return last
}

func (w *walker) statement(s *syntax.Stmt, f frame) result {
	if f.depth++; !f.pinned {
		f.at.line = int(s.Pos().Line())
	}
	if !w.spend(stepCost, f) {
		return result{}
	}
	f.stdin = w.redirectedInput(s.Redirs, f)
	r := w.command(s.Cmd, f)
	r.stdout = w.redirectOutput(s.Redirs, r.stdout, f)
	if s.Negated {
		r.status = [...]status{presumed: asked, asked: asked, succeeds: fails, fails: succeeds}[r.status]
	}
	return r
}

func (w *walker) command(command syntax.Command, f frame) result {
	switch c := command.(type) {
	case *syntax.CallExpr:
		return w.call(c, f)
	case *syntax.BinaryCmd:
		return w.binary(c, f)
	case *syntax.Block:
		return w.statements(c.Stmts, f)
	case *syntax.Subshell:
		return w.subshell(func() result { return w.statements(c.Stmts, f) })
	case *syntax.TestClause:
		return result{status: w.extendedTest(c.X, f)}
	case *syntax.ArithmCmd:
		return result{status: asked}
	case *syntax.TimeClause:
		if c.Stmt != nil {
			return w.statement(c.Stmt, f)
		}
	case *syntax.IfClause:
		w.ifClause(c, f)
	case *syntax.WhileClause:
		w.whileClause(c, f)
	case *syntax.ForClause:
		w.forClause(c, f)
	case *syntax.CaseClause:
		w.fields(c.Word, f)
		for _, item := range c.Items {
			w.maybe(f, func(f frame) { w.statements(item.Stmts, f) })
		}
	case *syntax.DeclClause:
		for _, assignment := range c.Args {
			if f.shadowed != nil && assignment.Name != nil && oneOf(c.Variant.Value, "local", "declare") {
				f.shadowed.keep(assignment.Name.Value, w.scope)
			}
			w.assign(assignment, c.Variant.Value == "export", f)
		}
	case *syntax.FuncDecl:
		if c.Name != nil {
			w.functions[c.Name.Value] = function{body: c.Body, defined: f}
		}
	}
	return result{}
}

// maybe follows statements that may not run.
func (w *walker) maybe(f frame, follow func(frame)) {
	mark := len(w.assigned)
	f.conditional = true
	follow(f)
	w.blur(mark)
	w.doubtJump()
}

// catch follows a loop or a function, where the jumps up to limit end.
func (w *walker) catch(limit jump, follow func()) {
	before, mark := w.uncertain, len(w.assigned)
	follow()
	if w.uncertain != before {
		// It may have been left early.
		w.blur(mark)
	}
	if w.taken > limit && (w.uncertain != noJump || w.taken == giveUp) {
		w.doubtJump()
	}
	if w.taken <= limit {
		w.taken = noJump
	}
	if w.uncertain <= limit {
		w.uncertain = before
	}
}

func (w *walker) binary(c *syntax.BinaryCmd, f frame) result {
	if c.Op == syntax.Pipe || c.Op == syntax.PipeAll {
		f.stdin = w.subshell(func() result { return w.statement(c.X, f) }).stdout
		return w.subshell(func() result { return w.statement(c.Y, f) })
	}
	left, goesOn, stops := f, succeeds, fails
	if c.Op == syntax.OrStmt {
		left.tolerated, goesOn, stops = f.tolerated || !givesUp(c.Y), fails, succeeds
	}
	first := w.statement(c.X, left).status
	switch {
	case first == stops || w.taken != noJump:
		return result{status: first}
	case first == goesOn:
		return w.statement(c.Y, f)
	case first == presumed && c.Op == syntax.AndStmt:
		second := w.statement(c.Y, f).status
		// `command && break` is written because the command may fail.
		if w.doubtJump(); second != succeeds {
			return result{status: second}
		}
		return result{}
	}
	w.maybe(f, func(f frame) { w.statement(c.Y, f) })
	return result{status: first}
}

// doubtJump turns the jump that was taken into one that may have been.
func (w *walker) doubtJump() {
	if w.taken != giveUp {
		w.uncertain = max(w.uncertain, w.taken)
	}
	w.taken = noJump
}

func (w *walker) ifClause(c *syntax.IfClause, f frame) {
	condition, answer := f, succeeds
	if condition.tolerated = f.tolerated || !givesUpOnFailure(c); len(c.Cond) > 0 {
		answer = w.statements(c.Cond, condition).status
	}
	otherwise := func(f frame) {
		if f.depth++; c.Else != nil && w.spend(stepCost, f) {
			w.ifClause(c.Else, f)
		}
	}
	switch answer {
	case succeeds:
		w.statements(c.Then, f)
	case fails:
		otherwise(f)
	default:
		w.maybe(f, func(f frame) { w.statements(c.Then, f) })
		w.maybe(f, otherwise)
	}
}
