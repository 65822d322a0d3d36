package manifest

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// maxExcerpt is the longest line that is kept as an excerpt, in bytes.
const maxExcerpt = 4096

// source is the text that a parser is given. It turns the parser's positions into those of the file.
type source struct {
	text   string
	isYAML bool
	lines  []sourceLine
	// breaks are the offsets at which the parser starts a line. Unlike an editor, YAML also does after U+0085, U+2028
	// and U+2029.
	breaks []int32
	// characters caches where each character starts, for the lines that are not ASCII.
	characters map[int][]int32
}

type sourceLine struct {
	start, end, number int32
	// fileStart is start in the whole file.
	fileStart int32
	ascii     bool
}

// newSource returns the document without the given cuts, which are whole lines, in order.
func newSource(doc document, cuts []cut, isYAML bool) *source {
	size, lines := len(doc.text), 1+bytes.Count(doc.text, []byte("\n"))
	for _, c := range cuts {
		size, lines = size-(c.end-c.start), lines-c.lines
	}
	var text strings.Builder
	text.Grow(size)
	s := &source{isYAML: isYAML, lines: make([]sourceLine, 0, lines), breaks: make([]int32, 0, lines)}
	from, number := 0, doc.line
	for _, c := range append(slices.Clip(cuts), cut{start: len(doc.text), end: len(doc.text)}) {
		for line := range bytes.Lines(doc.text[from:c.start]) {
			s.addLine(line, text.Len(), doc.offset+from, number)
			text.Write(line)
			from += len(line)
			number++
		}
		from, number = c.end, number+c.lines
	}
	s.text = text.String()
	return s
}

func (s *source) addLine(line []byte, start, fileStart, number int) {
	var bits byte
	for _, c := range line {
		bits |= c
	}
	end := start + len(bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r")))
	s.lines = append(s.lines, sourceLine{
		start: int32(start), end: int32(end), number: int32(number),
		fileStart: int32(fileStart), ascii: bits < utf8.RuneSelf,
	})
	s.breaks = append(s.breaks, int32(start))
	if bits >= utf8.RuneSelf && s.isYAML {
		for at, r := range string(line) {
			if isUnicodeBreak(r) {
				s.breaks = append(s.breaks, int32(start+at+utf8.RuneLen(r)))
			}
		}
	}
}

func isUnicodeBreak(r rune) bool {
	return r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// lineAt returns the index of the line that holds offset. The guess saves most searches.
func (s *source) lineAt(offset, guess int) int {
	if guess >= 0 && guess < len(s.lines) && int(s.lines[guess].start) <= offset && offset <= int(s.lines[guess].end) {
		return guess
	}
	return sort.Search(len(s.lines), func(i int) bool { return int(s.lines[i].start) > offset }) - 1
}

// column counts the characters of a line that stand before offset.
func (s *source) column(line, offset int) int {
	if s.lines[line].ascii {
		return offset - int(s.lines[line].start)
	}
	column, _ := slices.BinarySearch(s.characterOffsets(line), int32(offset))
	return column
}

func (s *source) characterOffsets(line int) []int32 {
	offsets, ok := s.characters[line]
	if !ok {
		bounds := s.lines[line]
		for at := range s.text[bounds.start:bounds.end] {
			offsets = append(offsets, bounds.start+int32(at))
		}
		offsets = append(offsets, bounds.end)
		if s.characters == nil {
			s.characters = map[int][]int32{}
		}
		s.characters[line] = offsets
	}
	return offsets
}

// offset turns a parser's line and column, which count from 1, into an offset in the text.
func (s *source) offset(parserLine, parserColumn int) int {
	if parserLine > len(s.breaks) {
		return int(s.lines[len(s.lines)-1].end)
	}
	start := int(s.breaks[max(parserLine, 1)-1])
	line := s.lineAt(start, parserLine-1)
	if s.lines[line].ascii {
		return min(start+parserColumn-1, int(s.lines[line].end))
	}
	offsets := s.characterOffsets(line)
	return int(offsets[min(s.column(line, start)+parserColumn-1, len(offsets)-1)])
}

func (s *source) errorAt(node *yaml.Node, cause string) *Error {
	return s.errorAtOffset(s.offset(node.Line, node.Column), cause)
}

func (s *source) errorAtOffset(offset int, cause string) *Error {
	return &Error{Line: int(s.lines[s.lineAt(offset, 0)].number), Cause: cause}
}

// start returns the offset of a node. A scalar's or flow collection's anchor and tag are passed over.
func (s *source) start(node *yaml.Node) int {
	at := s.offset(node.Line, node.Column)
	if node.Anchor == "" && node.Style&yaml.TaggedStyle == 0 || isEmpty(node) {
		return at
	}
	for at < len(s.text) && strings.IndexByte("&!#", s.text[at]) >= 0 {
		stops := " \t\r\n"
		if s.text[at] == '#' {
			stops = "\n"
		}
		for at < len(s.text) && strings.IndexByte(stops, s.text[at]) < 0 {
			at++
		}
		for at < len(s.text) && isSpace(s.text[at]) {
			at++
		}
	}
	return at
}

// end returns the offset after a scalar or alias that begins at start. The parser does not record it.
// For a collection it is the end of the first line.
func (s *source) end(node *yaml.Node, start int) int {
	switch {
	case node.Kind == yaml.AliasNode:
		return min(start+len("*")+len(node.Value), len(s.text))
	case node.Kind != yaml.ScalarNode:
		if end := int(s.lines[s.lineAt(start, node.Line-1)].end); end-start <= maxExcerpt {
			return max(start, end)
		}
		return start + 1
	case node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		return quotedEnd(s.text, start)
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return s.foldedEnd(node.Value, int(s.lines[s.lineAt(start, node.Line-1)].end))
	case strings.HasPrefix(s.text[start:], node.Value):
		return start + len(node.Value)
	}
	return s.foldedEnd(node.Value, start)
}

// foldedEnd relies on folding and indentation changing only white space.
func (s *source) foldedEnd(value string, at int) int {
	for i := range len(value) {
		if isSpace(value[i]) {
			continue
		}
		for at < len(s.text) && s.text[at] != value[i] {
			at++
		}
		at = min(at+1, len(s.text))
	}
	return at
}

// quotedEnd returns the offset after the closing quote of the string that opens at start.
func quotedEnd(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch quote := text[start]; {
		case quote == '"' && text[at] == '\\', quote == '\'' && strings.HasPrefix(text[at:], "''"):
			at++
		case text[at] == quote:
			return at + 1
		}
	}
	return len(text)
}

// isEmpty reports whether a value was left out, as in "key:".
func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style&^yaml.TaggedStyle == 0
}
