package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// TextOptions are the choices that only the text format has.
type TextOptions struct {
	Colour, Notes bool
}

// Text writes each finding with its line, its denied requests, its cause and its fix, and then a summary.
func Text(w io.Writer, result model.Result, opts TextOptions) error {
	p := newPage(w, opts.Colour)
	for _, f := range result.Findings {
		if f.Severity != model.Note || opts.Notes {
			p.finding(f)
		}
	}
	p.partlyChecked(result.Unchecked)
	p.unseen(result.Unseen, opts.Notes)
	p.summary(result.Summary, opts.Notes)
	return p.Flush()
}

func (p page) finding(f model.Finding) {
	colour := map[model.Severity]style{model.Error: red, model.Warning: yellow, model.Note: cyan}[f.Severity]
	fmt.Fprintln(p, p.paint(colour, fmt.Sprintf("%s[%s]", f.Severity, Visible(f.Rule))), proseHeadline(f))
	if f.Location.File != "" {
		fmt.Fprintln(p, " ", p.paint(faint, "┌"), Visible(f.Location.String()))
	}
	if excerpt := clipped(f.Location.Excerpt); excerpt != "" {
		fmt.Fprintf(p, "  %s   %s\n", p.paint(faint, "│"), Visible(excerpt))
	}
	for _, denied := range Denied(f.Denied) {
		p.field(deniedLabel(f.Severity), denied)
	}
	traceFields(f.Trace, p.field)
	p.field("cause", f.Cause)
	p.field("fix", f.Remedy)
	if !strings.HasPrefix(f.Location.File, f.Install) {
		p.field("in", f.Install)
	}
	fmt.Fprintln(p)
}

func (p page) summary(s model.Summary, notesShown bool) {
	colour := green
	if s.Errors > 0 {
		colour = red
	} else if s.Warnings > 0 {
		colour = yellow
	}
	found := p.paint(colour, Counted(s.Errors, "error")+", "+Counted(s.Warnings, "warning")) + ", " + Counted(s.Notes, "note")
	if s.Notes > 0 && !notesShown {
		found += " (--notes shows them)"
	}
	if s.Suppressed > 0 {
		found += fmt.Sprintf(", %d suppressed", s.Suppressed)
	}
	read := Counted(s.Objects, "object")
	if s.Installs > 1 {
		read += " in " + Counted(s.Installs, "install")
	}
	if s.Skipped > 0 {
		read += fmt.Sprintf(" (%s skipped as not Kubernetes)", Counted(s.Skipped, "document"))
	}
	fmt.Fprintf(p, "%s\n%s; %s, %s\n", found, read, Counted(s.Workloads, "workload"), needsKnown(s))
	p.sourceHint(s.SourceSummary)
	if rest := notChecked(s); rest != "" {
		fmt.Fprintln(p, p.paint(yellow, rest))
	}
}
