package diff

import (
	"context"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

func (p pair) compare(ctx context.Context, e *engine.Engine) (Result, error) {
	before, after := p.oldInput, p.newInput
	if before.Namespace == after.Namespace && sameObjects(before.Objects, after.Objects) && sameObjects(before.Context, after.Context) {
		return Result{}, nil
	}
	comparison, err := lint.Compare(ctx, e, before, after, func(namespace string) ([]engine.Workload, error) {
		if p.after == nil {
			return nil, nil
		}
		input := p.after.Input
		input.Namespace = namespace
		return e.Workloads(ctx, input)
	})
	result := Result{NotCompared: p.gaps()}
	for _, found := range withoutNarrower(slices.DeleteFunc(comparison.Changes, p.isOfOthers)) {
		if change := p.locate(found, comparison.Needs); found.OfRole() {
			result.Roles = append(result.Roles, change)
		} else {
			result.Changes = append(result.Changes, change)
		}
	}
	for _, unknown := range comparison.Unknown {
		result.NotCompared = append(result.NotCompared, p.describeUnknown(unknown))
	}
	return result, err
}

// isOfOthers tells a change that lies wholly in other installs. It is listed there.
func (p pair) isOfOthers(change engine.Change) bool {
	install, input := p.after, p.newInput
	if change.Change == engine.Lost {
		install, input = p.before, p.oldInput
	}
	if install == nil || change.Cause == "account" {
		return false
	}
	given := len(install.Input.Context) - len(install.Context)
	isOthers := func(place engine.Place) bool { return int(place.ID) >= given && int(place.ID) < len(input.Context) }
	return isOthers(change.Binding) && (isOthers(change.Role) || change.Role.ID < 0)
}

// gaps names what only one side left out, such as a template that needs a value. What it grants would seem changed.
func (p pair) gaps() (lines []string) {
	if p.before == nil || p.after == nil {
		return nil
	}
	for side, installs := range map[string][2]*lint.Install{"old": {p.before, p.after}, "new": {p.after, p.before}} {
		for _, part := range installs[0].Unchecked {
			if !slices.ContainsFunc(installs[1].Unchecked, func(other load.Unchecked) bool { return other.What == part.What }) {
				lines = append(lines, p.oldSide.spell(fmt.Sprintf("%s: the %s side leaves out %s: %s", p.name, side, part.What, part.Why)))
			}
		}
	}
	return lines
}

func sameObjects(a, b []*manifest.Object) bool {
	return slices.EqualFunc(a, b, func(a, b *manifest.Object) bool { return a == b || a.Value.Compare(b.Value) == 0 })
}
