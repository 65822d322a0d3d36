package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rbaclint/rbaclint/internal/model"
)

func (w *walker) redirectedInput(redirects []*syntax.Redirect, f frame) model.Stream {
	input := f.stdin
	for _, r := range redirects {
		switch r.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			input = model.Stream{Text: w.hereDocument(r, f)}
		case syntax.WordHdoc:
			input = model.Stream{}
			input.Text, _ = w.joined(r.Word, f)
		case syntax.RdrIn:
			name, _ := w.joined(r.Word, f)
			input = w.read(name, f)
		}
	}
	return input
}

func (w *walker) hereDocument(r *syntax.Redirect, f frame) string {
	if r.Hdoc == nil {
		return ""
	}
	body := r.Hdoc.Lit()
	if delimiter := r.Word.Lit(); delimiter != "" && !strings.Contains(delimiter, `\`) {
		body = strings.Join(w.expand(r.Hdoc, hereDocument, f).fields, " ")
	}
	if w.work += len(body); r.Op == syntax.Hdoc {
		return body
	}
	var out strings.Builder
	for line := range strings.Lines(body) {
		out.WriteString(strings.TrimLeft(line, "\t"))
	}
	return out.String()
}

// redirectOutput notes a file that is written, and returns what is left on standard output.
func (w *walker) redirectOutput(redirects []*syntax.Redirect, output model.Stream, f frame) model.Stream {
	for _, r := range redirects {
		if r.N != nil && r.N.Value != "1" || !slices.Contains([]syntax.RedirOperator{syntax.RdrOut, syntax.AppOut, syntax.RdrAll}, r.Op) {
			continue
		}
		name, _ := w.joined(r.Word, f)
		w.noteKubeconfig(name)
		_, rewritten := w.written[w.absolute(name)]
		if r.Op == syntax.AppOut || rewritten && f.conditional || name == "/dev/null" {
			output = model.Stream{}
		}
		w.written[w.absolute(name)], output = output, model.Stream{}
	}
	return output
}
