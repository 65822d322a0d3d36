package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

const maxTargets = 6

// deniedLine is the targets on which one subject is denied the same verbs in the same scope.
type deniedLine struct{ subject, verbs, scope string }

// Denied compresses requests to one line for each subject, scope and set of verbs, such as
// `get, update on leases.coordination.k8s.io "my-lock" in "tst"`. The order of requests does not matter.
func Denied(requests []model.Request) []string {
	sorted := slices.Compact(slices.SortedFunc(slices.Values(requests), model.CompareRequests))
	var order []deniedLine
	targets := map[deniedLine][]string{}
	for rest := sorted; len(rest) > 0; {
		first := rest[0]
		var verbs []string
		for ; len(rest) > 0 && differOnlyInVerb(first, rest[0]); rest = rest[1:] {
			verbs = append(verbs, rest[0].Verb)
		}
		slices.SortStableFunc(verbs, func(a, b string) int { return cmp.Compare(verbRank(a), verbRank(b)) })
		line := deniedLine{subject: first.Subject, verbs: strings.Join(verbs, ", "), scope: deniedScope(first)}
		if targets[line] == nil {
			order = append(order, line)
		}
		targets[line] = append(targets[line], deniedTarget(first))
	}

	var lines []string
	for _, line := range order {
		all := targets[line]
		text := line.verbs + " on " + strings.Join(all[:min(len(all), maxTargets)], ", ")
		if len(all) > maxTargets {
			text += fmt.Sprintf(" (+%d)", len(all)-maxTargets)
		}
		text += line.scope
		if severalSubjects := sorted[0].Subject != sorted[len(sorted)-1].Subject; severalSubjects && line.subject != "" {
			text += " for " + line.subject
		}
		lines = append(lines, text)
	}
	return lines
}

func differOnlyInVerb(a, b model.Request) bool {
	a.Verb = b.Verb
	return a == b
}

// verbRank puts verbs in the order in which roles usually list them.
func verbRank(verb string) int {
	usual := []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}
	if rank := slices.Index(usual, verb); rank >= 0 {
		return rank
	}
	return len(usual)
}

func deniedTarget(request model.Request) string {
	if request.Name == "" {
		return request.Target()
	}
	return fmt.Sprintf("%s %q", request.Target(), request.Name)
}

func deniedScope(request model.Request) string {
	switch {
	case request.Path != "":
		return ""
	case request.Namespace == "":
		return " at the cluster scope"
	}
	return fmt.Sprintf(" in %q", request.Namespace)
}
