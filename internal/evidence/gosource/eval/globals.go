package eval

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
)

// declare notes a package's functions, and gives what initialises the package.
func (m *Machine) declare(pkg *program.Package) func() {
	var inits []*types.Func
	for _, file := range pkg.Syntax {
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || function.Body == nil {
				continue
			}
			if object, ok := pkg.Info.Defs[function.Name].(*types.Func); ok {
				m.bodies[object] = &body{pkg: pkg, info: pkg.Info, block: function.Body, signature: object.Signature(), name: shortName(object)}
				if function.Name.Name == "init" && function.Recv == nil {
					inits = append(inits, object)
				}
			}
		}
	}
	for _, initializer := range pkg.Info.InitOrder {
		for _, variable := range initializer.Lhs {
			m.initializer[variable] = initializer
		}
	}
	return func() {
		for _, initializer := range pkg.Info.InitOrder {
			m.initialize(pkg, initializer)
		}
		for _, function := range inits {
			m.RunAsMain(Just(&Func{Object: function}))
		}
	}
}

func (m *Machine) initialize(pkg *program.Package, initializer *types.Initializer) {
	if m.initialized[initializer] {
		return
	}
	m.initialized[initializer] = true
	m.atPackageLevel(pkg, pkg.Info, func() {
		for i, value := range m.values([]ast.Expr{initializer.Rhs}, len(initializer.Lhs)) {
			cell := m.Global(initializer.Lhs[i])
			if cell.value = m.copied(value, 0); isSetByLinker(initializer.Lhs[i]) && m.frame.info.Types[initializer.Rhs].Value != nil {
				m.forgetCell(cell, map[Atom]bool{})
			}
		}
	})
}

func (m *Machine) atPackageLevel(pkg *program.Package, info *types.Info, run func()) {
	path, caller, clock := m.path, m.frame, m.clock
	m.path, m.frame = Path{When: logic.True}, &frame{body: &body{pkg: pkg, info: info, name: "init"}, scope: &scope{}}
	run()
	m.path, m.frame, m.clock = path, caller, max(clock, m.clock)
}

// Global gives a package's variable.
func (m *Machine) Global(variable *types.Var) *Cell {
	if cell := m.globals[variable]; cell != nil {
		return cell
	}
	cell := &Cell{Type: variable.Type()}
	m.globals[variable] = cell
	pkg := m.Program.PackageOf(variable)
	if pkg != nil && pkg.Followed {
		cell.value = m.zero(cell.Type, 0)
		if initializer := m.initializer[variable]; initializer != nil {
			m.initialize(pkg, initializer)
		}
		if isSetByLinker(variable) && m.initializer[variable] == nil {
			m.forgetCell(cell, map[Atom]bool{})
		}
		return cell
	}
	cell.value = m.unknown(cell.Type, nil, 0)
	if variable.Pkg() != nil && variable.Pkg().Path() == "os" && variable.Name() == "Args" {
		cell.value = m.Words()
	}
	if value, info := m.Program.Initializer(variable); value != nil {
		m.atPackageLevel(pkg, info, func() { cell.value = m.expr(value) })
	}
	return cell
}

// isSetByLinker guesses at the strings that a build sets with -ldflags -X.
func isSetByLinker(variable *types.Var) bool {
	name := strings.ToLower(variable.Name())
	named := func(part string) bool { return strings.Contains(name, part) }
	return variable.Type() == types.Typ[types.String] && !named("api") && !named("group") &&
		slices.ContainsFunc([]string{"version", "build", "commit", "edition", "release"}, named)
}
