package logs

import (
	"bytes"
	"strings"
)

// cursor reads a message forwards, whatever became of its quotes and wherever its lines were folded.
type cursor struct{ rest []byte }

func (p passage) cursor() *cursor { return &cursor{p.text[p.anchor:]} }

// glance returns the plain words at pos, up to anything that may be the end of a line.
func glance(text []byte, pos int) cursor {
	text = text[pos:min(len(text), pos+32)]
	rest := trimLeft(text, func(c byte) bool { return !isDebris(c) && c != '|' && c != '%' && c != '&' })
	// A line may also end where a JSON string does.
	words, _, _ := bytes.Cut(text[:len(text)-len(rest)], []byte(`",`))
	return cursor{bytes.TrimSuffix(words, []byte(`"}`))}
}

// mayStart reports whether one of the phrases comes next, or might if the text went on.
func (c cursor) mayStart(phrases ...string) bool {
	for _, phrase := range phrases {
		if rest, ok := match(c.rest, phrase); ok || len(rest) == 0 {
			return true
		}
	}
	return false
}

// match returns the text after a phrase, or from where the two differ.
func match(text []byte, phrase string) (rest []byte, ok bool) {
	for i := range len(phrase) {
		if len(text) > 0 && text[0] == phrase[i] {
			text = text[1:]
		} else if !isFiller(phrase[i]) {
			if text = trimLeft(text, isFiller); len(text) == 0 || text[0] != phrase[i] {
				return text, false
			}
			text = text[1:]
		}
	}
	return text, true
}

// words consumes a phrase if it comes next.
func (c *cursor) words(phrase string) bool {
	rest, ok := match(c.rest, phrase)
	if ok {
		c.rest = rest
	}
	return ok
}

// sees reports whether one of the phrases comes next.
func (c cursor) sees(phrases ...string) bool {
	for _, phrase := range phrases {
		if c.words(phrase) {
			return true
		}
	}
	return false
}

// field consumes a value, which is empty if one of the phrases that may follow it comes at once.
// A value that opens with a quote and does not close with one was cut short.
func (c *cursor) field(followers ...string) (value string, ok bool) {
	if c.sees(followers...) {
		return "", true
	}
	start := trimLeft(c.rest, isFiller)
	quoted := bytes.ContainsAny(c.rest[:len(c.rest)-len(start)], `"'`)
	end := 0
	for ; end < len(start) && end < 2*maxName; end++ {
		b := start[end]
		if isQuote(b) || b == ' ' || b == '+' && (!quoted || end > 0 && cursor{start[end:]}.sees(followers...)) {
			break
		}
		if !quoted && (strings.IndexByte(",)]<", b) >= 0 || isBreak(b) && (len(followers) == 0 || cursor{start[end:]}.sees(followers...))) {
			break
		}
	}
	text, rest := flatten(start[:end]), start[end:]
	switch {
	case quoted:
		ok = len(rest) > 0 && isQuote(rest[0])
		rest = trimLeft(rest, func(b byte) bool { return isQuote(b) || isDebris(b) })
	case len(followers) == 0:
		// Punctuation after a last, unquoted value belongs to the sentence.
		ok = !hasSuffix(text, "..")
		bare := bytes.TrimRight(start[:end], ".:;}")
		text, rest = flatten(bare), start[len(bare):]
	default:
		ok = true
	}
	c.rest = rest
	return string(text), ok && len(text) > 0
}

// list consumes the items of a Go slice printed with %q or %v, and its closing bracket.
func (c *cursor) list() (items []string, ok bool) {
	text, rest, ok := bytes.Cut(c.rest, []byte("]"))
	if !ok {
		return nil, false
	}
	c.rest = rest
	if !bytes.ContainsAny(text, `"'`) {
		for item := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r < 0x80 && isFiller(byte(r)) }) {
			items = append(items, string(item))
		}
		return items, true
	}
	text = flatten(text)
	if bytes.HasPrefix(text, []byte(`"" `)) || bytes.Contains(text, []byte(` "" `)) || hasSuffix(text, ` ""`) {
		items = append(items, "")
	}
	for item := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '"' || r == '\'' }) {
		if item = bytes.Trim(item, " ,+"); len(item) > 0 {
			items = append(items, string(item))
		}
	}
	return items, true
}
