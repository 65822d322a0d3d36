package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

func (m *Machine) statements(list []ast.Stmt) {
	for i, statement := range list {
		if m.path.When == logic.False {
			m.resumeAtLabel(statement)
		}
		if m.path.When == logic.False || !m.spend(1) {
			continue
		}
		m.frame.handling = m.handlingOf(statement, list[i+1:])
		m.frame.closing = i+1 == len(list) && m.frame.block != nil && statement.End() == lastEnd(m.frame.block)
		m.statement(statement, "")
	}
}

func lastEnd(block *ast.BlockStmt) token.Pos { return block.List[len(block.List)-1].End() }

// resumeAtLabel runs the code that only a goto reaches.
func (m *Machine) resumeAtLabel(statement ast.Stmt) {
	if _, ok := statement.(*ast.LabeledStmt); ok && m.frame.jumped != nil {
		m.path.When = m.frame.jumped
		m.path = m.path.doubting(logic.True, m.tick(), Reason{Words: "after a goto", Vague: true})
	}
}

func (m *Machine) statement(statement ast.Stmt, label string) {
	switch s := statement.(type) {
	case *ast.ExprStmt:
		m.values([]ast.Expr{s.X}, 0)
	case *ast.AssignStmt:
		m.assignment(s)
	case *ast.DeclStmt:
		m.declaration(s.Decl.(*ast.GenDecl))
	case *ast.IncDecStmt:
		m.assign(s.X, m.Unknown(m.typeOf(s.X), nil))
	case *ast.SendStmt:
		m.send(m.expr(s.Chan), m.expr(s.Value))
	case *ast.BlockStmt:
		m.statements(s.List)
	case *ast.LabeledStmt:
		m.statement(s.Stmt, s.Label.Name)
	case *ast.ReturnStmt:
		m.returnStatement(s)
	case *ast.BranchStmt:
		m.jump(s)
	case *ast.IfStmt:
		m.ifStatement(s)
	case *ast.ForStmt:
		m.forStatement(s, label)
	case *ast.RangeStmt:
		m.rangeStatement(s, label)
	case *ast.SwitchStmt:
		m.switchStatement(s, label)
	case *ast.TypeSwitchStmt:
		m.typeSwitch(s, label)
	case *ast.SelectStmt:
		m.selectStatement(s, label)
	case *ast.GoStmt:
		m.goStatement(s)
	case *ast.DeferStmt:
		m.deferStatement(s)
	}
}

func (m *Machine) declaration(declaration *ast.GenDecl) {
	if declaration.Tok != token.VAR {
		return
	}
	for _, spec := range declaration.Specs {
		spec := spec.(*ast.ValueSpec)
		values := m.values(spec.Values, len(spec.Names))
		for i, name := range spec.Names {
			if len(spec.Values) == 0 {
				values[i] = m.Zero(m.typeOf(name))
			}
			m.declareVariable(m.frame.info.Defs[name], values[i])
		}
	}
}

func (m *Machine) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		operator := s.Tok - token.ADD_ASSIGN + token.ADD
		m.assign(s.Lhs[0], m.arithmetic(operator, m.expr(s.Lhs[0]), m.expr(s.Rhs[0]), m.typeOf(s.Lhs[0])))
		return
	}
	for i, value := range m.values(s.Rhs, len(s.Lhs)) {
		m.assign(s.Lhs[i], value)
	}
}

// assign stores a value, or declares a variable with it.
func (m *Machine) assign(target ast.Expr, value Value) {
	switch target := ast.Unparen(target).(type) {
	case nil:
		return
	case *ast.Ident:
		if object := m.frame.info.Defs[target]; object != nil || target.Name == "_" {
			m.declareVariable(object, value)
			return
		}
	case *ast.IndexExpr:
		if _, ok := underlying(m.typeOf(target.X)).(*types.Map); ok {
			m.insert(m.expr(target.X), m.expr(target.Index), value)
			return
		}
		m.storeInSlice(m.expr(target.X), m.expr(target.Index), value)
		return
	case *ast.SelectorExpr:
		if selection := m.frame.info.Selections[target]; selection != nil {
			if variable, ok := selection.Obj().(*types.Var); ok {
				m.noteField(variable, value)
			}
		}
	}
	if len(value) == 0 {
		value = m.Unknown(m.typeOf(target), nil)
	}
	m.Store(m.address(target), value)
}

func (m *Machine) storeInSlice(slice, index, value Value) {
	addresses, found := m.index(slice, index)
	m.If(Truth{Yes: logic.True, No: found.No}, "", func() { m.Store(addresses, value) })
	for _, alt := range slice {
		if list, ok := alt.Atom.(*Collection); ok && list.open != logic.False {
			m.push(list, m.copied(value, list.born), m.path.When, logic.False)
		}
	}
}

// send adds a value to those that a channel may give.
func (m *Machine) send(channel, value Value) {
	for _, alt := range channel {
		if queue, ok := alt.Atom.(*Collection); ok && len(queue.entries) < maxImplementations {
			m.push(queue, value, m.path.When, logic.False)
		}
	}
}

func (m *Machine) returnStatement(s *ast.ReturnStmt) {
	var values []Value
	if len(s.Results) > 0 {
		values = m.values(s.Results, m.frame.signature.Results().Len())
	}
	if m.path.When != logic.False {
		m.finish(values, m.returnsFailure(s, values))
	}
}

func (m *Machine) goStatement(s *ast.GoStmt) {
	function, args := m.expr(s.Call.Fun), m.arguments(s.Call)
	m.frame.at = callPosition(s.Call)
	m.If(Exactly(logic.True), "", func() { m.apply(function, args, manner{}, nil) })
	// It runs again after main, when the variables that it shares with main have their values.
	m.Later(function, args, "")
}

func (m *Machine) deferStatement(s *ast.DeferStmt) {
	if m.frame.info.Types[s.Call.Fun].IsBuiltin() {
		return
	}
	function, args, path := m.expr(s.Call.Fun), m.arguments(s.Call), m.path
	m.frame.deferred = append(m.frame.deferred, func() {
		m.path, m.frame.at = path, callPosition(s.Call)
		m.IfVaguely(Undecided, "when the function returns", func() { m.apply(function, args, manner{}, nil) })
	})
}
