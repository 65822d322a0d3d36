package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Change is one verb on one resource that a subject loses or gains. docs/diff.md describes the fields.
type Change struct {
	Change      string `json:"change"`
	SubjectKind string `json:"subjectKind"`
	model.Request
	Unnamed         bool     `json:"unnamed,omitempty"`
	PreviousSubject string   `json:"previousSubject,omitempty"`
	OnlyIn          []string `json:"onlyIn,omitempty"`
	Needs           []Need   `json:"needs,omitempty"`
	Risks           []string `json:"risks,omitempty"`
	Cause           string   `json:"cause"`
	// Location is in the files of Side, which is old or new. Revision is set where those are in git.
	Location manifest.Location `json:"location"`
	Side     string            `json:"side"`
	Revision string            `json:"revision,omitempty"`
	Install  string            `json:"install"`
	Values   []string          `json:"values,omitempty"`

	// rule is the same for the changes that one rule causes.
	rule string
}

// Need is a known need that a loss leaves unmet.
type Need struct {
	Workload model.Object `json:"workload"`
	Level    string       `json:"level"`
	Evidence string       `json:"evidence"`
}

// urgency orders the changes: what breaks, what is risky, and then the other losses and gains.
func (c Change) urgency() int {
	switch {
	case slices.ContainsFunc(c.Needs, func(need Need) bool { return need.Level == "required" }):
		return 0
	case len(c.Needs) > 0:
		return 1
	case len(c.Risks) > 0:
		return 2
	case c.Change == engine.Lost:
		return 3
	}
	return 4
}

type permission struct {
	install, change, subjectKind string
	model.Request
	unnamed bool
}

// withoutNarrower keeps one change for each permission, and none that another change of the subject covers.
func withoutNarrower(changes []engine.Change) (kept []engine.Change) {
	keyOf := func(change engine.Change) permission {
		return permission{change: change.Change, subjectKind: change.SubjectKind, Request: change.Request, unnamed: change.Unnamed}
	}
	all, told := map[permission]bool{}, map[permission]bool{}
	for _, change := range changes {
		all[keyOf(change)] = true
	}
	for _, change := range changes {
		key := keyOf(change)
		if !told[key] && !slices.ContainsFunc(key.widened(), func(wider permission) bool { return wider != key && all[wider] }) {
			told[key], kept = true, append(kept, change)
		}
	}
	return kept
}

// widened lists the permission with each choice of its parts made wider.
func (p permission) widened() []permission {
	ways := []func(*permission){func(p *permission) { p.Verb = "*" }}
	if p.Path != "" {
		ways = append(ways, func(p *permission) { p.Path = "*" })
	} else {
		ways = append(ways,
			func(p *permission) { p.Namespace = "" },
			func(p *permission) { p.Name, p.unnamed = "", false },
			func(p *permission) { p.Group = "*" },
			func(p *permission) {
				if _, subresource, found := strings.Cut(p.Resource, "/"); found {
					p.Resource = "*/" + subresource
				}
			},
			func(p *permission) { p.Resource = "*" },
		)
	}
	all := []permission{p}
	for _, widen := range ways {
		for _, narrow := range all {
			wider := narrow
			if widen(&wider); wider != narrow {
				all = append(all, wider)
			}
		}
	}
	return all
}

func (p pair) locate(found engine.Change, needs []lint.UnmetNeed) Change {
	change := Change{
		Change: found.Change, SubjectKind: found.SubjectKind, Request: found.Request, Unnamed: found.Unnamed,
		PreviousSubject: found.Previous, OnlyIn: found.Elsewhere, Risks: found.Risks, Cause: cause(found), Side: "new",
	}
	for _, position := range found.Needs {
		change.Needs = append(change.Needs, Need{needs[position].Workload, needs[position].Level, needs[position].Evidence})
	}
	slices.SortFunc(change.Needs, func(a, b Need) int {
		return cmp.Or(cmp.Compare(a.Workload.String(), b.Workload.String()), cmp.Compare(a.Evidence, b.Evidence), cmp.Compare(a.Level, b.Level))
	})
	change.Needs = slices.Compact(change.Needs)
	if found.Cause == "rule" {
		change.rule = fmt.Sprint(found.Role.Path)
	}
	isOld := found.Change == engine.Lost && found.Cause != "account"
	// A built-in object has no line.
	for _, place := range []engine.Place{found.Place, found.Binding, found.Role} {
		if change.Location.File == "" {
			change.Location = p.lineOf(place, isOld)
		}
	}
	if isOld {
		change.Side, change.Revision = "old", p.oldSide.Revision
	}
	return change
}

func (p pair) lineOf(place engine.Place, isOld bool) manifest.Location {
	input := p.newInput
	if isOld {
		input = p.oldInput
	}
	object := input.Object(place)
	if object == nil {
		return manifest.Location{}
	}
	location := object.Locate(place.Path)
	if isOld {
		location.File = p.oldSide.spell(location.File)
	}
	return location
}

func cause(found engine.Change) string {
	lost := found.Change == engine.Lost
	switch {
	case found.Cause == "account":
		return fmt.Sprintf("%s runs as another account", found.Place.Object)
	case found.Cause == "rule" && lost:
		return fmt.Sprintf("%s no longer grants it", found.Role.Object)
	case found.Cause == "rule":
		return fmt.Sprintf("%s now grants it", found.Role.Object)
	case lost:
		return fmt.Sprintf("%s no longer gives it %s", found.Binding.Object, found.Bound)
	}
	return fmt.Sprintf("%s now gives it %s", found.Binding.Object, found.Bound)
}

func (p pair) describeUnknown(unknown engine.UnknownRole) string {
	lost, verb := unknown.Change == engine.Lost, "now binds"
	place := p.lineOf(unknown.Binding, lost).String()
	if lost {
		verb, place = "no longer binds", atRevision(place, p.oldSide.Revision)
	}
	return fmt.Sprintf("%s: %s %s %s to the role %q, which is not in the input; pass it with --context",
		place, unknown.Binding.Object, verb, subjectLabel(unknown.SubjectKind, unknown.Subject), unknown.Role)
}

func atRevision(place, revision string) string {
	if revision == "" || place == "" {
		return place
	}
	return place + " at " + revision
}

func subjectLabel(kind, subject string) string {
	if namespace, name, ok := model.SplitServiceAccount(subject); ok && kind == "ServiceAccount" {
		return "ServiceAccount " + namespace + "/" + name
	}
	if strings.HasSuffix(kind, "Role") {
		return "whoever holds " + kind + " " + subject
	}
	return kind + " " + subject
}
