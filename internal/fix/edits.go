package fix

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Edits plans the changes to the user's own files. It also tells what is left to do by hand, with the snippet and its
// place where the source is a template.
func Edits(faults []Fault) (changes []yamledit.Change, left []string, err error) {
	// Correcting a role may meet a need by itself, so a need's edit to the same object waits for the next round.
	corrected := map[*manifest.Object]bool{}
	for _, fault := range faults {
		for _, edit := range fault.Edits {
			if len(fault.Wants) == 0 {
				corrected[fault.Install.Input.Object(edit.Place)] = true
			}
		}
	}
	var edits []yamledit.Edit
	for _, fault := range faults {
		if len(fault.Edits) == 0 {
			left = append(left, fmt.Sprintf("%s. Fix: %s.", fault.Title, fault.Remedy))
		}
		for _, edit := range fault.Edits {
			object := fault.Install.Input.Object(edit.Place)
			if object == nil || (len(fault.Wants) > 0 && corrected[object]) {
				continue
			}
			edits = append(edits, yamledit.Edit{
				Object: object, Path: edit.Place.Path, Op: yamledit.Op(edit.Op), Value: edit.Value, Rule: edit.Rule,
			})
		}
	}
	changes, refusals, err := yamledit.Plan(edits)
	for _, refusal := range refusals {
		edit := refusal.Edit
		left = append(left, fmt.Sprintf("%s: %s (%s).", edit.Object.Locate(edit.Path), instruction(edit), refusal.Reason))
	}
	slices.Sort(left)
	return changes, slices.Compact(left), err
}

func instruction(edit yamledit.Edit) string {
	field := ""
	for _, step := range edit.Path {
		if !step.IsIndex {
			field = step.Key
		}
	}
	switch edit.Op {
	case yamledit.AddRule:
		return "add the rule {" + strings.Join(fields(edit.Rule), ", ") + "}"
	case yamledit.Append:
		return fmt.Sprintf("add %s to %s", scalar(edit.Value), field)
	default:
		return fmt.Sprintf("write %s in %s", scalar(edit.Value), field)
	}
}

// WriteLeft writes, as comments that patch passes over, what is left to do by hand and the rules that a template lacks.
func WriteLeft(w io.Writer, left []string, faults []Fault) error {
	out := bufio.NewWriter(w)
	for _, line := range left {
		comment(out, "", "By hand: "+line)
	}
	for _, fault := range faults {
		template := fault.template()
		if template == "" || len(fault.Edits) > 0 {
			continue
		}
		grants, _ := Grants(fault.Wants)
		for _, grant := range grants {
			comment(out, "", fmt.Sprintf("Rules for %s:", template))
			for _, rule := range grant.Rules {
				comment(out, "", "  - {"+strings.Join(fields(rule.PolicyRule), ", ")+"}")
				for _, danger := range dangers(rule.PolicyRule, grant.Namespace == "") {
					comment(out, "", "    ESCALATION RISK: "+danger)
				}
			}
		}
	}
	return out.Flush()
}
