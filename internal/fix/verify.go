package fix

import (
	"context"
	"errors"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

type installKey struct {
	source    int
	valuesSet string
}

func keyOfInstall(install *lint.Install) installKey {
	return installKey{install.Source.ID, install.ValuesSet}
}

func allInstalls(ctx context.Context, w *lint.Workspace) ([]*lint.Install, error) {
	return lint.Visit(ctx, w, func(install *lint.Install) (*lint.Install, error) { return install, nil })
}

// withNeighbours shows the policy the subjects of other installs that hold this one's roles.
func (p *planner) withNeighbours(install *lint.Install) engine.Input {
	input := install.Input
	input.Context = slices.Concat(input.Context, p.neighbours.OfRoles(install), p.neighbours.Aggregating(install))
	return input
}

func (p *planner) rightsOf(ctx context.Context, install *lint.Install) (rights engine.Rights, err error) {
	rights, known := p.rights[keyOfInstall(install)]
	if !known {
		rights, err = p.workspace.Engine.Rights(ctx, p.withNeighbours(install))
		p.rights[keyOfInstall(install)] = rights
	}
	return rights, err
}

// verify is the invariant. It compares every install that the edits reach, under each set of values, with what it was.
// It returns what the steps grant, and those that grant too much or not enough.
func (p *planner) verify(ctx context.Context, next *lint.Workspace, steps []*step, needs map[int][]model.Request) ([]Need, map[*step]refusal, error) {
	before := map[installKey]*lint.Install{}
	for _, install := range p.installs {
		before[keyOfInstall(install)] = install
	}
	v := newVerdict(steps, p.AllowRisky)
	installs, err := allInstalls(ctx, next)
	if err != nil || len(next.Unchecked()) > len(p.workspace.Unchecked()) {
		v.failUnreadable(next.Unchecked(), errors.Join(err, ctx.Err()))
		return nil, v.failed, ctx.Err()
	}
	for _, after := range installs {
		old := before[keyOfInstall(after)]
		if old == nil {
			// A flipped value is left out for as long as it changes nothing.
			old = before[installKey{source: after.Source.ID}]
		}
		if old == nil {
			v.fail(steps, refusal{why: "the edit changes which installs there are"})
		} else if err := p.compare(ctx, old, after, needs[after.Source.ID], v); err != nil {
			return nil, nil, err
		}
	}
	v.failUnsettled()
	return v.gains, v.failed, nil
}

func (p *planner) compare(ctx context.Context, before, after *lint.Install, needs []model.Request, v *verdict) error {
	if slices.Equal(before.Objects, after.Objects) && v.byInstall[after.Source.ID] == nil {
		return nil
	}
	if len(after.Unchecked) > len(before.Unchecked) {
		v.fail(v.suspects(after.Source.ID, engine.Change{}), refusal{why: "a part of the edited chart would not render"})
		return nil
	}
	e := p.workspace.Engine
	old, err := p.rightsOf(ctx, before)
	if err != nil {
		return err
	}
	// An edit must not move the install to another namespace by how it is inferred.
	input := p.withNeighbours(after)
	input.Namespace = old.Namespace
	now, err := e.Rights(ctx, input)
	if err != nil {
		return err
	}
	difference, err := e.Changes(ctx, old, now, needs)
	if err == nil && after.ValuesSet != "" && slices.ContainsFunc(difference.Changes, isUnneededGain) {
		if needs, err = withOwnNeeds(ctx, e, before, needs); err == nil {
			difference, err = e.Changes(ctx, old, now, needs)
		}
	}
	if err != nil {
		return err
	}
	for _, change := range difference.Changes {
		v.judge(after, change)
	}
	if after.ValuesSet != "" {
		return nil
	}
	input.Context = after.Input.Context
	return v.failUnmet(ctx, e, after.Source.ID, input)
}

func isUnneededGain(change engine.Change) bool {
	return change.Change == engine.Gained && !change.Needed
}

// withOwnNeeds adds what is unmet under one set of values, which may give the workload another account or scope.
func withOwnNeeds(ctx context.Context, e *engine.Engine, install *lint.Install, needs []model.Request) ([]model.Request, error) {
	outcome, err := e.Check(ctx, install.Input)
	needs = slices.Clone(needs)
	for _, found := range outcome.Findings {
		for _, need := range found.Unmet {
			needs = append(needs, need.Request)
		}
	}
	return needs, err
}
