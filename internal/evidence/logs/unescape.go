package logs

import (
	"bytes"
	"html"
	"strings"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// keptBackslash stands for a backslash that is part of a user's name, so that no later pass takes it for an escape.
	keptBackslash = 0x1f
	maxLayers     = 12
)

// special marks the bytes that unescape has to look at.
var special = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' && c != '\n' && c != '\r' && c != keptBackslash
	}
	// The high bytes are those that start the characters known to plain.
	for _, c := range []byte("\\%&`[<^#\x7f\xc2\xe2\xef\x91\x92\x93\x94") {
		table[c] = true
	}
	return table
}()

// unescape undoes every layer of backslash, URL and HTML escaping, in place. It also drops colours and markup,
// and turns typographic quotes, spaces and box borders into plain ones. A line break that it uncovers becomes '\r'.
func unescape(text []byte) []byte {
	for range maxLayers {
		var u unescaper
		if text = u.pass(text); !u.changed || !u.leftover {
			break
		}
	}
	return text
}

type unescaper struct {
	out []byte
	// Another pass is worth making if this one changed something and left something that could begin an escape.
	changed, leftover bool
	// quoteDepth is the number of backslashes before the last quote.
	quoteDepth int
}

// dropped is the meaning of a sequence that stands for no text.
const dropped rune = -1

func (u *unescaper) pass(text []byte) []byte {
	u.out = text[:0]
	for i := 0; i < len(text); {
		start := i
		for i < len(text) && !special[text[i]] {
			i++
		}
		if u.changed {
			u.out = append(u.out, text[start:i]...)
		} else {
			u.out = text[:i]
		}
		if i < len(text) {
			i += u.sequence(text[i:])
		}
	}
	return u.out
}

// sequence writes the meaning of what text starts with, which is never longer, and returns the length that it had.
func (u *unescaper) sequence(text []byte) int {
	meaning, width, isByte := dropped, 0, false
	switch c := text[0]; c {
	case '\\':
		meaning, width, isByte = u.backslash(text)
	case '%':
		meaning, width = number(text, 1, 2, 16)
		isByte = true
	case '&':
		meaning, width = entity(text)
	case '<':
		meaning, width = tag(text)
	case '`':
		meaning, width = '"', 1
	case '#': // rsyslog writes control characters in octal.
		if meaning, width = number(text, 1, 3, 8); meaning != esc && meaning != '\n' && meaning != '\t' {
			width = 0
		}
	case esc, '[', '^':
		// An ESC that this pass uncovered is read with its sequence in the next.
		if !hasSuffix(u.out, "\x1b") || c == esc {
			width = colour(text)
		}
	case 0:
		width = 1
	case 0x91, 0x92, 0x93, 0x94: // Quotes in Windows-1252, unless they continue a character of UTF-8.
		if n := len(u.out); n > 0 && u.out[n-1] >= utf8.RuneSelf {
			u.out = append(u.out, c)
			return 1
		}
		meaning, width = '"', 1
	default:
		r, size := utf8.DecodeRune(text)
		if meaning, width = plain(r), size; meaning == r {
			u.out = append(u.out, text[:size]...)
			return size
		}
	}
	if width == 0 {
		u.keep(text[0])
		return 1
	}
	u.changed = true
	switch {
	case meaning == dropped:
	case meaning == '\n':
		u.out = append(u.out, '\r')
	case isByte || meaning < utf8.RuneSelf:
		u.keep(byte(meaning))
	case utf8.RuneLen(meaning) > 0 && utf8.RuneLen(meaning) <= width:
		u.out, u.leftover = utf8.AppendRune(u.out, meaning), true
	}
	return width
}

func (u *unescaper) keep(c byte) {
	u.out = append(u.out, c)
	u.leftover = u.leftover || special[c] && c != '[' || c >= utf8.RuneSelf
}

// backslash reads a run of backslashes as one, since each layer of quoting doubles them.
func (u *unescaper) backslash(text []byte) (meaning rune, width int, isByte bool) {
	run := 1
	for run < len(text) && text[run] == '\\' {
		run++
	}
	rest := text[run:]
	if len(rest) == 0 {
		return u.unknown(run)
	}
	if rest[0] == '"' || rest[0] == '\'' {
		u.quoteDepth = run
		return rune(rest[0]), run + 1, false
	}
	if run >= 2*(u.quoteDepth+1) && isLetter(rest[0]) && inUserName(u.out) && !startsCodePoint(rest) {
		return keptBackslash, run, false
	}
	switch rest[0] {
	case 'n', 'r':
		meaning, width = '\r', 1
	case 't', ' ':
		meaning, width = ' ', 1
	case '/':
		meaning, width = '/', 1
	case 'e':
		if bytes.HasPrefix(rest, []byte("e[")) {
			meaning, width = esc, 1
		}
	case 'x':
		meaning, width = number(rest, 1, 2, 16)
		isByte = true
	case '0', '1', '2', '3':
		meaning, width = number(rest, 0, 3, 8)
		isByte = true
	case 'u':
		if end := bytes.IndexByte(rest[:min(len(rest), 9)], '}'); end > 2 && rest[1] == '{' {
			if meaning, width = number(rest, 2, end-2, 16); width > 0 {
				width++
			}
		} else {
			meaning, width = number(rest, 1, 4, 16)
		}
	}
	if width == 0 {
		return u.unknown(run)
	}
	return meaning, run + width, isByte
}

// unknown leaves one backslash of a run: what it escapes may be in another layer's encoding, or on the next line.
func (u *unescaper) unknown(run int) (meaning rune, width int, isByte bool) {
	if run == 1 {
		return 0, 0, false
	}
	return '\\', run, false
}

func startsCodePoint(text []byte) bool {
	_, hex := number(text, 1, 2, 16)
	_, wide := number(text, 1, 4, 16)
	return text[0] == 'x' && hex > 0 || text[0] == 'u' && wide > 0
}

// inUserName reports whether text ends inside a quoted user name, where `CORP\nora` holds no line break.
func inUserName(text []byte) bool {
	text = text[max(0, len(text)-64):]
	quote := bytes.LastIndexByte(text, '"')
	return quote >= 0 && quote < len(text)-1 && (hasSuffix(text[:quote], "ser ") || hasSuffix(text[:quote], `"username":`))
}

func restoreBackslashes(name string) string {
	return strings.ReplaceAll(name, string(rune(keptBackslash)), `\`)
}

// number reads a fixed count of digits that start at an offset. The width includes the offset, or is 0.
func number(text []byte, offset, digits int, base rune) (value rune, width int) {
	if len(text) < offset+digits {
		return 0, 0
	}
	for _, c := range text[offset : offset+digits] {
		digit := base
		if isDigit(c) {
			digit = rune(c - '0')
		} else if isLetter(c) {
			digit = rune(c|0x20-'a') + 10
		}
		if digit >= base {
			return 0, 0
		}
		value = value*base + digit
	}
	return value, offset + digits
}

func entity(text []byte) (meaning rune, width int) {
	end := bytes.IndexByte(text[:min(len(text), 10)], ';')
	if end < 3 {
		return 0, 0
	}
	decoded := html.UnescapeString(string(text[:end+1]))
	if meaning, size := utf8.DecodeRuneInString(decoded); size == len(decoded) {
		return meaning, end + 1
	}
	return 0, 0
}

// tag reads the HTML that log viewers put inside a line.
func tag(text []byte) (meaning rune, width int) {
	end := bytes.IndexByte(text[:min(len(text), 120)], '>')
	if end < 0 {
		return 0, 0
	}
	name, _, _ := bytes.Cut(bytes.Trim(text[1:end], "/"), []byte(" "))
	switch string(name) {
	case "br":
		return '\r', end + 1
	case "span", "b", "i", "em", "strong", "mark", "code", "font", "wbr":
		return dropped, end + 1
	}
	return 0, 0
}

// colour returns the length of an ANSI sequence. Its ESC may be spelt as cat -v does, or be lost.
func colour(text []byte) int {
	start := 0
	switch {
	case text[0] == esc:
		start = 1
	case text[0] == '^' && bytes.HasPrefix(text, []byte("^[")):
		start = 2
	}
	if start >= len(text) || text[start] != '[' {
		return 0
	}
	end := start + 1
	for end < len(text) && (isDigit(text[end]) || text[end] == ';' || text[end] == '?') {
		end++
	}
	if end < len(text) && (start > 0 && isLetter(text[end]) || text[end] == 'm' && end > 1) {
		return end + 1
	}
	return 0
}

// plain gives the ASCII for a control or typographic character, and any other character unchanged.
func plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf, r == '\u00a0', r == '\u202f', r >= '\u2000' && r <= '\u200a':
		return ' '
	case r >= '‘' && r <= '„', r == '«', r == '»', r == '＂':
		return '"'
	case r == '│', r == '┃', r == '║':
		return '|'
	case r == '\ufeff', r == '\u200b', r == '\u00ad':
		return dropped
	case r == '␛':
		return esc
	}
	return r
}
