package fix

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/fix/chartedit"
	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	// maxRounds bounds a plan, in which one correction can bring the next to light.
	maxRounds = 8
	// maxTries bounds the search, within a round, for edits that all pass.
	maxTries = 12
	// maxHomes is how many of a subject's roles are tried for a rule before it gets a new role.
	maxHomes = 2

	needsFlag = "it is an " + riskMark + ", which only --allow-risky writes"
)

// Plan is the change to the user's own files. Nothing has been written yet.
type Plan struct {
	Changes []yamledit.Change
	// Granted says what the changes newly allow, and Left what must be done by hand.
	Granted, Left []string
	// Risks marks the routes to escalation in both.
	Risks []string
}

// refusal says why something is left to do by hand.
type refusal struct {
	why   string
	risks []Need
}

type planner struct {
	Options
	// workspace reads the files with the edits so far.
	workspace *lint.Workspace
	files     yamledit.Files
	// originals has each edited file as it was first read.
	originals    yamledit.Files
	gains        []Need
	refusedEdits map[editKey]refusal
	refusedNeeds map[needKey]refusal
	// The rest holds until the files change.
	installs   []*lint.Install
	neighbours lint.Neighbours
	rights     map[installKey]engine.Rights
	charts     map[int]chartedit.Chart
}

// PlanEdits edits the files in memory, round after round, until no safe edit is left.
func PlanEdits(ctx context.Context, w *lint.Workspace, opts Options) (Plan, error) {
	if err := w.ConfirmEvidence(ctx); err != nil {
		return Plan{}, err
	}
	p := &planner{
		Options: opts, workspace: w, files: yamledit.Files{}, originals: yamledit.Files{},
		refusedEdits: map[editKey]refusal{}, refusedNeeds: map[needKey]refusal{},
	}
	var stale []Fault
	for round := 1; ; round++ {
		faults, err := findFaults(ctx, p.workspace, opts.Denials)
		if err != nil {
			return Plan{}, err
		}
		// In a later round, what the log denies and the files allow may just have been fixed.
		if round == 1 {
			stale = slices.DeleteFunc(slices.Clone(faults), func(fault Fault) bool { return !fault.Stale })
		}
		faults = slices.DeleteFunc(faults, func(fault Fault) bool { return fault.Stale })
		changed := false
		if round <= maxRounds {
			if changed, err = p.round(ctx, faults); err != nil {
				return Plan{}, err
			}
		}
		if !changed {
			return p.plan(append(faults, stale...)), nil
		}
	}
}

// round makes the corrections or, once there are none, the additions: a correction may meet a need by itself.
func (p *planner) round(ctx context.Context, faults []Fault) (changed bool, err error) {
	p.rights, p.charts = map[installKey]engine.Rights{}, map[int]chartedit.Chart{}
	if p.installs, err = allInstalls(ctx, p.workspace); err != nil {
		return false, err
	}
	p.neighbours = lint.NewNeighbours(p.installs)
	needs := map[int][]model.Request{}
	for _, fault := range faults {
		for _, need := range fault.Needs {
			needs[fault.Install.Source.ID] = append(needs[fault.Install.Source.ID], need.Request)
		}
	}
	steps, err := p.corrections(ctx, faults)
	if err != nil {
		return false, err
	}
	if changed, err = p.try(ctx, steps, needs); changed || err != nil {
		return changed, err
	}
	if steps, err = p.additions(ctx, faults); err != nil {
		return false, err
	}
	return p.try(ctx, steps, needs)
}

// try makes all the steps at once, and replaces those that fail until the rest pass together.
func (p *planner) try(ctx context.Context, steps []*step, needs map[int][]model.Request) (changed bool, err error) {
	for tries := 0; len(steps) > 0 && tries < maxTries; tries++ {
		edited, failed, err := p.edit(ctx, steps)
		if err != nil {
			return false, err
		}
		if len(failed) == 0 {
			files := maps.Clone(p.files)
			maps.Copy(files, edited)
			next := p.workspace.WithEdits(files, slices.Collect(maps.Keys(edited)))
			var gains []Need
			if gains, failed, err = p.verify(ctx, next, steps, needs); err != nil {
				return false, err
			}
			if len(failed) == 0 {
				p.workspace, p.files, p.gains = next, files, append(p.gains, gains...)
				return len(edited) > 0, nil
			}
		}
		if steps, err = p.withFallbacks(ctx, steps, failed); err != nil {
			return false, err
		}
	}
	for _, s := range steps {
		p.refuse(s, refusal{why: "no edit was found that grants only what is needed"})
	}
	return false, nil
}

func (p *planner) refuse(s *step, why refusal) {
	if s.isCorrection() {
		p.refusedEdits[keyOf(s.install, s.edits[0])] = why
	}
	for _, need := range s.needs {
		p.refusedNeeds[needKey{s.install.Source.ID, need.Request}] = why
	}
}

func (p *planner) plan(left []Fault) Plan {
	var plan Plan
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		if before := p.originals[name]; !bytes.Equal(before, p.files[name]) {
			plan.Changes = append(plan.Changes, yamledit.Change{File: name, Before: before, After: p.files[name]})
		}
	}
	requests := make([]model.Request, len(p.gains))
	for i, gain := range p.gains {
		requests[i] = gain.Request
	}
	plan.Granted = describeAll(requests)
	plan.Left, plan.Risks = p.left(left)
	plan.Risks = append(riskLines(p.gains), plan.Risks...)
	return plan
}
