// Package diff lists the permissions that each subject loses and gains between two versions of some manifests.
//
// The policy compares one install with another, exactly. This package decides which installs are versions of each
// other, drops the changes that a wider one already tells, and locates, orders and prints the rest.
package diff

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Side is one version, with every install loaded.
type Side struct {
	Installs  []*lint.Install
	Unchecked []model.Unchecked
	// Prefix is the start of the installs' names that the other side does not share.
	Prefix string
	// Revision is set where the files are a git revision's. Outside then gives their names as the user knows them.
	Revision string
	Outside  func(string) string

	neighbours lint.Neighbours
}

// Read loads a side.
func Read(ctx context.Context, w *lint.Workspace) (Side, error) {
	installs, err := lint.Visit(ctx, w, func(install *lint.Install) (*lint.Install, error) { return install, nil })
	return Side{Installs: installs, Unchecked: w.Unchecked(), neighbours: lint.NewNeighbours(installs)}, err
}

func (s Side) spell(name string) string {
	if s.Outside == nil {
		return name
	}
	return s.Outside(name)
}

// Result is what has changed, the most urgent first.
type Result struct {
	Changes []Change `json:"changes"`
	// Roles has the changes to roles whose holders are outside the input.
	Roles []Change `json:"roles"`
	// NotCompared says where the input does not show what has changed.
	NotCompared []string          `json:"notCompared"`
	Unchecked   []model.Unchecked `json:"unchecked"`
	Summary     Summary           `json:"summary"`
}

// Summary counts the changes, and what was compared.
type Summary struct {
	Lost   int `json:"lost"`
	Gained int `json:"gained"`
	// Needed counts the losses that a known need depends on, and Risky the gains that are a route to escalation.
	Needed   int `json:"needed"`
	Risky    int `json:"risky"`
	Installs int `json:"installs"`
}

// Compare compares each install with its other version, under each set of values.
func Compare(ctx context.Context, e *engine.Engine, before, after Side) (Result, error) {
	pairs := pairUp(before, after)
	if len(pairs) == 0 && len(before.Unchecked)+len(after.Unchecked) == 0 {
		return Result{}, errors.New("neither side has a Kubernetes object")
	}
	parts := make([]Result, len(pairs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range pairs {
		group.Go(func() (err error) {
			parts[i], err = p.withInputs(after).compare(ctx, e)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	result := merge(pairs, parts)
	for _, side := range []Side{before, after} {
		for _, install := range side.Unchecked {
			install.Install, install.Reason = side.spell(install.Install), side.spell(install.Reason)
			if side.Revision != "" {
				install.Reason = "at " + side.Revision + ": " + install.Reason
			}
			result.Unchecked = append(result.Unchecked, install)
		}
	}
	return result, nil
}

// merge lists a chart's change once, with the sets of values that it happens under if the default ones are not among them.
func merge(pairs []pair, parts []Result) Result {
	result := Result{Changes: []Change{}, Roles: []Change{}, NotCompared: []string{}, Unchecked: []model.Unchecked{}}
	installs, seen := map[string]bool{}, map[permission]int{}
	add := func(all []Change, p pair, changes []Change) []Change {
		for _, change := range changes {
			key := permission{p.name, change.Change, change.SubjectKind, change.Request, change.Unnamed}
			if earlier, told := seen[key]; told {
				if len(all[earlier].Values) > 0 {
					all[earlier].Values = append(all[earlier].Values, p.valuesSet)
				}
				continue
			}
			if change.Install = p.name; p.valuesSet != "" {
				change.Values = []string{p.valuesSet}
			}
			seen[key], all = len(all), append(all, change)
		}
		return all
	}
	for i, p := range pairs {
		installs[p.name] = true
		result.Changes, result.Roles = add(result.Changes, p, parts[i].Changes), add(result.Roles, p, parts[i].Roles)
		result.NotCompared = append(result.NotCompared, parts[i].NotCompared...)
	}
	slices.SortStableFunc(result.Changes, compareChanges)
	slices.SortStableFunc(result.Roles, compareChanges)
	slices.Sort(result.NotCompared)
	result.NotCompared = slices.Compact(result.NotCompared)
	result.Summary = summarize(result.Changes, len(installs))
	return result
}

func summarize(changes []Change, installs int) Summary {
	summary := Summary{Installs: installs}
	for _, change := range changes {
		if change.Change == engine.Lost {
			summary.Lost++
		} else {
			summary.Gained++
		}
		summary.Needed += min(len(change.Needs), 1)
		summary.Risky += min(len(change.Risks), 1)
	}
	return summary
}

func compareChanges(a, b Change) int {
	return cmp.Or(
		cmp.Compare(a.urgency(), b.urgency()),
		cmp.Compare(a.Install, b.Install),
		slices.Compare(a.Values, b.Values),
		cmp.Compare(a.SubjectKind, b.SubjectKind),
		model.CompareRequests(a.Request, b.Request),
	)
}
