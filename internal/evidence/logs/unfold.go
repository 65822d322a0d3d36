package logs

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

const (
	// reach is how far a message may extend on either side of its anchor, line prefixes included.
	reach = 4096
	// anchorMark keeps the anchor's place while lines are edited. No unescaped text contains it.
	anchorMark = 0x1e
)

// passage is the text around an anchor. A line break in it may stand for a space, or for nothing.
type passage struct {
	text   []byte
	anchor int
}

// around returns the bounds of the line at pos, or of the part of it that is within reach.
func around(text []byte, pos int, breaks string) (from, to int) {
	from, to = max(0, pos-reach), min(len(text), pos+reach)
	for _, c := range []byte(breaks) {
		// Searching forwards is many times faster, which counts in a very long line.
		if bytes.IndexByte(text[from:pos], c) >= 0 {
			from += bytes.LastIndexByte(text[from:pos], c) + 1
		}
		if i := bytes.IndexByte(text[pos:to], c); i >= 0 {
			to = pos + i
		}
	}
	return from, to
}

func ownLine(text []byte, pos int) passage {
	from, to := around(text, pos, "\n\r")
	return passage{text[from:to], pos - from}
}

// logLine is like ownLine, but includes the lines that were escaped inside the log's line.
func logLine(text []byte, pos int) passage {
	from, to := around(text, pos, "\n")
	return passage{text[from:to], pos - from}
}

// sentenceStart and sentenceExtent stop at the lines of the neighbouring messages.
func sentenceStart(text []byte, pos int) int {
	from := max(0, pos-reach)
	if i := bytes.LastIndex(text[from:pos], []byte("cannot ")); i >= 0 {
		from += bytes.LastIndexByte(text[from:from+i], '\n') + 1
	}
	return from
}

func sentenceExtent(text []byte, pos int) int {
	to := min(len(text), pos+reach)
	if i := bytes.Index(text[pos+1:to], []byte("cannot ")); i >= 0 {
		if end := bytes.IndexByte(text[pos+1+i:to], '\n'); end >= 0 {
			to = pos + 1 + i + end
		}
	}
	return to
}

// unfold takes from each line what was put around it: a JSON envelope, a prefix, the sides of a box.
func unfold(text []byte, anchor int, margin marginFunc) passage {
	marked := slices.Concat(text[:anchor], []byte{anchorMark}, text[anchor:])
	lines := bytes.Split(marked, []byte("\n"))
	for i := range lines {
		lines[i] = payload(lines[i])
	}
	trimMargins(lines, margin)
	joined := make([]byte, 0, len(marked))
	for i, line := range lines {
		if bytes.IndexByte(line, '\r') >= 0 {
			inner := bytes.Split(line, []byte("\r"))
			trimMargins(inner, margin)
			line = bytes.Join(inner, []byte("\r"))
		}
		if i > 0 && !splitsEscape(joined, line) {
			joined = append(joined, '\n')
		}
		joined = append(joined, line...)
	}
	before, after, _ := bytes.Cut(joined, []byte{anchorMark})
	before = unescape(before)
	return passage{append(before, unescape(after)...), len(before)}
}

func trimMargins(lines [][]byte, margin marginFunc) {
	var previous, prefixed []byte
	for i, line := range lines {
		skip := margin(line, previous)
		if skip == 0 {
			skip = margin(line, prefixed)
		}
		if skip == 0 && i+1 < len(lines) {
			skip = margin(line, lines[i+1])
		}
		// The first of the lines in a quoted string has its prefix after the quote.
		for rest := previous; skip == 0 && i == 1 && len(rest) > 0; {
			_, rest, _ = bytes.Cut(rest, []byte(`"`))
			skip = margin(line, rest)
		}
		if skip > 0 {
			prefixed = line
		}
		if lines[i] = trimBorders(line[skip:]); len(line) > 0 {
			previous = line
		}
	}
}

// payload returns the text of a JSON record that holds one line of some program's output, or else the line itself.
func payload(line []byte) []byte {
	if !bytes.HasPrefix(line, []byte(`{"`)) || !hasSuffix(line, "}") {
		return line
	}
	for _, key := range []string{`"log":"`, `"message":"`, `"msg":"`, `"MESSAGE":"`, `"textPayload":"`, `"line":"`} {
		_, value, found := bytes.Cut(line, []byte(key))
		if !found {
			continue
		}
		end := bytes.LastIndex(value, []byte("\r\""))
		for _, next := range []string{`","stream":"`, `","`, `"}`} {
			if end < 0 {
				end = bytes.Index(value, []byte(next))
			}
		}
		value = bytes.TrimRight(value[:max(0, end)], "\r")
		if bytes.IndexByte(value, anchorMark) >= 0 || bytes.IndexByte(line, anchorMark) < 0 {
			return value
		}
	}
	return line
}

// marginFunc returns the length of the prefix that line has because a logger gave its neighbour one too.
type marginFunc func(line, neighbour []byte) int

// sharedPrefix takes all the leading words that two lines share, with any number equal to any other.
// It stops at punctuation that belongs to a message.
func sharedPrefix(line, neighbour []byte) (length int) {
	a, b := line, neighbour
	for len(a) > 0 && len(b) > 0 && line[0] != ':' && a[0] != '{' && a[0] != '"' && !bytes.HasPrefix(a, []byte(":[")) {
		switch c := a[0]; {
		case isDigit(c) && isDigit(b[0]):
			a, b = trimLeft(a, isDigit), trimLeft(b, isDigit)
		case c == ' ' && b[0] == ' ':
			a, b = bytes.TrimLeft(a, " "), bytes.TrimLeft(b, " ")
			if length = len(line) - len(a); isPartialFlag(a) && isPartialFlag(b) {
				a, b = a[1:], b[1:]
			}
		case c == b[0]:
			a, b = a[1:], b[1:]
		default:
			b = nil
		}
	}
	if containsAny(line[:length], "forbidden", "cannot") {
		return 0 // The message was repeated, not continued.
	}
	return length
}

// longWordPrefix is sharedPrefix without a short last word, which two lines of a message can share by chance.
func longWordPrefix(line, neighbour []byte) int {
	length := sharedPrefix(line, neighbour)
	last := bytes.LastIndexByte(bytes.TrimRight(line[:length], " "), ' ') + 1
	if length-last <= len("the ") && !isPartialFlag(line[last:]) {
		return last
	}
	return length
}

// stampPrefix is sharedPrefix without any plain words at its end.
func stampPrefix(line, neighbour []byte) (length int) {
	offset := 0
	for word := range bytes.SplitAfterSeq(line[:sharedPrefix(line, neighbour)], []byte(" ")) {
		offset += len(word)
		isStamp := len(word) > 3 && bytes.ContainsAny(word, "0123456789]") && !bytes.Contains(word, []byte("'"))
		if isStamp || string(word) == "| " || isPartialFlag(word) || string(word) == "stdout " || string(word) == "stderr " {
			length = offset
		}
	}
	return length
}

// isPartialFlag recognises the mark with which a container runtime says whether a line goes on (P) or not (F).
func isPartialFlag(text []byte) bool {
	return len(text) > 1 && (text[0] == 'P' || text[0] == 'F') && text[1] == ' '
}

func trimBorders(line []byte) []byte {
	line = bytes.TrimLeft(line, " ")
	for len(line) > 0 && (line[0] == '|' || line[0] == '>' || line[0] == '#') && (len(line) == 1 || line[1] == ' ') {
		line = bytes.TrimLeft(line[1:], " ")
	}
	if trimmed := bytes.TrimRight(line, " "); hasSuffix(trimmed, " |") {
		return bytes.TrimRight(trimmed, " |")
	}
	return line
}

// splitsEscape reports whether a fold between two texts falls inside an escape sequence or a character.
func splitsEscape(before, after []byte) bool {
	if len(after) > 0 && !utf8.RuneStart(after[0]) {
		return true
	}
	tail := before[max(0, len(before)-8):]
	start := bytes.LastIndexAny(tail, "\\%&\x1b")
	if start < 0 {
		return false
	}
	sequence := slices.Concat(tail[start:], after[:min(len(after), 12)])
	if tail[start] == '\\' && len(sequence) > 1 && sequence[1] != 'u' && sequence[1] != 'x' {
		return false // YAML and shells end a line with a backslash, whatever letter the next one starts with.
	}
	var u unescaper
	return u.sequence(sequence) > len(tail)-start
}
