package shell

import (
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rbaclint/rbaclint/internal/model"
)

const namespaceFile = "/run/secrets/kubernetes.io/serviceaccount/namespace"

func (w *walker) call(c *syntax.CallExpr, f frame) result {
	var words []word
	for _, arg := range c.Args {
		for _, field := range w.fields(arg, f) {
			words = append(words, word{text: field})
		}
	}
	follow := func() result {
		for _, assignment := range c.Assigns {
			w.assign(assignment, len(words) > 0, f)
		}
		if len(words) > 0 {
			if called, ok := w.functions[words[0].text]; ok {
				return w.callFunction(called, words[1:], f)
			}
		}
		return w.run(words, f)
	}
	if len(c.Assigns) > 0 && len(words) > 0 && words[0].text != "read" {
		return w.subshell(follow)
	}
	return follow()
}

func (w *walker) callFunction(called function, args []word, f frame) (r result) {
	f.at, f.pinned, f.params = called.defined.at, called.defined.pinned, variable{values: texts(args)}
	f.shadowed = shadows{}
	defer f.shadowed.restore(w.scope)
	w.catch(leaveFunction, func() { r = w.statement(called.body, f) })
	if r.status != presumed {
		// It may have returned before its last statement.
		r.status = asked
	}
	return r
}

// run follows a program or a built-in, with its expanded arguments.
func (w *walker) run(words []word, f frame) result {
	if f.depth++; len(words) == 0 || !w.spend(len(words), f) {
		return result{}
	}
	program, args := baseName(words[0].text), texts(words[1:])
	if file := w.files[w.absolute(words[0].text)]; file != nil && strings.Contains(words[0].text, "/") {
		return w.runFile(file, words[1:], f)
	}
	if r, ok := w.builtin(program, args, f); ok {
		return r
	}
	if r, ok := w.wrapped(program, words[1:], f); ok {
		return r
	}
	switch program {
	case "kubectl":
		w.record(args, f)
		if slices.Contains(args, "get") || slices.Contains(args, "can-i") || slices.Contains(args, "diff") {
			return result{status: asked, stdout: model.Stream{Args: args}}
		}
		return result{stdout: model.Stream{Args: args}}
	case "sh", "bash", "ash", "dash", "ksh", "zsh":
		return w.shell(words[1:], f)
	case "grep", "egrep", "diff", "cmp":
		return result{status: asked}
	case "cat", "envsubst":
		return result{stdout: w.concatenate(args, f)}
	}
	w.unknownProgram(program, args, f)
	return result{}
}

func (w *walker) builtin(program string, args []string, f frame) (r result, ok bool) {
	switch program {
	case "true", ":":
		r.status = succeeds
	case "false":
		r.status = fails
	case "test":
		r.status = test(args)
	case "[":
		r.status = test(args[:max(0, len(args)-1)])
	case "echo":
		if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
			r.stdout.Text = strings.Join(args, " ")
		}
	case "which", "type":
		if r.status = asked; len(args) == 1 && isKubectl(args[0]) {
			r.stdout.Text = args[0]
		}
	case "cd":
		w.set("PWD", variable{values: []string{w.absolute(strings.Join(args, " "))}})
	case "read", "mapfile", "readarray", "getopts":
		for _, name := range args {
			w.setAtRunTime(name)
		}
		r.status = asked
	case "unset":
		for _, name := range args {
			w.set(name, variable{})
		}
	case "break", "continue":
		w.taken = leaveLoop
	case "exit", "return":
		if w.taken = leaveShell; len(args) > 0 && args[0] != "0" {
			w.taken = giveUp
		} else if program == "return" {
			w.taken = leaveFunction
		}
	default:
		return w.sourceBuiltin(program, args, f)
	}
	return r, true
}

// sourceBuiltin follows the built-ins that take shell source.
func (w *walker) sourceBuiltin(program string, args []string, f frame) (r result, ok bool) {
	if len(args) == 0 {
		return r, false
	}
	switch program {
	case "eval":
		r = w.script(word{text: strings.Join(args, " ")}, f)
	case "trap":
		f.conditional = true
		w.subshell(func() result { return w.script(word{text: args[0]}, f) })
	case ".", "source":
		if file := w.files[w.absolute(args[0])]; file != nil {
			w.catch(leaveFunction, func() { w.script(word{text: file.content, origin: file}, f) })
		}
	case "alias":
		if name, value, _ := strings.Cut(args[0], "="); mentionsKubectl(value) {
			w.script(word{text: fmt.Sprintf(`%s() { command %s "$@"; }`, name, value)}, f)
		}
	default:
		return r, false
	}
	return r, true
}

func (w *walker) concatenate(files []string, f frame) model.Stream {
	switch {
	case len(files) == 0:
		return f.stdin
	case len(files) > 1:
		return model.Stream{}
	case strings.HasSuffix(files[0], namespaceFile):
		return model.Stream{Text: OwnNamespace}
	}
	return w.read(files[0], f)
}

// unknownProgram may change the files that it is given, fetch credentials, or run kubectl in its own way.
func (w *walker) unknownProgram(program string, args []string, f frame) {
	if oneOf(program, "chmod", "chown", "ls", "printf", "curl", "wget", "apk", "apt", "apt-get", "yum", "dnf", "install", "hash") {
		return
	}
	for i, arg := range args {
		w.noteKubeconfig(arg)
		delete(w.written, w.absolute(arg))
		file := w.files[w.absolute(arg)]
		if isKubectl(arg) && i+1 < len(args) && !oneOf(program, "mv", "cp", "ln") || file != nil && mentionsKubectl(file.content) {
			w.problem(f, fmt.Sprintf("it is not known what %s does with %s", program, arg))
		}
	}
}

// noteKubeconfig takes a word that writes the default kubeconfig as setting KUBECONFIG.
func (w *walker) noteKubeconfig(arg string) {
	if strings.Contains(arg, ".kube/config") || oneOf(arg, "update-kubeconfig", "get-credentials") {
		w.setAtRunTime("KUBECONFIG")
	}
}
