package shell

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rbaclint/rbaclint/internal/model"
)

// The bounds on the work for one command line. docs/kubectl.md states them.
const (
	maxScript   = 256 << 10
	maxBrackets = 10_000
	maxName     = 256
	maxDepth    = 100
	maxCommands = 500
	// maxWork counts bytes parsed and expanded, and stepCost for each statement.
	maxWork  = 8 << 20
	stepCost = 200
)

// walker follows a script as a shell would, without running anything.
type walker struct {
	*scope
	files map[string]*text
	// written has the files that the script itself makes.
	written map[string]model.Stream
	openEnv bool
	found   []model.Command
	work    int
	stopped bool
	// uncertain is the widest jump that may have been taken: what it would skip is conditional.
	// taken is the jump that has been.
	uncertain, taken jump
}

// frame is what a statement inherits from those around it.
type frame struct {
	at place
	// pinned keeps at, for text that the script put together itself.
	pinned                 bool
	conditional, tolerated bool
	params                 variable
	stdin                  model.Stream
	depth                  int
	// shadowed is nil outside a function.
	shadowed shadows
}

func newWalker(c container) *walker {
	w := &walker{scope: newScope(), files: maps.Clone(c.files), written: map[string]model.Stream{}, openEnv: c.env.open}
	w.variables["HOSTNAME"] = variable{values: []string{placeholder("HOSTNAME")}, exported: true}
	w.variables["PWD"] = variable{values: []string{cmp.Or(c.WorkingDir, "/")}, exported: true}
	w.variables[ownNamespaceVariable] = variable{values: []string{OwnNamespace}, exported: true}
	for name, value := range c.env.values {
		w.variables[name] = variable{values: []string{value}, exported: true}
	}
	return w
}

// spend reports whether the walk may go on.
func (w *walker) spend(work int, f frame) bool {
	w.work += work
	if !w.stopped && (w.work > maxWork || f.depth > maxDepth || len(w.found) >= maxCommands) {
		w.problem(f, "it is too long or too deeply nested to follow to its end")
		w.stopped = true
	}
	return !w.stopped
}

func (w *walker) problem(f frame, why string) {
	w.found = append(w.found, model.Command{Problem: why, Location: f.at.locate()})
}

// script follows shell source in the current scope.
func (w *walker) script(source word, f frame) result {
	if f.pinned = source.origin == nil; !f.pinned {
		f.at = source.place()
	}
	if !w.spend(len(source.text), f) {
		return result{}
	}
	// The parser recurses at each bracket.
	brackets := strings.Count(source.text, "(") + strings.Count(source.text, "{") + strings.Count(source.text, "[")
	if len(source.text) > maxScript || brackets > maxBrackets {
		w.problem(f, "it is too long to read")
		return result{}
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(source.text), "")
	if err != nil {
		if mentionsKubectl(source.text) {
			w.problem(f, fmt.Sprintf("it cannot be parsed as shell: %v", err))
		}
		return result{}
	}
	return w.statements(file.Stmts, f)
}

func (w *walker) record(args []string, f frame) {
	command := model.Command{Args: args, Level: model.Required, Env: map[string]string{}, Inputs: map[string]model.Stream{}, Location: f.at.locate()}
	if f.tolerated {
		command.Level = model.Optional
	} else if f.conditional || w.uncertain != noJump {
		command.Level = model.Likely
	}
	for _, name := range []string{"KUBECONFIG", "POD_NAMESPACE"} {
		if v := w.variables[name]; v.exported {
			command.Env[name] = v.text()
		}
	}
	for _, arg := range args {
		name := strings.TrimPrefix(strings.TrimPrefix(arg, "--filename="), "-f=")
		if input := w.read(name, f); input.Text != "" || input.Args != nil {
			command.Inputs[name] = input
			w.work += len(input.Text)
		}
	}
	if w.spend(len(f.at.in.content)/16, f) {
		w.found = append(w.found, command)
	}
}

// read gives what is known of a file, or of standard input for "-".
func (w *walker) read(name string, f frame) model.Stream {
	if name == "-" || name == "/dev/stdin" {
		return f.stdin
	}
	if file := w.files[w.absolute(name)]; file != nil {
		return model.Stream{Text: file.content}
	}
	return w.written[w.absolute(name)]
}

func (w *walker) absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(w.variables["PWD"].text(), name)
}
