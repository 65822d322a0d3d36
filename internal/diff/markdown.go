package diff

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/report"
)

// These keep a comment short, and within the 65,536 characters that GitHub takes.
const (
	maxEntries  = 15
	maxLines    = 4
	maxNotes    = 5
	maxCodeSize = 240
)

// Markdown writes the result as a comment for a pull request. All that comes from the input stands in code spans, where
// nothing is a link, a mention or HTML.
func (r Result) Markdown(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "### RBAC: %s\n", r.headline())
	var notes []string
	for _, install := range r.Unchecked {
		notes = append(notes, install.Install+": "+install.Reason)
	}
	notes = append(notes, r.NotCompared...)
	entries := slices.Concat(r.entries(r.Changes), r.entries(r.Roles))
	if len(entries)+len(notes) > 0 {
		fmt.Fprintln(out)
	}
	for _, e := range entries[:min(len(entries), maxEntries)] {
		fmt.Fprintf(out, "- **%s** by %s\n", e.change, code(e.subject))
		lines := e.permissions()
		for _, line := range lines[:min(len(lines), maxLines)] {
			fmt.Fprintf(out, "  - %s\n", code(line))
		}
		writeMore(out, "  ", len(lines)-maxLines)
		for _, f := range e.fields() {
			if f.text == e.needs || f.text == e.risks {
				f.label = "**" + f.label + "**"
			}
			fmt.Fprintf(out, "  - %s: %s\n", f.label, code(f.text))
		}
	}
	writeMore(out, "", len(entries)-maxEntries)
	for _, note := range notes[:min(len(notes), maxNotes)] {
		fmt.Fprintf(out, "- **not compared**: %s\n", code(note))
	}
	writeMore(out, "", len(notes)-maxNotes)
	return out.Flush()
}

func writeMore(out io.Writer, indent string, more int) {
	if more > 0 {
		fmt.Fprintf(out, "%s- and %d more, which `-o text` lists\n", indent, more)
	}
}

// code makes a code span. It also spells out the characters of links, HTML and tables, for viewers that know less of
// Markdown than GitHub does.
func code(text string) string {
	var span strings.Builder
	for _, r := range report.Visible(text) {
		if span.Len() >= maxCodeSize {
			span.WriteString("…")
			break
		}
		switch r {
		case '`':
			span.WriteByte('\'')
		case '<', '>', '|', '[', ']':
			fmt.Fprintf(&span, `\x%02x`, r)
		default:
			span.WriteRune(r)
		}
	}
	return "`" + span.String() + "`"
}
