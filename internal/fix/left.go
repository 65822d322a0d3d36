package fix

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// left says what must be done by hand, with the rules that a template lacks, and marks the risks in it.
func (p *planner) left(faults []Fault) (lines, risks []string) {
	var values []string
	var risky []Need
	roles, snippets := renderedRoles{}, map[string][]Need{}
	for _, fault := range faults {
		told := false
		for _, edit := range fault.Edits {
			if refused, ok := p.refusedEdits[keyOf(fault.Install, edit)]; ok {
				lines = append(lines, fmt.Sprintf("By hand: %s: %s, if that is meant. Not done, as %s.",
					fault.Install.Locate(edit.Place), instruction(edit), refused.why))
				told, risky = true, append(risky, refused.risks...)
			}
		}
		var reasons []string
		var needs []Need
		for _, need := range fault.Needs {
			if need.Value != "" {
				values = append(values, fmt.Sprintf("By hand: set the chart value %s. %s.", need.Value, fault.Title))
				continue
			}
			if refused, ok := p.refusedNeeds[needKey{fault.Install.Source.ID, need.Request}]; ok {
				reasons = append(reasons, " Not done, as "+refused.why+".")
			}
			if needs = append(needs, need); !fault.Stale {
				risky = append(risky, need)
			}
		}
		if told || (len(needs) == 0 && len(fault.Needs) > 0) {
			continue
		}
		lines = append(lines, fmt.Sprintf("By hand: %s. Fix: %s.%s", fault.Title, fault.Remedy, strings.Join(sortedSet(reasons), "")))
		if place := roles.placeFor(fault, needs); place != "" && !fault.Stale {
			snippets[place] = append(snippets[place], needs...)
		}
	}
	lines = append(sortedSet(values), sortedSet(lines)...)
	for _, place := range slices.Sorted(maps.Keys(snippets)) {
		for _, grant := range Grants(snippets[place]) {
			lines = append(lines, fmt.Sprintf("Rules for %s:", place))
			for _, rule := range grant.Rules {
				lines = append(lines, "  - "+inline(rule.PolicyRule))
			}
		}
	}
	for _, line := range riskLines(risky) {
		risks = append(risks, line+" (not granted)")
	}
	return lines, risks
}

// WriteNotes writes what the plan grants, risks and leaves, as comments that patch skips.
func (p Plan) WriteNotes(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, line := range p.Granted {
		comment(out, "", "Grants "+line+".")
	}
	for _, line := range slices.Concat(p.Left, p.Risks) {
		comment(out, "", line)
	}
	return out.Flush()
}
