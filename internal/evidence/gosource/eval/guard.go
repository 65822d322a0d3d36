package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// learnFromGuard is for "if !enabled && spec.Feature != nil { return }". Past it, the field is nil wherever the setting is
// off, so a later test of the field alone does not lead to the feature's requests. No error may rest on this.
func (m *Machine) learnFromGuard(test ast.Expr) {
	both, ok := ast.Unparen(test).(*ast.BinaryExpr)
	if !ok || both.Op != token.LAND || m.path.When == logic.False || !m.inDoubt() || hasCall(both) {
		return
	}
	for _, sides := range [][2]ast.Expr{{both.X, both.Y}, {both.Y, both.X}} {
		variable, holds := m.testedForZero(sides[1]), m.expr(sides[0]).Truth().No.Not()
		if variable != nil && holds != logic.False && holds != logic.True {
			m.If(Exactly(holds), "", func() { m.assumeZero(variable) })
		}
	}
}

// assumeZero changes only what the settings do not decide.
func (m *Machine) assumeZero(variable ast.Expr) {
	zero := m.Zero(m.typeOf(variable))
	isZero := m.Equal(m.expr(variable), zero)
	m.If(Exactly(isZero.Yes.And(isZero.No)), "", func() { m.Store(m.address(variable), zero) })
}

// testedForZero gives the field of a test that is false only if the field is zero: x.f, x.f != nil or x.f != "".
func (m *Machine) testedForZero(test ast.Expr) ast.Expr {
	test = ast.Unparen(test)
	if differs, ok := test.(*ast.BinaryExpr); ok && differs.Op == token.NEQ {
		if m.frame.info.Types[differs.Y].IsNil() || types.ExprString(differs.Y) == `""` {
			test = differs.X
		}
	}
	if field, ok := test.(*ast.SelectorExpr); ok {
		return field
	}
	return nil
}

// doubtEndlessGuard is for "if status == nil { return }" where the pointer was nil on every visit. Nobody writes code that
// is never reached, so more likely a store to it was missed, and the rest of the function is read after all.
func (m *Machine) doubtEndlessGuard(s *ast.IfStmt, test Truth) Truth {
	if test.No.Meets(m.path.When) {
		m.passedGuards[s] = true
	} else if m.secondRound && !m.passedGuards[s] && m.frame.pkg.Own && endsInReturn(s.Body) && m.testsPointerForNil(s.Cond) {
		test.No = logic.True
	}
	return test
}

func endsInReturn(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	_, returns := block.List[len(block.List)-1].(*ast.ReturnStmt)
	return returns
}

func (m *Machine) testsPointerForNil(test ast.Expr) bool {
	binary, ok := ast.Unparen(test).(*ast.BinaryExpr)
	if ok && binary.Op == token.LOR {
		return m.testsPointerForNil(binary.X) || m.testsPointerForNil(binary.Y)
	}
	return ok && binary.Op == token.EQL && m.frame.info.Types[binary.Y].IsNil() && isPointer(m.typeOf(binary.X))
}

// hasCall is true for an expression that may do something if it is evaluated again.
func hasCall(e ast.Expr) bool {
	found := false
	ast.Inspect(e, func(node ast.Node) bool {
		_, isCall := node.(*ast.CallExpr)
		found = found || isCall
		return !found
	})
	return found
}
