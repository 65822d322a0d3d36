package program

import "bytes"

// stripBodies removes the bodies of a file's top-level functions and keeps every line where it was. Most of a
// dependency's text is bodies, and skipping them here is several times faster than parsing them.
//
// It relies on gofmt's layout, in which such a body ends with a brace at the start of a line. A function that is laid
// out otherwise keeps its body.
func stripBodies(source []byte) []byte {
	out := make([]byte, 0, len(source)/2)
	copied, depth, opened, inFunc := 0, 0, 0, false
	for at := 0; at < len(source); at++ {
		switch source[at] {
		case '"', '\'', '`', '/':
			at = endOfToken(source, at)
		case '\n':
			if depth == 0 {
				inFunc = bytes.HasPrefix(source[at+1:], []byte("func "))
			}
		case '{', '(', '[':
			if depth == 0 {
				opened = at
			}
			depth++
		case ')', ']':
			depth--
		case '}':
			depth--
			if depth == 0 && inFunc && source[at-1] == '\n' && endsLine(source[at+1:]) && isBody(source[:opened]) {
				out = append(out, source[copied:opened]...)
				out = append(out, bytes.Repeat([]byte("\n"), bytes.Count(source[opened:at], []byte("\n")))...)
				copied = at + 1
			}
		}
	}
	return append(out, source[copied:]...)
}

func endsLine(rest []byte) bool { return len(rest) == 0 || rest[0] == '\n' || rest[0] == '\r' }

// isBody tells a function's body from the braces of its result's type.
func isBody(before []byte) bool {
	before = bytes.TrimRight(before, " \t")
	return !bytes.HasSuffix(before, []byte("struct")) && !bytes.HasSuffix(before, []byte("interface"))
}

// endOfToken gives the last byte of the string, rune or comment that starts at a position.
func endOfToken(source []byte, start int) int {
	rest := source[start:]
	until := func(skip int, end string, keep int) int {
		if found := bytes.Index(rest[skip:], []byte(end)); found >= 0 {
			return start + skip + found + keep - 1
		}
		return len(source)
	}
	switch {
	case rest[0] == '`':
		return until(1, "`", 1)
	case bytes.HasPrefix(rest, []byte("//")):
		return until(2, "\n", 0)
	case bytes.HasPrefix(rest, []byte("/*")):
		return until(2, "*/", 2)
	case rest[0] == '/':
		return start
	}
	at := 1
	for ; at < len(rest) && rest[at] != rest[0]; at++ {
		if rest[at] == '\\' {
			at++
		}
	}
	return start + at
}
