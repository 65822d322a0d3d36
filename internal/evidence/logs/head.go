package logs

import (
	"bytes"
	"strings"
)

// maxHead is the longest that `RESOURCE "NAME" is forbidden: User "SUBJECT"` can be.
const maxHead = 2048

// head reads backwards from an anchor, through the text that comes before it.
type head struct {
	rest []byte
	// unquoted is set once the subject shows that the message has lost its quotes.
	unquoted bool
}

func (p passage) head(limit int) *head {
	return &head{rest: flatten(p.text[max(0, p.anchor-limit):p.anchor])}
}

// startOf returns the offset in the passage at which the text that h has consumed begins.
func (p passage) startOf(h *head, whole int) int {
	pos := p.anchor
	for consumed := whole - len(h.rest); consumed > 0 && pos > 0; pos-- {
		if !isDebris(p.text[pos-1]) {
			consumed--
		}
	}
	return pos
}

// words consumes a phrase if the text ends with it.
func (h *head) words(phrase string) bool {
	rest := h.rest
	for i := len(phrase) - 1; i >= 0; i-- {
		if isFiller(phrase[i]) {
			continue
		}
		if rest = trimRight(rest, isFiller); len(rest) == 0 || rest[len(rest)-1] != phrase[i] {
			return false
		}
		rest = rest[:len(rest)-1]
	}
	h.rest = rest
	return true
}

// subject consumes `User "NAME"`. The name may itself hold the label, as "clusterUser" does.
func (h *head) subject(label string) (name string, ok bool) {
	text := trimRight(h.rest, isSpace)
	floor := max(0, len(text)-maxName-32)
	found := *h
	for end := len(text); ; {
		i := bytes.LastIndex(text[floor:end], []byte(label))
		if i < 0 {
			break
		}
		end = floor + i
		value := trimLeft(text[end+len(label):], isSpace)
		inner := trimRight(trimLeft(value, isQuote), isQuote)
		candidate := restoreBackslashes(string(inner))
		if !isUser(candidate) {
			continue
		}
		quoted := isQuote(value[0])
		if quoted != isQuote(value[len(value)-1]) {
			continue
		}
		introduced := (&head{rest: text[:end]}).words("forbidden:")
		if quoted || introduced || !ok && !strings.Contains(candidate, " ") {
			name, ok, found = candidate, true, head{text[:end], !quoted}
		}
		if quoted || introduced {
			break
		}
	}
	*h = found
	return name, ok
}

// object consumes `RESOURCE "NAME" is forbidden:`. It is sure of the name, or that there is none, if it finds the
// resource that it was told to expect.
func (h *head) object(resource string) (name string, sure bool) {
	if !h.words("is forbidden:") {
		return "", false
	}
	text := trimRight(h.rest, isSpace)
	if unquoted := trimRight(text, isQuote); len(unquoted) < len(text) {
		open := bytes.LastIndexByte(unquoted, text[len(text)-1])
		name, h.rest = string(unquoted[open+1:]), unquoted[:open+1]
		if sure = h.words(resource); open < 0 || !sure && (strings.Contains(name, " ") || !isName(name)) {
			return "", false
		}
		return name, sure
	}
	if !h.unquoted {
		return "", h.words(resource)
	}
	space := lastIndex(text, isSpace)
	word, before := string(text[space+1:]), head{rest: text[:space+1]}
	if word != resource && before.words(resource) {
		h.rest = before.rest
		return word, true
	}
	if h.words(resource) {
		return "", true
	}
	// A fold took the space between the two.
	if i := strings.Index(word, resource); i >= 0 && resource != "" && isName(word[i+len(resource):]) {
		return word[i+len(resource):], false
	}
	return "", false
}

// resource consumes a `plural.group`.
func (h *head) resource() (plural, group string) {
	text := trimRight(h.rest, isFiller)
	start := 1 + lastIndex(text, func(c byte) bool { return !isLetter(c) && !isDigit(c) && c != '.' && c != '-' })
	h.rest = text[:start]
	plural, group, _ = strings.Cut(string(text[start:]), ".")
	return plural, group
}
