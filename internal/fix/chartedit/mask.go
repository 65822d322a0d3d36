package chartedit

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// maskWord, a number and an "x" stand for one action. YAML reads them as a plain word.
const maskWord = "rbaclintaction"

var (
	actionPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)\{\{-?\s*/\*.*?\*/\s*-?\}\}|\{\{.*?\}\}`)
	})
	maskPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(maskWord + `(\d+)x`) })
)

// maskedLine starts a line that holds only actions, so that YAML skips it.
const maskedLine = "#" + maskWord + " "

// masked is a template that reads as YAML, as far as its actions allow.
type masked struct {
	lines   []string
	actions []string
}

func mask(text string) masked {
	var m masked
	text = actionPattern().ReplaceAllStringFunc(text, func(action string) string {
		m.actions = append(m.actions, action)
		return fmt.Sprintf("%s%dx", maskWord, len(m.actions)-1)
	})
	for line := range strings.Lines(text) {
		if strings.Contains(line, maskWord) && strings.TrimSpace(maskPattern().ReplaceAllString(line, "")) == "" {
			line = maskedLine + line
		}
		m.lines = append(m.lines, line)
	}
	return m
}

func (m masked) unmask(text string) string {
	return maskPattern().ReplaceAllStringFunc(strings.ReplaceAll(text, maskedLine, ""), m.action)
}

func (m masked) action(word string) string {
	number, err := strconv.Atoi(word[len(maskWord) : len(word)-1])
	if err != nil || number >= len(m.actions) {
		return word
	}
	return m.actions[number]
}

// nesting counts the blocks, such as `if`, that a line opens, less those that it ends.
func (m masked) nesting(line string) (change int) {
	for _, word := range maskPattern().FindAllString(line, -1) {
		keywords := strings.FieldsFunc(m.action(word), func(r rune) bool { return strings.ContainsRune("{}-( \t\r\n", r) })
		if len(keywords) == 0 {
			continue
		}
		switch keywords[0] {
		case "if", "range", "with", "define", "block":
			change++
		case "end":
			change--
		}
	}
	return change
}
