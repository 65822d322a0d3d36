package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// GitHub writes one workflow command for each place of a finding, which GitHub Actions shows as an annotation, and
// then the totals. GitHub shows few annotations of a step, so notes are left out unless the run asks for them.
func GitHub(w io.Writer, run Run) error {
	out := bufio.NewWriter(w)
	for _, f := range run.Result.Findings {
		command := string(f.Severity)
		if f.Severity == model.Note {
			if !run.Notes {
				continue
			}
			command = "notice"
		}
		githubCommand(out, command, f.Location, f.Rule, prose(f))
		// A pull request may touch the role and not the code.
		if len(f.Related) > 0 {
			f.From = f.Location.String()
			githubCommand(out, command, f.Related[0].Location, f.Rule, prose(f))
		}
	}
	for _, install := range run.Result.Unchecked {
		githubCommand(out, "warning", manifest.Location{}, "unchecked", visibleLines(UncheckedText(install)))
	}
	fmt.Fprintln(out, "rbaclint: "+proseTotals(run.Result.Summary))
	return out.Flush()
}

func githubCommand(out io.Writer, command string, at manifest.Location, title, text string) {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	fmt.Fprintf(out, "::%s ", command)
	if at.File != "" {
		fmt.Fprintf(out, "file=%s,%s", property.Replace(Visible(checkoutPath(at.File))), githubRange(at))
	}
	fmt.Fprintf(out, "title=%s::%s\n", property.Replace(Visible("rbaclint "+title)), message.Replace(text))
}

// visibleLines is Visible for a text whose line breaks should stay.
func visibleLines(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = Visible(line)
	}
	return strings.Join(lines, "\n")
}

// githubRange gives columns only within one line: GitHub rejects them otherwise.
func githubRange(at manifest.Location) string {
	switch {
	case at.Line < 1:
		return ""
	case at.EndLine > at.Line:
		return fmt.Sprintf("line=%d,endLine=%d,", at.Line, at.EndLine)
	case at.Column < 1:
		return fmt.Sprintf("line=%d,", at.Line)
	case at.EndColumn <= at.Column:
		return fmt.Sprintf("line=%d,col=%d,", at.Line, at.Column)
	}
	return fmt.Sprintf("line=%d,col=%d,endColumn=%d,", at.Line, at.Column, at.EndColumn)
}
