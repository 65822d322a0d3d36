package eval

import (
	"go/ast"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

func (m *Machine) ifStatement(s *ast.IfStmt) {
	if s.Init != nil {
		m.frame.handling = m.handlingOf(s.Init, []ast.Stmt{s})
		m.statement(s.Init, "")
	}
	m.frame.handling = tolerated
	test := m.doubtEndlessGuard(s, m.expr(s.Cond).Truth())
	before, exits, requests := m.path, len(m.frame.exits), m.library.Requests()
	reached := m.arm(test, Reason{Test: s.Cond, Vague: saysLittle(s.Cond)}, func() {
		m.path.afterError = m.testsError(s.Cond)
		m.statements(s.Body.List)
	})
	if m.library.Requests() > requests && !m.testsError(s.Cond) {
		m.failuresAreStops(exits)
	} else if test.Yes.Meets(test.No) && m.frame.last && asksForVersion(s.Cond) {
		// No workload is started to print its version, so that end of the program casts no doubt on the rest.
		for i := range m.frame.exits[exits:] {
			if exit := &m.frame.exits[exits+i]; exit.kind == stopped || exit.kind == returned {
				exit.kind = failed
			}
		}
	}
	isGuard := reached == logic.False && s.Else == nil
	reached = reached.Or(m.arm(test.Not(), Reason{Test: s.Cond, Negated: true, Vague: saysLittle(s.Cond)}, func() {
		m.path.afterError = false
		if s.Else != nil {
			m.statement(s.Else, "")
		}
	}))
	if m.rejoin(before, exits, reached); isGuard {
		m.learnFromGuard(s.Cond)
	}
}

// failuresAreStops is for a branch that does its own work and then ends, as "log.Fatal(serve())" does.
func (m *Machine) failuresAreStops(from int) {
	for i := range m.frame.exits[from:] {
		if exit := &m.frame.exits[from+i]; exit.kind == failed && !returnsError(m.frame.signature) {
			exit.kind = stopped
		}
	}
}

// saysLittle is true for tests such as "ok" and "err != nil", which mean nothing away from their place.
func saysLittle(test ast.Expr) bool {
	switch test := test.(type) {
	case *ast.Ident:
		return len(test.Name) < 8
	case *ast.UnaryExpr:
		return saysLittle(test.X)
	case *ast.BinaryExpr:
		return saysLittle(test.X) && saysLittle(test.Y)
	}
	return false
}

func asksForVersion(test ast.Expr) bool {
	switch test := test.(type) {
	case *ast.StarExpr:
		return asksForVersion(test.X)
	case *ast.SelectorExpr:
		return asksForVersion(test.Sel)
	case *ast.Ident:
		name := strings.NewReplacer("show", "", "print", "", "flag", "").Replace(strings.ToLower(test.Name))
		return name == "version" || name == "help"
	}
	return false
}
