package gatekeeper

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A packer shrinks a template that kubectl apply would refuse. The template's tables become lines of JSON in one
// library, where a letter stands for each frequent phrase; Rego has no other way to decompress.
type packer struct {
	rows []string
}

// add takes a table, and returns the Rego expression that gives it back.
func (p *packer) add(table string) string {
	p.rows = append(p.rows, table)
	return fmt.Sprintf("json.unmarshal(%s.rbaclint.packed.rows[%d])", libRoot, len(p.rows)-1)
}

func (p *packer) lib() (string, error) {
	text, phrases := abbreviate(strings.Join(p.rows, "\n"))
	dictionary, err := plainJSON(phrases)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("package lib.rbaclint.packed\n"+
		"# The tables of the other libraries, abbreviated to fit the size that kubectl apply accepts.\n"+
		"rows:=split(strings.replace_n(%s,`%s`),\"\\n\")\n", dictionary, text), nil
}

// plainJSON encodes a value on one line that may stand in a raw string.
func plainJSON(value any) (string, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "`", `\u0060`), err
}

// abbreviate returns the shorter text, and the phrase for each letter that it brought in.
func abbreviate(text string) (string, map[string]string) {
	letters := slices.DeleteFunc(abbreviations(), func(letter string) bool { return strings.Contains(text, letter) })
	queue := frequentPhrases(text)
	phrases := map[string]string{}
	for len(queue) > 0 && len(phrases) < len(letters) {
		// Earlier replacements can only have lowered a saving, so the first that still leads after a recount is the best.
		best := weigh(queue[0].text, strings.Count(text, queue[0].text))
		queue = queue[1:]
		at, _ := slices.BinarySearchFunc(queue, best, bySaving)
		switch {
		case best.saving <= 0:
		case at > 0:
			queue = slices.Insert(queue, at, best)
		default:
			letter := letters[len(phrases)]
			phrases[letter] = best.text
			text = strings.ReplaceAll(text, best.text, letter)
		}
	}
	return text, phrases
}

// abbreviations are Latin, Greek and Cyrillic letters of two bytes each.
func abbreviations() []string {
	var letters []string
	for _, span := range [][2]rune{{0xc0, 0x2af}, {0x3b1, 0x481}, {0x48a, 0x52f}} {
		for letter := span[0]; letter <= span[1]; letter++ {
			letters = append(letters, string(letter))
		}
	}
	return letters
}

type phrase struct {
	text   string
	saving int
}

// weigh counts bytes as they are in kubectl's copy of the template, which is JSON and so escapes quotes.
func weigh(text string, count int) phrase {
	const letterSize, entrySize = 2, 12
	escaped := strings.Count(text, `"`) + strings.Count(text, `\`)
	return phrase{text, count*(len(text)+escaped-letterSize) - (len(text) + 3*escaped + entrySize)}
}

func bySaving(a, b phrase) int {
	return cmp.Or(cmp.Compare(b.saving, a.saving), cmp.Compare(a.text, b.text))
}

// frequentPhrases returns the most promising runs of words and punctuation, best first.
func frequentPhrases(text string) []phrase {
	const longestRun, candidates = 16, 12000
	edges, inWord := []int{0}, false
	for i, r := range text {
		if unicode.IsLetter(r) != inWord {
			edges, inWord = append(edges, i), !inWord
		}
	}
	counts := map[string]int{}
	for i, from := range edges {
		for _, to := range edges[i+1 : min(len(edges), i+1+longestRun)] {
			counts[text[from:to]]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count < 2 })
	var phrases []phrase
	for run, count := range counts {
		phrases = append(phrases, weigh(run, count))
	}
	slices.SortFunc(phrases, bySaving)
	return phrases[:min(len(phrases), candidates)]
}
