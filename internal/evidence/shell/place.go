package shell

import (
	"strings"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// text is a string in a manifest.
type text struct {
	object  *manifest.Object
	path    manifest.Path
	content string
}

// word is one argument. It has an origin if it is a whole string of a manifest.
type word struct {
	text   string
	origin *text
}

func (w word) place() place {
	return place{in: w.origin}
}

func texts(words []word) []string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = w.text
	}
	return all
}

// place is a line of a text, counted from 1; 0 is the text as a whole.
type place struct {
	in   *text
	line int
}

// locate finds the line inside a literal block scalar. Any other style of string is located as a whole.
func (p place) locate() manifest.Location {
	rendered := *p.in.object
	rendered.Origin = nil
	at := rendered.Locate(p.in.path)
	lines := strings.Split(strings.TrimRight(p.in.content, " \t\n"), "\n")
	if p.line > 0 && p.line <= len(lines) && at.EndLine == at.Line+len(lines) && startsLiteralBlock(at) {
		indent := max(0, at.EndColumn-1-utf8.RuneCountInString(lines[len(lines)-1]))
		at.Excerpt = strings.Repeat(" ", indent) + lines[p.line-1]
		at.Line += p.line
		at.Column = 1 + len(at.Excerpt) - len(strings.TrimLeft(at.Excerpt, " \t"))
		at.EndLine, at.EndColumn = at.Line, 1+utf8.RuneCountInString(at.Excerpt)
	}
	if origin := p.in.object.Origin; origin != nil {
		return origin(p.in.path, at)
	}
	return at
}

func startsLiteralBlock(at manifest.Location) bool {
	header := []rune(at.Excerpt)
	return at.Column >= 1 && at.Column <= len(header) && header[at.Column-1] == '|'
}
