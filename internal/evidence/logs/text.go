package logs

import (
	"bytes"
	"iter"
)

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isQuote(c byte) bool  { return c == '"' || c == '\'' }
func isBreak(c byte) bool  { return c == '\n' || c == '\r' }

// isSpace includes the space of a URL's query.
func isSpace(c byte) bool { return c == ' ' || c == '+' }

// isDebris is true of what a fold, or an escape sequence that it cut, leaves inside a word.
func isDebris(c byte) bool { return isBreak(c) || c == '\\' || c == esc }

// isFiller is true of everything that wrapping adds to or takes from between a message's words.
func isFiller(c byte) bool { return isSpace(c) || isQuote(c) || isDebris(c) }

func trimLeft(text []byte, drop func(byte) bool) []byte {
	for len(text) > 0 && drop(text[0]) {
		text = text[1:]
	}
	return text
}

func trimRight(text []byte, drop func(byte) bool) []byte {
	for len(text) > 0 && drop(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// lastIndex returns the offset of the last byte that matches, or -1.
func lastIndex(text []byte, match func(byte) bool) int {
	return len(trimRight(text, func(c byte) bool { return !match(c) })) - 1
}

func hasSuffix(text []byte, suffix string) bool { return bytes.HasSuffix(text, []byte(suffix)) }

func containsAny(text []byte, words ...string) bool {
	for _, word := range words {
		if bytes.Contains(text, []byte(word)) {
			return true
		}
	}
	return false
}

// occurrences yields the offsets of word in text, beginning at from.
func occurrences(text []byte, from int, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for needle := []byte(word); from < len(text); from += len(word) {
			i := bytes.Index(text[from:], needle)
			if from += i; i < 0 || !yield(from) {
				return
			}
		}
	}
}

// flatten removes debris. It copies text only if it has any.
func flatten(text []byte) []byte {
	if !containsAny(text, "\n", "\r", `\`, "\x1b") {
		return text
	}
	flat := make([]byte, 0, len(text))
	for _, c := range text {
		if !isDebris(c) {
			flat = append(flat, c)
		}
	}
	return flat
}
