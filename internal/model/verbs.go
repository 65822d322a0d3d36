package model

import (
	"cmp"
	"slices"
)

// InUsualOrder returns the distinct verbs in the order in which roles usually list them.
func InUsualOrder(verbs []string) []string {
	usual := []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}
	rank := func(verb string) int {
		if position := slices.Index(usual, verb); position >= 0 {
			return position
		}
		return len(usual)
	}
	return slices.Compact(slices.SortedFunc(slices.Values(verbs), func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b))
	}))
}
