package eval

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
)

// Library knows what the functions without a body do.
type Library interface {
	// Call gives a call's results, or false for a function that it does not know. Results that it leaves out are unknown.
	Call(*Call) ([]Value, bool)
	// Field gives a field of an unknown struct, or nil.
	Field(*Record, *types.Var) Value
	// Requests counts the calls so far that matter to it. Functions that add to it are skipped less readily.
	Requests() int
}

// Machine runs one program.
type Machine struct {
	Program *program.Program
	// Skipped has the calls that were not followed because a limit was reached, with the reason for each.
	Skipped map[token.Pos]string

	ctx     context.Context
	library Library
	space   *logic.Space
	inputs  []*Input
	tests   []Test
	passes  map[Test]*logic.Cond
	// changedVariables are the environment variables that the program sets itself.
	changedVariables map[string]bool

	path  Path
	frame *frame
	// clock orders the making of cells and the start of branches.
	clock int
	steps int
	// callbackStart is the time at which the running callback began; it is zero while main runs.
	callbackStart int
	mainEnd       int
	dispatching   int
	callbacks     []*callback
	queued        map[callbackKey]bool
	// secondRound is true while the callbacks run again, and passedGuards has the tests that were ever false.
	secondRound  bool
	passedGuards map[*ast.IfStmt]bool

	bodies      map[*types.Func]*body
	literals    map[*ast.FuncLit]*body
	globals     map[*types.Var]*Cell
	initialized map[*types.Initializer]bool
	initializer map[*types.Var]*types.Initializer
	members     map[memberKey]member
	fieldValues map[*types.Var]Value
	reflected   []Value
	made        []types.Type
	isMade      map[*types.TypeName]bool
}

const (
	maxSteps      = 60_000_000
	maxConditions = 3_000_000
	maxDepth      = 120
)

// New makes a machine.
func New(ctx context.Context, loaded *program.Program) *Machine {
	return &Machine{
		Program: loaded, Skipped: map[token.Pos]string{}, ctx: ctx,
		space: logic.NewSpace(), passes: map[Test]*logic.Cond{}, changedVariables: map[string]bool{},
		path: Path{When: logic.True}, frame: &frame{}, clock: 1, queued: map[callbackKey]bool{}, passedGuards: map[*ast.IfStmt]bool{},
		bodies: map[*types.Func]*body{}, literals: map[*ast.FuncLit]*body{},
		globals: map[*types.Var]*Cell{}, initialized: map[*types.Initializer]bool{}, initializer: map[*types.Var]*types.Initializer{},
		members: map[memberKey]member{}, fieldValues: map[*types.Var]Value{}, isMade: map[*types.TypeName]bool{},
	}
}

// Run initialises a main package and what it imports, runs main, and then the callbacks.
// It returns false if it had to stop before the end.
func (m *Machine) Run(main *program.Package, library Library) bool {
	m.library = library
	var inits []func()
	for _, pkg := range main.Closure() {
		if pkg.Followed {
			inits = append(inits, m.declare(pkg))
		}
	}
	for _, initialize := range inits {
		initialize()
	}
	if function, ok := main.Types.Scope().Lookup("main").(*types.Func); ok {
		m.RunAsMain(Just(&Func{Object: function}))
	}
	m.runCallbacks()
	return m.steps < maxSteps
}

// spend counts work, and tells whether there is room for more.
func (m *Machine) spend(steps int) bool {
	const checkEvery = 1 << 16
	if (m.steps+steps)/checkEvery != m.steps/checkEvery && (m.ctx.Err() != nil || m.space.Size() > maxConditions) {
		m.steps = maxSteps
	}
	m.steps += steps
	return m.steps < maxSteps
}

func (m *Machine) isFollowed(object types.Object) bool {
	pkg := m.Program.PackageOf(object)
	return pkg != nil && pkg.Followed && !pkg.Generated
}

// noteMade remembers the program's struct types that have values, for calls on interface values that are unknown.
func (m *Machine) noteMade(typ types.Type) {
	if named, ok := types.Unalias(typ).(*types.Named); ok && named.NumMethods() > 0 && !m.isMade[named.Obj()] {
		m.isMade[named.Obj()] = true
		if m.isFollowed(named.Obj()) {
			m.made = append(m.made, types.NewPointer(named))
		}
	}
}

func shortName(function *types.Func) string {
	receiver := function.Signature().Recv()
	if receiver == nil {
		return function.Name()
	}
	_, name := NameOf(receiver.Type())
	if isPointer(receiver.Type()) {
		name = "(*" + name + ")"
	}
	return name + "." + function.Name()
}
