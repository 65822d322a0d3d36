package manifest

import (
	"bytes"
	"unicode/utf8"
)

const (
	maxScannedDepth = 200
	// maxScannedKey is below the 1024 characters after which the parser stops looking for a key's colon.
	maxScannedKey = 512
)

// scanBlock returns the length of the value below a key that is indented by keyIndent. It builds nothing, and accepts
// only YAML that is plainly well-formed, as generators write it: block collections, scalars of every style, one-line
// sequences of scalars, and comments. Anchors, aliases, tags and all that is doubtful are left to the parser.
func scanBlock(text []byte, keyIndent int) (length int, ok bool) {
	s := blockScanner{text: text, open: []openBlock{{indent: keyIndent}}, awaitsValue: true}
	for s.advance(); !s.done(); {
		switch {
		case len(s.rest) == 0 || s.rest[0] == '#':
			s.advance()
		case s.rest[0] == '\t' || s.rest[0] >= utf8.RuneSelf && s.indent <= keyIndent:
			return 0, false
		case s.indent <= keyIndent:
			return s.start, isOrdinaryText(text[:s.start])
		case !s.scanNode(s.indent):
			return 0, false
		}
	}
	return len(text), isOrdinaryText(text)
}

type openBlock struct {
	indent     int
	isSequence bool
}

type blockScanner struct {
	text []byte
	// The current line begins at start. rest is what is left of it, without indentation and line break.
	start, next, indent int
	rest                []byte

	open []openBlock
	// awaitsValue is set after a key or a dash that nothing has followed yet.
	awaitsValue bool
}

func (s *blockScanner) done() bool { return s.start >= len(s.text) }

func (s *blockScanner) advance() {
	if s.start = s.next; s.done() {
		s.indent, s.rest = 0, nil
		return
	}
	s.indent = leadingSpaces(s.text[s.start:])
	from := s.start + s.indent
	end := lineEnd(s.text, from)
	if s.next = end + 1; end > from && s.text[end-1] == '\r' {
		end--
	}
	s.rest = s.text[from:end]
}

func (s *blockScanner) innermost() openBlock { return s.open[len(s.open)-1] }

// scanNode reads the rest of a line from column on, and the further lines of a scalar that starts there.
func (s *blockScanner) scanNode(column int) bool {
	for s.rest[0] == '-' && (len(s.rest) == 1 || s.rest[1] == ' ') {
		if !s.enter(openBlock{indent: column, isSequence: true}) {
			return false
		}
		width := 1 + leadingSpaces(s.rest[1:])
		if column, s.rest = column+width, s.rest[width:]; len(s.rest) == 0 || s.rest[0] == '#' {
			s.advance()
			return true
		}
	}
	if width := keyWidth(s.rest); width > 0 {
		if !s.enter(openBlock{indent: column}) {
			return false
		}
		if s.rest = s.rest[width+leadingSpaces(s.rest[width:]):]; len(s.rest) == 0 || s.rest[0] == '#' {
			s.advance()
			return true
		}
	} else if !s.awaitsValue || column <= s.innermost().indent {
		return false
	}
	s.awaitsValue = false
	return s.scanValue()
}

// enter adds an entry to a collection: a new one where a value is awaited, and otherwise one that is open.
func (s *blockScanner) enter(block openBlock) bool {
	parent, awaited := s.innermost(), s.awaitsValue
	s.awaitsValue = true
	// A sequence may stand at the indentation of its key.
	if awaited && (block.indent > parent.indent || block.indent == parent.indent && block.isSequence && !parent.isSequence) {
		s.open = append(s.open, block)
		return len(s.open) <= maxScannedDepth
	}
	for s.innermost() != block {
		if s.innermost().indent < block.indent {
			return false
		}
		s.open = s.open[:len(s.open)-1]
	}
	return true
}

func (s *blockScanner) scanValue() bool {
	switch s.rest[0] {
	case '|', '>':
		return s.scanBlockScalar()
	case '"', '\'':
		return s.scanQuoted()
	case '[', '{':
		width := flowWidth(s.rest)
		return width > 0 && s.finishLine(s.rest[width:])
	}
	return startsPlain(s.rest) && s.scanPlain()
}

// finishLine accepts only a comment after a value.
func (s *blockScanner) finishLine(tail []byte) bool {
	s.advance()
	spaces := leadingSpaces(tail)
	return spaces == len(tail) || spaces > 0 && tail[spaces] == '#'
}

func (s *blockScanner) scanPlain() bool {
	for {
		width := plainWidth(s.rest)
		if width < len(s.rest) {
			return s.finishLine(s.rest[width:])
		}
		s.advance()
		for !s.done() && len(s.rest) == 0 {
			s.advance()
		}
		if s.done() || s.indent <= s.innermost().indent || s.rest[0] == '#' || s.rest[0] == '\t' {
			return true
		}
	}
}

func (s *blockScanner) scanQuoted() bool {
	quote, line := s.rest[0], s.rest[1:]
	for {
		width, closed, ok := quotedWidth(line, quote)
		if !ok || closed {
			return ok && s.finishLine(line[width:])
		}
		if s.advance(); s.done() || len(s.rest) > 0 && s.indent <= s.open[0].indent {
			return false
		}
		line = s.rest
	}
}

func (s *blockScanner) scanBlockScalar() bool {
	header, parent, indent := s.rest[1:], s.innermost().indent, 0
	if len(header) > 0 && '1' <= header[0] && header[0] <= '9' {
		header, indent = header[1:], parent+int(header[0]-'0')
	}
	if bytes.HasPrefix(header, []byte("-")) || bytes.HasPrefix(header, []byte("+")) {
		header = header[1:]
	}
	if !s.finishLine(header) {
		return false
	}
	if indent == 0 {
		// The deepest of the leading empty lines and the first line of text sets the indentation.
		for indent = max(parent+1, s.indent); !s.done() && len(s.rest) == 0; indent = max(indent, s.indent) {
			s.advance()
		}
		if len(s.rest) > 0 && s.rest[0] == '\t' {
			return false
		}
	}
	for !s.done() && (len(s.rest) == 0 || s.indent >= indent) {
		s.advance()
	}
	return true
}
