package eval

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// handling is what a statement does with the error of a call in it.
type handling int

const (
	// tolerated errors are ignored, logged or retried, or their handling is not recognised.
	tolerated handling = iota
	passedOn
	endsProgram
)

// errorIsFatal tells whether an error from the current call ends the program.
func (f *frame) errorIsFatal() bool {
	return f.handling == endsProgram || f.handling == passedOn && f.fatal
}

// handlingOf looks at a statement, and at those after it.
func (m *Machine) handlingOf(statement ast.Stmt, rest []ast.Stmt) handling {
	switch statement := statement.(type) {
	case *ast.ReturnStmt:
		return passedOn
	case *ast.ExprStmt:
		if endsOnError(statement) {
			return endsProgram
		}
	case *ast.AssignStmt:
		name, ok := statement.Lhs[len(statement.Lhs)-1].(*ast.Ident)
		if ok && name.Name != "_" && isError(m.frame.info.TypeOf(name)) {
			return m.handlingBy(nextFor(name.Name, rest), name.Name)
		}
	}
	return tolerated
}

// nextFor skips the statements that neither touch a variable nor let a workload leave the function. It may give nil.
func nextFor(variable string, statements []ast.Stmt) ast.Stmt {
	for _, statement := range statements {
		passes := false
		switch statement := statement.(type) {
		case *ast.ExprStmt, *ast.AssignStmt, *ast.DeferStmt:
			passes = true
		case *ast.IfStmt:
			passes = asksForVersion(statement.Cond) && statement.Else == nil
		}
		if !passes || mentions(statement, variable) {
			return statement
		}
	}
	return nil
}

// handlingBy tells what a statement does with the error in a variable.
func (m *Machine) handlingBy(statement ast.Stmt, variable string) handling {
	switch statement := statement.(type) {
	case *ast.ReturnStmt:
		if len(statement.Results) == 0 || mentions(statement, variable) {
			return passedOn
		}
	case *ast.ExprStmt:
		if endsOnError(statement) && mentions(statement, variable) {
			return endsProgram
		}
	case *ast.IfStmt:
		if m.testsError(statement.Cond) && mentions(statement.Cond, variable) {
			return m.handlingIn(statement.Body.List)
		}
	}
	return tolerated
}

// handlingIn looks at the statements that run after an error. With a branch among them, some errors may be let through.
func (m *Machine) handlingIn(statements []ast.Stmt) handling {
	for _, statement := range statements {
		switch statement := statement.(type) {
		case *ast.ExprStmt:
			if endsOnError(statement) {
				return endsProgram
			}
		case *ast.ReturnStmt:
			if m.frame.last {
				return endsProgram
			}
			if count := len(statement.Results); count == 0 || !m.frame.info.Types[statement.Results[count-1]].IsNil() {
				return passedOn
			}
			return tolerated
		case *ast.AssignStmt:
		default:
			return tolerated
		}
	}
	return tolerated
}

// testsError is true for "err != nil", also with "&& !IsNotFound(err)" and the like, which a denial passes too.
func (m *Machine) testsError(test ast.Expr) bool {
	binary, ok := ast.Unparen(test).(*ast.BinaryExpr)
	if !ok {
		return false
	}
	if binary.Op == token.LAND {
		rest := types.ExprString(binary.Y)
		harmless := strings.Contains(rest, "IsNotFound(") || strings.Contains(rest, "IsAlreadyExists(")
		return m.testsError(binary.X) && strings.HasPrefix(rest, "!") && harmless
	}
	return binary.Op == token.NEQ && m.frame.info.Types[binary.Y].IsNil() && isError(m.frame.info.TypeOf(binary.X))
}

// endsOnError goes by name: projects have their own helpers for this.
func endsOnError(statement *ast.ExprStmt) bool {
	call, ok := statement.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	var name string
	switch function := call.Fun.(type) {
	case *ast.Ident:
		name = function.Name
	case *ast.SelectorExpr:
		// The level may come earlier in a chain, as in log.Fatal().Msg(text).
		if name = function.Sel.Name; strings.HasPrefix(name, "Msg") || name == "Send" {
			return mentions(function.X, "Fatal") || mentions(function.X, "Panic")
		}
	}
	name = strings.ToLower(name)
	for _, start := range []string{"fatal", "exit", "panic", "die", "checkerr"} {
		if strings.HasPrefix(name, start) {
			return true
		}
	}
	return name == "must"
}

func mentions(node ast.Node, variable string) bool {
	found := false
	ast.Inspect(node, func(node ast.Node) bool {
		name, ok := node.(*ast.Ident)
		found = found || ok && name.Name == variable
		return !found
	})
	return found
}

// returnsFailure tells whether a return statement, which gives these values, reports an error.
func (m *Machine) returnsFailure(s *ast.ReturnStmt, values []Value) bool {
	if !returnsError(m.frame.signature) {
		// The result of a function such as "run() int" is the exit status.
		isStatus := len(values) == 1 && len(values[0]) == 1 && values[0][0].Atom == int64(1)
		return m.frame.last && (m.path.afterError || isStatus)
	}
	if len(values) == 0 {
		return m.path.afterError
	}
	// After "if err != nil", the error is taken to be passed on, unless something may turn it into nil.
	err := m.Possible(values[len(values)-1])
	mayBeDropped := len(err.Except(Nil{})) < len(err) || strings.Contains(types.ExprString(s.Results[len(s.Results)-1]), "Ignore")
	return !m.Equal(err, nilValue).Yes.Meets(m.path.When) || m.path.afterError && !mayBeDropped
}
