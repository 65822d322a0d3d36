package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/report"
)

const maxListed = 3

// entry is the changes that people read as one: of one subject, with one cause and the same consequences.
type entry struct {
	heading
	place    string
	requests []model.Request
}

// heading is all that an entry's changes share, in words.
type heading struct {
	change, subject, previous string
	install, values           string
	scope, needs, risks       string
	cause, rule               string
}

func (r Result) entries(changes []Change) (entries []entry) {
	position := map[heading]int{}
	for _, change := range changes {
		h := headingOf(change)
		if r.Summary.Installs < 2 {
			h.install = ""
		}
		if _, seen := position[h]; !seen {
			position[h] = len(entries)
			entries = append(entries, entry{heading: h, place: atRevision(change.Location.String(), change.Revision)})
		}
		entries[position[h]].requests = append(entries[position[h]].requests, change.Request)
	}
	return entries
}

func headingOf(change Change) heading {
	h := heading{
		change: change.Change, subject: subjectLabel(change.SubjectKind, change.Subject), install: change.Install,
		values: listed(change.Values, ", "), risks: strings.Join(change.Risks, "; "), cause: change.Cause, rule: change.rule,
	}
	if change.PreviousSubject != "" {
		h.previous = subjectLabel(change.SubjectKind, change.PreviousSubject)
	}
	var needs, namespaces []string
	for _, need := range change.Needs {
		words := fmt.Sprintf("%s, for %s", need.Workload, need.Evidence)
		if need.Level != "required" {
			words += " (" + need.Level + ")"
		}
		needs = append(needs, words)
	}
	h.needs = listed(needs, "; ")
	for _, namespace := range change.OnlyIn {
		namespaces = append(namespaces, fmt.Sprintf("%q", namespace))
	}
	switch {
	case change.Unnamed:
		h.scope = "only for requests without a name"
	case len(namespaces) > 0 && change.Change == engine.Lost:
		h.scope = "it now applies only in " + listed(namespaces, ", ")
	case len(namespaces) > 0:
		h.scope = "it applied only in " + listed(namespaces, ", ")
	}
	return h
}

func listed(items []string, separator string) string {
	if len(items) <= maxListed {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s (+%d)", strings.Join(items[:maxListed], separator), len(items)-maxListed)
}

func (e entry) permissions() []string {
	return report.Permissions(e.requests)
}

// field is one labelled line below an entry's permissions.
type field struct{ label, text string }

func (e entry) fields() []field {
	cause := e.cause
	if e.place != "" {
		cause += " (" + e.place + ")"
	}
	return slices.DeleteFunc([]field{
		{"scope", e.scope}, {"needed by", e.needs}, {"ESCALATION RISK", e.risks}, {"was", e.previous},
		{"cause", cause}, {"with values", e.values}, {"install", e.install},
	}, func(f field) bool { return f.text == "" })
}

// headline sums up the result in words of our own.
func (r Result) headline() string {
	s := r.Summary
	if len(r.Changes) == 0 {
		return fmt.Sprintf("no subject loses or gains a permission, in %s", report.Counted(s.Installs, "install"))
	}
	lost, gained := report.Counted(s.Lost, "permission")+" lost", fmt.Sprintf("%d gained", s.Gained)
	if s.Needed > 0 {
		lost += fmt.Sprintf(" (%d needed)", s.Needed)
	}
	if s.Risky > 0 {
		gained += fmt.Sprintf(" (%d risky)", s.Risky)
	}
	return fmt.Sprintf("%s, %s, in %s", lost, gained, report.Counted(s.Installs, "install"))
}
