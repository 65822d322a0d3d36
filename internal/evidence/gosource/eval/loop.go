package eval

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// A loop over known elements runs once for each. Past one of these limits, one more turn stands for all the rest.
const (
	// maxTurns is how often nested loops may repeat a statement.
	maxTurns = 300
	// quietLoopSteps is the work that a loop gets if it makes no request, and askingLoopSteps if it does.
	quietLoopSteps  = 4_000
	askingLoopSteps = 1_000_000
)

// breakable is a loop, a switch or a select that is being run.
type breakable struct {
	label  string
	isLoop bool
	// born is when it began, and turn when its current turn did.
	born, turn int
}

// inBreakable runs a statement that a break may leave. run gives the settings under which it ran to its end.
func (m *Machine) inBreakable(label string, isLoop bool, run func(*breakable) *logic.Cond) {
	f, before, exits := m.frame, m.path, len(m.frame.exits)
	target := &breakable{label: label, isLoop: isLoop, born: m.tick()}
	f.breakables = append(f.breakables, target)
	reached := run(target)
	f.breakables = f.breakables[:len(f.breakables)-1]
	m.rejoin(before, exits, reached.Or(m.takeExits(exits, broke, target)))
}

// takeExits removes the breaks or continues that have arrived, and gives their settings.
func (m *Machine) takeExits(from int, kind exitKind, target *breakable) *logic.Cond {
	when := logic.False
	rest := slices.DeleteFunc(m.frame.exits[from:], func(exit exit) bool {
		arrived := exit.kind == kind && exit.target == target
		if arrived {
			when = when.Or(exit.when)
		}
		return arrived
	})
	m.frame.exits = m.frame.exits[:from+len(rest)]
	return when
}

func (m *Machine) jump(s *ast.BranchStmt) {
	if s.Tok == token.GOTO {
		m.frame.jumped = m.path.When
		when := m.path.When
		m.leave(returned, nil, m.tick())
		m.path.When = when
		return
	}
	for _, target := range slices.Backward(m.frame.breakables) {
		switch {
		case s.Label != nil && s.Label.Name != target.label:
		case s.Tok == token.BREAK:
			m.leave(broke, target, target.born)
			return
		case s.Tok == token.CONTINUE && target.isLoop:
			m.leave(continued, target, target.turn)
			return
		}
	}
}

// turn runs a loop's body once, where a test may be true, and leaves the path at the start of the next turn.
func (m *Machine) turn(loop *breakable, test Truth, reason Reason, run func()) {
	before, exits, outer := m.path, len(m.frame.exits), m.frame.scope
	m.frame.scope = &scope{outer: outer}
	reached := m.arm(test, reason, func() {
		loop.turn, m.path.afterError = m.tick(), false
		run()
	})
	m.frame.scope = outer
	m.rejoin(before, exits, reached.Or(m.takeExits(exits, continued, loop)).Or(before.When.And(test.No)))
}

func (m *Machine) forStatement(s *ast.ForStmt, label string) {
	if s.Init != nil {
		m.statement(s.Init, "")
	}
	m.widen(s.Body, s.Post)
	m.inBreakable(label, true, func(loop *breakable) *logic.Cond {
		test, exits := Exactly(logic.True), len(m.frame.exits)
		if s.Cond != nil {
			test = m.expr(s.Cond).Truth()
		}
		m.turn(loop, test, Reason{Test: s.Cond, Words: "while", Vague: true}, func() { m.statements(s.Body.List) })
		if s.Cond == nil && len(m.frame.exits) == exits && !mayLeave(s.Body) {
			m.leave(stopped, nil, m.frame.born)
		}
		return m.path.When
	})
}

func mayLeave(body *ast.BlockStmt) bool {
	found := false
	ast.Inspect(body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ReturnStmt:
			found = true
		case *ast.BranchStmt:
			found = found || node.Tok != token.CONTINUE
		}
		return !found
	})
	return found
}

// widen makes unknown the counters, flags and first nil values that a loop changes, since one run of its body stands for every turn.
func (m *Machine) widen(nodes ...ast.Stmt) {
	forget := func(target ast.Expr) {
		name, ok := target.(*ast.Ident)
		if !ok {
			return
		}
		if cell := m.frame.scope.find(m.frame.info.Uses[name]); cell != nil {
			if basic, ok := underlying(cell.Type).(*types.Basic); ok && basic.Info()&types.IsString == 0 {
				m.forgetCell(cell, map[Atom]bool{})
			} else if _, isMap := underlying(cell.Type).(*types.Map); (isMap || isPointer(cell.Type)) && len(cell.value.Except(Nil{})) == 0 {
				// It starts as nil, and holds what the turn before left.
				m.forgetCell(cell, map[Atom]bool{})
			}
		}
	}
	for _, node := range nodes {
		if node == nil {
			continue
		}
		ast.Inspect(node, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.IncDecStmt:
				forget(node.X)
			case *ast.AssignStmt:
				for _, target := range node.Lhs {
					forget(target)
				}
			case ast.Expr:
				return false
			}
			return true
		})
	}
}

func (m *Machine) rangeStatement(s *ast.RangeStmt, label string) {
	f, turns := m.frame, m.frame.turns
	elements := m.rangeElements(s)
	if len(elements)*turns > maxTurns {
		elements = []Element{merged(elements)}
	}
	f.turns *= max(len(elements), 1)
	m.inBreakable(label, true, func(loop *breakable) *logic.Cond {
		start, requests := m.steps, m.library.Requests()
		for len(elements) > 0 {
			if spent := m.steps - start; len(elements) > 1 && (spent > askingLoopSteps || spent > quietLoopSteps && m.library.Requests() == requests && m.inDoubt()) {
				elements = []Element{merged(elements)}
			}
			element := elements[0]
			elements = elements[1:]
			if element.Present.Yes.And(element.Present.No).Meets(m.path.When) {
				m.widen(s.Body)
			}
			m.turn(loop, element.Present, Reason{Test: s.X, Words: "for each of", Vague: true}, func() {
				m.assign(s.Key, element.Key)
				m.assign(s.Value, element.Value)
				m.statements(s.Body.List)
			})
		}
		return m.path.When
	})
	f.turns = turns
}

func (m *Machine) rangeElements(s *ast.RangeStmt) []Element {
	over := m.expr(s.X)
	switch underlying(m.typeOf(s.X)).(type) {
	case *types.Slice, *types.Array, *types.Map:
		return m.Elements(m.withType(over, m.typeOf(s.X)))
	case *types.Chan:
		return []Element{{Key: m.receive(over, m.typeOf(s.Key)), Present: Undecided}}
	case *types.Signature:
		return m.yielded(over)
	}
	return []Element{{Present: Undecided}}
}

// yielded runs an iterator, and gives what it yields.
func (m *Machine) yielded(iterator Value) []Element {
	var elements []Element
	yield := &Func{Native: func(args []Value) []Value {
		args = append(args, nil, nil)
		elements = append(elements, Element{Key: args[0], Value: args[1], Present: Truth{Yes: m.path.When, No: m.path.Sure().Not()}})
		return []Value{Just(true)}
	}}
	m.Invoke(iterator, Just(yield))
	if elements == nil {
		return []Element{{Present: Undecided}}
	}
	return elements
}

func merged(elements []Element) Element {
	all := Element{Present: Truth{Yes: logic.False, No: logic.True}}
	for _, element := range elements {
		all.Key = Join(all.Key, element.Key.Under(element.Present.Yes))
		all.Value = Join(all.Value, element.Value.Under(element.Present.Yes))
		all.Present.Yes = all.Present.Yes.Or(element.Present.Yes)
	}
	return all
}
