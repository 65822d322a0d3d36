package manifest

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Eight bytes are tested at a time where that pays: half of a schema is indentation.
const (
	eightOnes     = 0x0101010101010101
	eightSpaces   = ' ' * eightOnes
	eightHighBits = 0x80 * eightOnes
)

func leadingSpaces(text []byte) int {
	count := 0
	for ; count+8 <= len(text); count += 8 {
		if others := binary.LittleEndian.Uint64(text[count:]) ^ eightSpaces; others != 0 {
			return count + bits.TrailingZeros64(others)/8
		}
	}
	for count < len(text) && text[count] == ' ' {
		count++
	}
	return count
}

// isOrdinaryText reports whether text is UTF-8 that YAML allows, and in which only a line feed ends a line.
func isOrdinaryText(text []byte) bool {
	for len(text) > 0 {
		if len(text) >= 8 {
			word := binary.LittleEndian.Uint64(text)
			// The lowest bit set is that of the first byte outside ' ' to '~'.
			unusual := (word | (word - eightSpaces) | (word + eightOnes)) & eightHighBits
			if unusual == 0 {
				text = text[8:]
				continue
			}
			text = text[bits.TrailingZeros64(unusual)/8:]
		}
		r, size := utf8.DecodeRune(text)
		if r != '\n' && (!isPrintable(r) || isUnicodeBreak(r) || r == '\ufeff' || r == utf8.RuneError && size == 1) {
			return false
		}
		text = text[size:]
	}
	return true
}

func startsPlain(line []byte) bool {
	switch line[0] {
	case '-':
		return len(line) > 1 && !isSpace(line[1])
	case '?', ':', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '\'', '"', '%', '@', '`', '\t':
		return false
	}
	return true
}

// plainWidth returns where a plain scalar stops on its line: at a key's colon, before a comment, or at a tab.
func plainWidth(line []byte) int {
	for at, c := range line {
		if c > ':' {
			continue
		}
		switch {
		case c == '\t', c == ':' && (at+1 == len(line) || isSpace(line[at+1])):
			return at
		case c == '#' && at > 0 && line[at-1] == ' ':
			return at - 1
		}
	}
	return len(line)
}

// keyWidth returns the length of the key and colon that start the line, or 0.
func keyWidth(line []byte) int {
	width := 0
	if quote := line[0]; quote == '"' || quote == '\'' {
		inner, closed, _ := quotedWidth(line[1:], quote)
		if !closed {
			return 0
		}
		width = 1 + inner
	} else if startsPlain(line) {
		width = plainWidth(line)
	}
	if width == 0 || width > maxScannedKey || width == len(line) || line[width] != ':' || width+1 < len(line) && line[width+1] != ' ' {
		return 0
	}
	return width + 1
}

// quotedWidth reads one line of a quoted scalar, up to and including the closing quote if it is there.
func quotedWidth(line []byte, quote byte) (width int, closed, ok bool) {
	for at := 0; at < len(line); at++ {
		switch c := line[at]; {
		case c == '\\' && quote == '"':
			if at++; at < len(line) && !startsEscape(line[at:]) {
				return 0, false, false
			}
		case c != quote:
		case quote == '\'' && at+1 < len(line) && line[at+1] == quote:
			at++
		default:
			return at + 1, true, true
		}
	}
	return len(line), false, true
}

// startsEscape checks what follows a backslash.
func startsEscape(text []byte) bool {
	var digits int
	switch text[0] {
	case 'x':
		digits = 2
	case 'u':
		digits = 4
	case 'U':
		digits = 8
	default:
		return strings.IndexByte(`0abtnvfre "\N_LP`, text[0]) >= 0
	}
	if len(text) <= digits {
		return false
	}
	code, err := strconv.ParseUint(string(text[1:1+digits]), 16, 31)
	return err == nil && utf8.ValidRune(rune(code))
}

// flowWidth returns the length of "{}", or of a sequence of words and quoted scalars on one line, or 0.
func flowWidth(line []byte) int {
	if bytes.HasPrefix(line, []byte("{}")) || bytes.HasPrefix(line, []byte("[]")) {
		return 2
	}
	for at, separator := 0, byte('['); at < len(line) && line[at] == separator; separator = ',' {
		at += 1 + leadingSpaces(line[at+1:])
		width := flowItemWidth(line[at:])
		if width == 0 {
			return 0
		}
		if at += width + leadingSpaces(line[at+width:]); at < len(line) && line[at] == ']' {
			return at + 1
		}
	}
	return 0
}

func flowItemWidth(line []byte) int {
	if len(line) > 0 && (line[0] == '"' || line[0] == '\'') {
		if inner, closed, _ := quotedWidth(line[1:], line[0]); closed {
			return 1 + inner
		}
		return 0
	}
	return len(line) - len(bytes.TrimLeft(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"))
}
