package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// test answers the string comparisons that a chart's values leave in a rendered script.
func test(args []string) status {
	if slices.ContainsFunc(args, unresolved) {
		return asked
	}
	switch {
	case len(args) == 2 && args[0] == "-z":
		return succeedsIf(args[1] == "")
	case len(args) == 2 && args[0] == "-n":
		return succeedsIf(args[1] != "")
	case len(args) == 3 && oneOf(args[1], "=", "=="):
		return succeedsIf(args[0] == args[2])
	case len(args) == 3 && args[1] == "!=":
		return succeedsIf(args[0] != args[2])
	}
	return asked
}

func succeedsIf(holds bool) status {
	if holds {
		return succeeds
	}
	return fails
}

// extendedTest answers `[[ ... ]]`.
func (w *walker) extendedTest(expression syntax.TestExpr, f frame) status {
	var args []string
	var flatten func(syntax.TestExpr)
	flatten = func(expression syntax.TestExpr) {
		switch e := expression.(type) {
		case *syntax.Word:
			value, _ := w.joined(e, f)
			args = append(args, value)
		case *syntax.UnaryTest:
			args = append(args, e.Op.String())
			flatten(e.X)
		case *syntax.BinaryTest:
			flatten(e.X)
			args = append(args, e.Op.String())
			flatten(e.Y)
		case *syntax.ParenTest:
			flatten(e.X)
		}
	}
	flatten(expression)
	if len(args) == 3 && strings.ContainsAny(args[2], "*?[(") {
		return asked
	}
	return test(args)
}

// trueOnFailure reports whether a condition holds when its command fails and prints nothing, as `! command` and
// `[ "$(command)" != done ]` do.
func trueOnFailure(condition []*syntax.Stmt) bool {
	if len(condition) == 0 {
		return false
	}
	last := condition[len(condition)-1]
	holds := false
	switch c := last.Cmd.(type) {
	case *syntax.CallExpr:
		holds = (isCall(c, "[") || isCall(c, "test")) &&
			slices.ContainsFunc(c.Args, func(arg *syntax.Word) bool { return oneOf(arg.Lit(), "!=", "-z") })
	case *syntax.TestClause:
		binary, isBinary := c.X.(*syntax.BinaryTest)
		unary, isUnary := c.X.(*syntax.UnaryTest)
		holds = isBinary && binary.Op == syntax.TsNoMatch || isUnary && unary.Op == syntax.TsEmpStr
	}
	return holds != last.Negated
}

// givesUp reports whether a statement ends in an exit with an error, as in `|| exit 1`.
func givesUp(s *syntax.Stmt) bool {
	switch c := s.Cmd.(type) {
	case *syntax.Block:
		return len(c.Stmts) > 0 && givesUp(c.Stmts[len(c.Stmts)-1])
	case *syntax.CallExpr:
		return len(c.Args) > 0 && (oneOf(c.Args[0].Lit(), "die", "fail", "fatal", "false") ||
			oneOf(c.Args[0].Lit(), "exit", "return") && (len(c.Args) == 1 || c.Args[1].Lit() != "0"))
	}
	return false
}

// givesUpOnFailure holds for `if ! command; then exit 1; fi`, and for the same with else.
func givesUpOnFailure(c *syntax.IfClause) bool {
	branch := c
	if !trueOnFailure(c.Cond) {
		if branch = c.Else; branch == nil || len(branch.Cond) > 0 {
			return false
		}
	}
	return len(branch.Then) > 0 && givesUp(branch.Then[len(branch.Then)-1])
}

// readsStatus reports whether a statement starts by looking at $?, as a script does that expects a failure.
func readsStatus(s *syntax.Stmt) (reads bool) {
	const firstNodes = 20
	seen := 0
	syntax.Walk(s, func(node syntax.Node) bool {
		if exp, ok := node.(*syntax.ParamExp); ok && exp.Param != nil && exp.Param.Value == "?" {
			reads = true
		}
		seen++
		return seen < firstNodes
	})
	return reads
}
