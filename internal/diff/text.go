package diff

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/report"
)

// Text writes the result for a terminal.
func (r Result) Text(w io.Writer, colour bool) error {
	out := bufio.NewWriter(w)
	for _, e := range slices.Concat(r.entries(r.Changes), r.entries(r.Roles)) {
		word, sign, paint := e.change, "+", "\x1b[1;32m"
		if e.change == engine.Lost {
			sign, paint = "-", "\x1b[1;31m"
		}
		if colour {
			word = paint + word + "\x1b[0m"
		}
		fmt.Fprintf(out, "%s by %s\n", word, report.Visible(e.subject))
		for _, line := range e.permissions() {
			fmt.Fprintf(out, "  %s %s\n", sign, report.Visible(line))
		}
		for _, f := range e.fields() {
			fmt.Fprintf(out, "  %s: %s\n", f.label, report.Visible(f.text))
		}
		fmt.Fprintln(out)
	}
	for _, line := range r.NotCompared {
		fmt.Fprintf(out, "not compared: %s\n\n", report.Visible(line))
	}
	fmt.Fprintln(out, r.headline())
	return out.Flush()
}
