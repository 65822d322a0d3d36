package manifest

import (
	"bytes"
	"iter"
)

// document is the text between two separators.
type document struct {
	text []byte
	// line and offset place the text in its file.
	line, offset int
}

// documents splits at "---" lines before any parsing, as kubectl does, so an anchor ends with its document.
func documents(text []byte) iter.Seq[document] {
	return func(yield func(document) bool) {
		start, line := 0, 1
		for search := 0; ; {
			separator, resume := nextSeparator(text, search)
			if !yield(document{text: withoutDirective(text[start:separator]), line: line, offset: start}) || separator == len(text) {
				return
			}
			// A separator that content follows stays, for the parser to read.
			next, rest := resume, bytes.TrimSpace(text[separator+len("---"):resume])
			if len(rest) > 0 && rest[0] != '#' {
				next = separator
			}
			line += bytes.Count(text[start:next], []byte("\n"))
			start, search = next, resume
		}
	}
}

// withoutDirective drops a last line such as "%YAML 1.2", which speaks of the next document.
func withoutDirective(text []byte) []byte {
	lastLine := bytes.LastIndexByte(bytes.TrimRight(text, " \r\n"), '\n') + 1
	if bytes.HasPrefix(text[lastLine:], []byte("%YAML ")) {
		return text[:lastLine]
	}
	return text
}

// nextSeparator returns where the next separator line starts and ends, or the end of text.
func nextSeparator(text []byte, from int) (start, end int) {
	for {
		found := bytes.Index(text[from:], []byte("---"))
		if found < 0 {
			return len(text), len(text)
		}
		start = from + found
		end = min(lineEnd(text, start)+1, len(text))
		rest := text[start+len("---") : end]
		if (start == 0 || text[start-1] == '\n') && (len(rest) == 0 || isSpace(rest[0]) || rest[0] == '#') {
			return start, end
		}
		from = end
	}
}

// content returns the offset of the first character that is not in a comment, a directive or white space.
func (d document) content() int {
	at := 0
	for line := range bytes.Lines(d.text) {
		rest := bytes.TrimLeft(line, " \t\r\n")
		directive := bytes.HasPrefix(line, []byte("%YAML ")) || bytes.HasPrefix(line, []byte("%TAG "))
		if len(rest) > 0 && rest[0] != '#' && !directive && string(bytes.TrimRight(line, " \t\r\n")) != "..." {
			return at + len(line) - len(rest)
		}
		at += len(line)
	}
	return at
}

// lineEnd returns the offset of the next line feed, or the end of text.
func lineEnd(text []byte, from int) int {
	if found := bytes.IndexByte(text[from:], '\n'); found >= 0 {
		return from + found
	}
	return len(text)
}

func isSpace(c byte) bool {
	return c == ' ' || c == '\n' || c == '\r' || c == '\t'
}
