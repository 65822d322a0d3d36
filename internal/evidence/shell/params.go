package shell

import "mvdan.cc/sh/v3/syntax"

// shifted gives the positional parameters after a statement. A shift inside another statement leaves them unknown.
func (w *walker) shifted(s *syntax.Stmt, params variable) variable {
	if len(params.values) == 0 && !isCall(s.Cmd, "set") {
		return params
	}
	if call, ok := s.Cmd.(*syntax.CallExpr); ok && isCall(call, "shift") && len(call.Args) == 1 && !params.open {
		return variable{values: params.values[1:]}
	}
	syntax.Walk(s, func(node syntax.Node) bool {
		call, ok := node.(*syntax.CallExpr)
		if ok && (isCall(call, "shift") || isCall(call, "set") && len(call.Args) > 1 && call.Args[1].Lit() == "--") {
			params = variable{values: []string{substitution}, open: true}
		}
		_, defines := node.(*syntax.FuncDecl)
		w.work++
		return !defines
	})
	return params
}

func isCall(command syntax.Command, name string) bool {
	call, ok := command.(*syntax.CallExpr)
	return ok && len(call.Args) > 0 && call.Args[0].Lit() == name
}
