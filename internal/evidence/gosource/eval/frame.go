package eval

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
)

// body is a function's code, and what was learned from running it.
type body struct {
	pkg       *program.Package
	info      *types.Info
	block     *ast.BlockStmt
	signature *types.Signature
	// name is empty for a function literal.
	name           string
	outerVariables []types.Object
	history
}

// scope has the variables of one call, or of one turn of a loop.
type scope struct {
	variables map[types.Object]*Cell
	outer     *scope
}

func (s *scope) find(object types.Object) *Cell {
	for ; s != nil; s = s.outer {
		if cell := s.variables[object]; cell != nil {
			return cell
		}
	}
	return nil
}

// frame is one call of a function.
type frame struct {
	*body
	caller    *frame
	depth     int
	born      int
	scope     *scope
	arguments typeArguments
	// at is the call that the frame is making.
	at token.Pos
	// handling is what the current statement does with an error.
	handling handling
	// fatal is true where an error that the function returns ends the program, and last where returning at all does.
	fatal, last bool

	// closing is true in the function's last statement.
	closing bool

	exits []exit
	// jumped is the settings under which a goto was met.
	jumped     *logic.Cond
	breakables []*breakable
	// turns is how often the loops around the current statement repeat it.
	turns    int
	deferred []func()
	// results are those of the returns without an error, and failures those of the others.
	results, failures []Value
	succeeded         *logic.Cond
}

func (m *Machine) declareVariable(object types.Object, value Value) {
	if object == nil || object.Name() == "_" {
		return
	}
	if m.frame.scope.variables == nil {
		m.frame.scope.variables = map[types.Object]*Cell{}
	}
	typ := m.frame.arguments.apply(object.Type())
	if len(value) == 0 {
		value = m.Unknown(typ, nil)
	}
	m.frame.scope.variables[object] = m.NewCell(typ, m.copied(value, m.clock))
}

// Site is the place of a call in the program's own source, and the functions that lead there from main.
type Site struct {
	Pos token.Pos
	// Call is where the call is written, which may be in a library.
	Call  token.Pos
	frame *frame
}

// Site is the place of the current call.
func (m *Machine) Site() Site {
	site := Site{Pos: m.frame.at, Call: m.frame.at, frame: m.frame}
	for f := m.frame; f != nil; f = f.caller {
		if f.body != nil && f.pkg.Own {
			site.Pos = f.at
			break
		}
	}
	return site
}

// Depth is the number of calls between main and the site.
func (s Site) Depth() int { return s.frame.depth }

// Functions names the functions from main to the site.
func (s Site) Functions() []string {
	var names []string
	for f := s.frame; f != nil; f = f.caller {
		if f.body != nil && f.name != "" {
			names = append(names, f.name)
		}
	}
	slices.Reverse(names)
	return slices.Compact(names)
}

// run calls a function that has a body.
func (m *Machine) run(code *body, function *Func, args []Value, how manner) []Value {
	before, caller := m.path, m.frame
	f := &frame{
		body: code, caller: caller, depth: caller.depth + 1, born: m.tick(), scope: &scope{outer: function.scope},
		arguments: function.typeArguments(code), fatal: how.fatal, last: how.last, turns: 1, succeeded: logic.False,
	}
	m.frame, m.path.afterError = f, false
	m.bindParameters(function, args)
	m.statements(code.block.List)
	if m.path.When != logic.False {
		m.finish(nil, false)
	}
	back, failures := logic.False, logic.False
	for _, exit := range f.exits {
		switch exit.kind {
		case returned:
			back = back.Or(exit.when)
		case failed:
			failures = failures.Or(exit.when)
		}
	}
	m.path = before
	for _, call := range slices.Backward(f.deferred) {
		call()
	}
	results := m.collectResults()
	f.scope, f.exits, f.deferred, f.results, f.failures = nil, nil, nil, nil, nil
	m.frame, m.path = caller, before
	if returnsError(code.signature) {
		back = back.Or(failures)
	} else if failures = failures.Without(back); failures != logic.False {
		m.path.When = failures
		m.leave(failed, nil, 0)
	}
	m.path.When = back
	return results
}

func (m *Machine) bindParameters(function *Func, args []Value) {
	signature := m.frame.signature
	if signature.Recv() != nil {
		m.declareVariable(signature.Recv(), function.Receiver)
	}
	for i := range signature.Params().Len() {
		var value Value
		if i < len(args) {
			value = args[i]
		}
		m.declareVariable(signature.Params().At(i), value)
	}
	for result := range signature.Results().Variables() {
		if result.Name() != "" {
			m.declareVariable(result, m.Zero(m.frame.arguments.apply(result.Type())))
		}
	}
}

// finish returns from the current function. Without values, it returns the named results.
func (m *Machine) finish(values []Value, withError bool) {
	f := m.frame
	count := f.signature.Results().Len()
	if f.results == nil {
		f.results, f.failures = make([]Value, count), make([]Value, count)
	}
	_, probed := m.path.doubtedSince(f.born)
	for i := range count {
		var value Value
		if i < len(values) {
			value = values[i]
		} else if cell := f.scope.find(f.signature.Results().At(i)); cell != nil {
			value = m.Load(cell)
		}
		value = value.Under(m.path.When).chosenByProbe(probed)
		if withError && i < count-1 {
			f.failures[i] = Join(f.failures[i], value)
		} else {
			f.results[i] = Join(f.results[i], value)
		}
	}
	switch {
	case withError && f.fatal:
		m.leave(failed, nil, 0)
	case withError:
		// What the function stores matters only if it succeeds, so this doubt does not reach any cell.
		m.leave(returned, nil, 0)
	default:
		f.succeeded = f.succeeded.Or(m.path.When)
		m.leave(returned, nil, f.born)
	}
}

// collectResults leaves out what is returned beside an error, wherever the function may also succeed.
func (m *Machine) collectResults() []Value {
	f := m.frame
	results := make([]Value, f.signature.Results().Len())
	for i := range results {
		if f.results != nil {
			results[i] = Join(f.results[i], f.failures[i].Under(f.succeeded.Not()))
		}
		if f.results != nil && f.caller.handling == tolerated && m.inDoubt() {
			// A caller that goes on after the error may test the result.
			results[i] = Join(results[i], slices.DeleteFunc(slices.Clone(f.failures[i]), func(alt Alt) bool {
				_, isBool := alt.Atom.(bool)
				return !isBool && alt.Atom != Nil{}
			}))
		}
		if m.callbackStart > 0 && isError(f.signature.Results().At(i).Type()) {
			// While it reconciles, a program passes every error on. To the caller, that tells nothing of the server's APIs.
			results[i] = results[i].unprobed()
		}
		if len(results[i]) == 0 {
			results[i] = m.Unknown(f.arguments.apply(f.signature.Results().At(i).Type()), nil)
		}
	}
	return results
}
