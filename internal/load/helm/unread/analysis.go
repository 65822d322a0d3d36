package unread

import (
	"maps"
	"path"
	"slices"
	"text/template/parse"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// maxCalls bounds the walks of named templates. Past it, their arguments count as read whole.
const maxCalls = 200_000

// analysis finds the values that templates read, by walking every branch with shapes in place of data. Where it loses
// track of a value it counts all of it as read, so it may miss an unread key but does not invent one.
type analysis struct {
	*program
	shapeTable
	reads *reads
	// writesRBAC is set once the walk has passed text of a role, a binding or a ServiceAccount.
	writesRBAC bool
	// computesKeys is set if .Values itself is indexed by a key that is only known at run time.
	computesKeys bool

	walked map[call]bool
	active map[*parse.Tree]bool
	used   map[*shape]bool
	// literals has the parsed strings that tpl was given.
	literals map[string][]*parse.Tree
}

type call struct {
	tree *parse.Tree
	dot  string
}

// frame is the dot and the variables of a block.
type frame struct {
	dot       shapes
	variables map[string]*shapes
}

func (f frame) nested() frame {
	return frame{f.dot, maps.Clone(f.variables)}
}

func newAnalysis(p *program) *analysis {
	return &analysis{
		program: p, shapeTable: shapeTable{}, reads: &reads{},
		walked: map[call]bool{}, active: map[*parse.Tree]bool{}, used: map[*shape]bool{},
		literals: map[string][]*parse.Tree{},
	}
}

// file walks one template file of a chart.
func (a *analysis) file(s *scope, name string) {
	if !chartdata.IsPartial(name) {
		a.enter(a.definitions[path.Join(s.dir, name)], a.context(s))
	}
}

// context is the dot that Helm gives a chart's templates.
func (a *analysis) context(s *scope) shapes {
	subcharts := map[string]shapes{}
	for _, sub := range s.subcharts {
		subcharts[path.Base(sub.dir)] = a.context(sub)
	}
	return a.intern(shape{fields: map[string]shapes{
		"Values":    a.intern(shape{value: a.reads.child(s.prefix...)}),
		"Subcharts": a.intern(shape{fields: subcharts}),
		"Template":  a.intern(shape{fields: map[string]shapes{"BasePath": a.intern(shape{text: s.dir + "/templates"})}}),
	}})
}

func (a *analysis) use(set shapes) {
	useWhole(set, a.used)
}

func (a *analysis) enter(trees []*parse.Tree, dot shapes) {
	id := dot.id()
	for _, tree := range trees {
		switch {
		case a.walked[call{tree, id}]:
		case a.active[tree] || len(a.walked) > maxCalls: // A recursion that digs ever deeper.
			a.use(dot)
		default:
			a.walked[call{tree, id}], a.active[tree] = true, true
			root := dot
			a.list(tree.Root, frame{dot, map[string]*shapes{"$": &root}})
			a.active[tree] = false
		}
	}
}

func (a *analysis) list(list *parse.ListNode, f frame) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			a.notice(string(node.Text))
		case *parse.ActionNode:
			if result := a.pipeline(node.Pipe, f); len(node.Pipe.Decl) == 0 {
				a.use(result)
			}
		case *parse.TemplateNode:
			a.enter(a.definitions[node.Name], a.pipeline(node.Pipe, f))
		default:
			if branch := chartdata.BranchOf(node); branch != nil {
				a.branch(branch, f.nested())
			}
		}
	}
}

func (a *analysis) notice(text string) {
	a.writesRBAC = a.writesRBAC || chartdata.WritesRBAC(text)
}

func (a *analysis) branch(node *parse.BranchNode, outer frame) {
	result := a.pipeline(node.Pipe, outer)
	body := outer.nested()
	switch node.NodeType {
	case parse.NodeWith:
		body.dot = result
	case parse.NodeRange:
		body.dot = a.field(result, anyKey)
		for i, variable := range node.Pipe.Decl {
			bound := a.unknown()
			if i == len(node.Pipe.Decl)-1 {
				bound = body.dot
			}
			body.variables[variable.Ident[0]] = &bound
		}
		if assigns(node.List) {
			a.list(node.List, body.nested()) // The next turn sees what this one assigns.
		}
	}
	a.list(node.List, body)
	a.list(node.ElseList, outer)
}

// assigns looks at a loop's own actions, and not into inner loops, which would make the repeats multiply.
func assigns(list *parse.ListNode) bool {
	return list != nil && slices.ContainsFunc(list.Nodes, func(node parse.Node) bool {
		if branch := chartdata.BranchOf(node); branch != nil && branch.NodeType != parse.NodeRange {
			return assigns(branch.List) || assigns(branch.ElseList)
		}
		action, ok := node.(*parse.ActionNode)
		return ok && action.Pipe.IsAssign
	})
}

func (a *analysis) pipeline(pipe *parse.PipeNode, f frame) (result shapes) {
	if pipe == nil {
		return nil
	}
	for i, command := range pipe.Cmds {
		var args []shapes
		for _, arg := range command.Args[1:] {
			args = append(args, a.operand(arg, f))
		}
		if i > 0 {
			args = append(args, result)
		}
		result = a.command(command, args, f)
	}
	for _, variable := range pipe.Decl {
		if known := f.variables[variable.Ident[0]]; pipe.IsAssign && known != nil {
			*known = a.widen(union(*known, result))
		} else {
			bound := result
			f.variables[variable.Ident[0]] = &bound
		}
	}
	return result
}

// maxShapes keeps a variable that is assigned again and again from growing without end.
const maxShapes = 64

func (a *analysis) widen(set shapes) shapes {
	if len(set) <= maxShapes {
		return set
	}
	a.use(set)
	return a.unknown()
}

func (a *analysis) command(command *parse.CommandNode, args []shapes, f frame) shapes {
	if function, ok := command.Args[0].(*parse.IdentifierNode); ok {
		return a.function(function.Ident, args, command)
	}
	a.use(union(args...)) // A method's, such as .Files.Get.
	return a.operand(command.Args[0], f)
}

func (a *analysis) operand(node parse.Node, f frame) shapes {
	switch node := node.(type) {
	case *parse.DotNode:
		return f.dot
	case *parse.FieldNode:
		return a.fields(f.dot, node.Ident)
	case *parse.ChainNode:
		return a.fields(a.operand(node.Node, f), node.Field)
	case *parse.VariableNode:
		if known := f.variables[node.Ident[0]]; known != nil {
			return a.fields(*known, node.Ident[1:])
		}
	case *parse.PipeNode:
		return a.pipeline(node, f)
	case *parse.NumberNode:
		return a.intern(shape{text: node.Text})
	case *parse.StringNode:
		a.notice(node.Text)
		return a.intern(shape{text: node.Text})
	}
	return a.unknown()
}

func (a *analysis) fields(set shapes, keys []string) shapes {
	for _, key := range keys {
		switch key { // .Values has these methods.
		case "AsMap":
		case "YAML", "Table", "PathValue":
			a.use(set)
			set = a.unknown()
		default:
			set = a.field(set, key)
		}
	}
	return set
}
