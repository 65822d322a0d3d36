package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// style is the parameters of an ANSI colour sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	cyan   style = "1;36"
)

// page writes text for people. Whatever came from the user's files goes through Visible.
type page struct {
	*bufio.Writer
	colour bool
}

func newPage(w io.Writer, colour bool) page {
	return page{bufio.NewWriter(w), colour}
}

func (p page) paint(s style, text string) string {
	if !p.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// field writes an indented "label: text" line, unless the text is empty.
func (p page) field(label, text string) {
	if text != "" {
		fmt.Fprintf(p, "  %s %s\n", p.paint(bold, fmt.Sprintf("%-6s", label+":")), Visible(text))
	}
}

// deniedLabel keeps "will" for what the input proves.
func deniedLabel(severity model.Severity) string {
	if severity == model.Error {
		return "will be denied"
	}
	return "would be denied"
}

// Counted gives "1 error" or "2 errors".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// clipped keeps a long line, such as a whole script, to the width of a screen.
func clipped(line string) string {
	const width = 140
	if runes := []rune(strings.TrimSpace(line)); len(runes) > width {
		return string(runes[:width]) + "…"
	}
	return strings.TrimSpace(line)
}
