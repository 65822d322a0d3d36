package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// Permissions is Denied for what one subject is granted: an empty namespace is all of them, and nothing is cut short.
func Permissions(requests []model.Request) []string {
	var order []deniedLine
	targets := map[deniedLine][]string{}
	for rest := slices.Compact(slices.SortedFunc(slices.Values(requests), model.CompareRequests)); len(rest) > 0; {
		first := rest[0]
		var verbs []string
		for ; len(rest) > 0 && differOnlyInVerb(first, rest[0]); rest = rest[1:] {
			verbs = append(verbs, rest[0].Verb)
		}
		slices.SortStableFunc(verbs, func(a, b string) int { return cmp.Compare(verbRank(a), verbRank(b)) })
		line := deniedLine{verbs: strings.Join(verbs, ", "), scope: grantedScope(first)}
		if targets[line] == nil {
			order = append(order, line)
		}
		targets[line] = append(targets[line], deniedTarget(first))
	}
	lines := make([]string, len(order))
	for i, line := range order {
		lines[i] = line.verbs + " on " + strings.Join(targets[line], ", ") + line.scope
	}
	return lines
}

func grantedScope(request model.Request) string {
	switch {
	case request.Path != "":
		return ""
	case request.Namespace == "":
		return " cluster-wide"
	}
	return fmt.Sprintf(" in %q", request.Namespace)
}
