package shell

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// skipOptions drops the leading options. Those among valued take the next word too.
func skipOptions(words []word, valued ...string) []word {
	for len(words) > 0 && strings.HasPrefix(words[0].text, "-") {
		if oneOf(words[0].text, valued...) && len(words) > 1 {
			words = words[1:]
		}
		words = words[1:]
	}
	return words
}

// wrapped follows a program whose job is to run another.
func (w *walker) wrapped(program string, args []word, f frame) (result, bool) {
	switch program {
	case "command":
		if len(args) > 0 && oneOf(args[0].text, "-v", "-V") {
			return w.builtin("which", texts(args[1:]), f)
		}
		return w.run(skipOptions(args), f), true
	case "exec", "nohup", "time", "tini", "dumb-init", "busybox", "setsid", "stdbuf":
		return w.run(skipOptions(args), f), true
	case "nice", "watch":
		return w.run(skipOptions(args, "-n"), f), true
	case "timeout":
		rest := skipOptions(args, "-s", "-k", "--signal", "--kill-after")
		return w.run(rest[min(1, len(rest)):], f), true
	case "env":
		return w.subshell(func() result { return w.env(skipOptions(args, "-u"), f) }), true
	case "xargs":
		f.conditional, f.stdin = true, model.Stream{}
		return w.run(withItem(args), f), true
	}
	return result{}, false
}

func (w *walker) env(args []word, f frame) result {
	for ; len(args) > 0; args = args[1:] {
		name, value, assigns := strings.Cut(args[0].text, "=")
		if !assigns {
			break
		}
		w.set(name, variable{values: []string{value}, exported: true})
	}
	return w.run(args, f)
}

// withItem gives the command that xargs runs for one item of its input.
func withItem(args []word) []word {
	command := slices.Clone(skipOptions(args, "-I", "-n", "-L", "-P", "-d", "-s", "-a", "-E"))
	mark := ""
	for i, option := range args[:len(args)-len(command)] {
		switch {
		case option.text == "-I" && i+1 < len(args):
			mark = args[i+1].text
		case strings.HasPrefix(option.text, "-I"):
			mark = option.text[len("-I"):]
		case option.text == "-i" || option.text == "--replace":
			mark = "{}"
		}
	}
	if mark == "" {
		return append(command, word{text: substitution})
	}
	for i := range command {
		command[i].text = strings.Replace(command[i].text, mark, substitution, maxName)
	}
	return command
}

// shell follows `sh -c SOURCE`, `sh FILE`, and `sh` with its source on standard input.
func (w *walker) shell(args []word, f frame) result {
	inline := false
	for len(args) > 0 && strings.IndexAny(args[0].text, "-+") == 0 {
		option := args[0].text
		args = args[1:]
		if short := !strings.HasPrefix(option, "--"); short {
			inline = inline || strings.Contains(option, "c")
			if strings.ContainsAny(option, "oO") && len(args) > 0 {
				args = args[1:]
			}
		}
	}
	switch {
	case len(args) == 0:
		source := word{text: f.stdin.Text}
		f.stdin = model.Stream{}
		return w.newShell(source, nil, f)
	case inline:
		return w.newShell(args[0], args[min(2, len(args)):], f)
	}
	if file := w.files[w.absolute(args[0].text)]; file != nil {
		return w.newShell(word{text: file.content, origin: file}, args[1:], f)
	}
	return w.newShell(word{text: w.read(args[0].text, f).Text}, args[1:], f)
}

// runFile follows a mounted file that is run as a program.
func (w *walker) runFile(file *text, args []word, f frame) result {
	first, _, _ := strings.Cut(file.content, "\n")
	if strings.HasPrefix(first, "#!") && !slices.ContainsFunc(strings.Fields(first), func(field string) bool { return strings.HasSuffix(field, "sh") }) {
		if mentionsKubectl(file.content) {
			w.problem(frame{at: place{in: file, line: 1}}, "it is not a shell script")
		}
		return result{}
	}
	return w.newShell(word{text: file.content, origin: file}, args, f)
}
