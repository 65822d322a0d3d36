package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// clause is one case of a switch or a select.
type clause struct {
	test   Truth
	reason Reason
	run    func()
}

// chooseClause runs each clause where its test may be true and no earlier one is sure to be. With several true, more
// than one clause may be chosen, as happens when each item of a list is switched on.
func (m *Machine) chooseClause(label string, clauses []clause, otherwise func(), several bool) {
	m.inBreakable(label, false, func(*breakable) *logic.Cond {
		reached, unmatched := logic.False, Exactly(logic.True)
		for _, clause := range clauses {
			test := clause.test
			if !several {
				test = test.And(unmatched)
			}
			exits, requests := len(m.frame.exits), m.library.Requests()
			reached = reached.Or(m.arm(test, clause.reason, clause.run))
			if m.library.Requests() > requests {
				m.failuresAreStops(exits)
			}
			unmatched = unmatched.And(clause.test.Not())
		}
		return reached.Or(m.arm(unmatched, Reason{Words: "if no case of a switch applies", Vague: true}, otherwise))
	})
}

func (m *Machine) switchStatement(s *ast.SwitchStmt, label string) {
	if s.Init != nil {
		m.statement(s.Init, "")
	}
	tag := Just(true)
	if s.Tag != nil {
		tag = m.expr(s.Tag)
	}
	var clauses []clause
	otherwise := func() {}
	for i, statement := range s.Body.List {
		cases := statement.(*ast.CaseClause).List
		run := func() { m.caseBody(s.Body.List[i:]) }
		if cases == nil {
			otherwise = run
			continue
		}
		test, reason := Exactly(logic.False), Reason{Test: cases[0]}
		for _, value := range cases {
			test = test.Or(m.Equal(tag, m.expr(value)))
		}
		if s.Tag != nil {
			reason.Test = &ast.BinaryExpr{X: s.Tag, Op: token.EQL, Y: cases[0]}
		}
		clauses = append(clauses, clause{test, reason, run})
	}
	m.chooseClause(label, clauses, otherwise, holdsItem(tag))
}

// caseBody runs the first of some cases, and those that it falls through to.
func (m *Machine) caseBody(cases []ast.Stmt) {
	m.path.afterError = false
	for _, statement := range cases {
		body := statement.(*ast.CaseClause).Body
		m.statements(body)
		if len(body) == 0 {
			return
		}
		if jump, ok := body[len(body)-1].(*ast.BranchStmt); !ok || jump.Tok != token.FALLTHROUGH {
			return
		}
	}
}

func (m *Machine) typeSwitch(s *ast.TypeSwitchStmt, label string) {
	if s.Init != nil {
		m.statement(s.Init, "")
	}
	var subject ast.Expr
	ast.Inspect(s.Assign, func(node ast.Node) bool {
		if assertion, ok := node.(*ast.TypeAssertExpr); ok && subject == nil {
			subject = assertion.X
		}
		return subject == nil
	})
	value := m.expr(subject)
	var clauses []clause
	otherwise := func() {}
	for _, statement := range s.Body.List {
		branch := statement.(*ast.CaseClause)
		var narrowed Value
		test := Exactly(logic.False)
		for _, typ := range branch.List {
			matching, is := m.assert(value, m.typeOf(typ))
			narrowed, test = Join(narrowed, matching), test.Or(is)
		}
		run := func() {
			m.declareVariable(m.frame.info.Implicits[branch], narrowed)
			m.statements(branch.Body)
		}
		if branch.List == nil {
			narrowed, otherwise = value, run
			continue
		}
		clauses = append(clauses, clause{test, Reason{Test: branch.List[0], Words: "for a value of type"}, run})
	}
	m.chooseClause(label, clauses, otherwise, false)
}

// assert keeps the alternatives that may have a type, and tells whether the value has it.
func (m *Machine) assert(value Value, typ types.Type) (Value, Truth) {
	var kept Value
	truth := value.test(func(alt Alt) Truth {
		has := hasType(alt, typ)
		if has.Yes == logic.False {
			return has
		}
		if _, unknown := alt.Atom.(*Unknown); unknown && has.No != logic.False && (!isInterface(typ) || isAny(alt.DynamicType())) {
			kept = Join(kept, m.Unknown(typ, alt.Origin()).Under(alt.When))
		} else {
			kept = Join(kept, Value{alt})
		}
		return has
	})
	return kept, truth
}

func hasType(alt Alt, typ types.Type) Truth {
	dynamic := alt.DynamicType()
	wanted, toInterface := underlying(typ).(*types.Interface)
	switch {
	case alt.Atom == Nil{} && alt.Type == nil:
		return Exactly(logic.Of(typ == types.Typ[types.UntypedNil]))
	case dynamic == nil || typ == nil || isInterface(dynamic):
		return Undecided
	case toInterface:
		return Exactly(logic.Of(types.Implements(dynamic, wanted)))
	}
	if _, basic := dynamic.(*types.Basic); basic && !types.Identical(dynamic, typ) && types.Identical(dynamic, typ.Underlying()) {
		// A string of a named type without methods does not carry its type.
		return Undecided
	}
	return Exactly(logic.Of(types.Identical(dynamic, typ)))
}

func (m *Machine) selectStatement(s *ast.SelectStmt, label string) {
	var clauses []clause
	for _, statement := range s.Body.List {
		branch := statement.(*ast.CommClause)
		clauses = append(clauses, clause{Undecided, Reason{Words: "when a channel is ready", Vague: true}, func() {
			if branch.Comm != nil {
				m.statement(branch.Comm, "")
			}
			m.statements(branch.Body)
		}})
	}
	m.chooseClause(label, clauses, func() {}, false)
}

func (m *Machine) receive(channel Value, typ types.Type) Value {
	return Join(m.AnyElement(channel), m.Unknown(typ, nil))
}
