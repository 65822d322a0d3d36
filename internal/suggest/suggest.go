// Package suggest finds the word that a user probably meant.
package suggest

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const maxEdits = 3

// Nearest returns the candidate that is fewest edits from word, ignoring case, if it is near enough to be a typo: one
// edit for every three letters, and three at most. Of equally near candidates it returns the first in byte order.
func Nearest(word string, candidates []string) (string, bool) {
	word = strings.ToLower(word)
	best, least, found := "", min(maxEdits, utf8.RuneCountInString(word)/3), false
	for _, candidate := range candidates {
		edits := distance(word, strings.ToLower(candidate))
		if edits < least || edits == least && (!found || candidate < best) {
			best, least, found = candidate, edits, true
		}
	}
	return best, found
}

// distance counts two swapped neighbours as the one typo that they are.
func distance(a, b string) int {
	edits := levenshtein.ComputeDistance(a, b)
	if edits != 2 || len(a) != len(b) {
		return edits
	}
	i := 0
	for a[i] == b[i] {
		i++
	}
	if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
		return 1
	}
	return edits
}
