package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// GitHub writes one workflow command a finding, which GitHub Actions shows as an annotation, and then the totals.
func GitHub(w io.Writer, run Run) error {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	for _, f := range run.Result.Findings {
		command := string(f.Severity)
		if f.Severity == model.Note {
			command = "notice"
		}
		fmt.Fprintf(out, "::%s ", command)
		if f.Location.File != "" {
			fmt.Fprintf(out, "file=%s,%s", property.Replace(Visible(checkoutPath(f.Location.File))), githubRange(f.Location))
		}
		fmt.Fprintf(out, "title=%s::%s\n", property.Replace(Visible("rbaclint "+f.Rule)), message.Replace(prose(f)))
	}
	fmt.Fprintln(out, "rbaclint: "+proseTotals(run.Result.Summary))
	return out.Flush()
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
