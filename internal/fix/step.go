package fix

import (
	"context"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

// step is edits that are kept or dropped together. It is one correction, or one way to meet some needs.
type step struct {
	install *lint.Install
	// edits is empty where the step is a new role.
	edits []engine.Edit
	// needs is empty for a correction.
	needs []Need
	// doubt keeps a correction from being made unless it meets a need.
	doubt string
	// home has the roles that are left to try; nil while the step is the policy's own edit.
	home *engine.Home
	// earlier says why the last role that was tried would not do.
	earlier string
}

func (s *step) isCorrection() bool { return len(s.needs) == 0 }

func (s *step) isNewRole() bool { return len(s.edits) == 0 }

// isCorrection tells an edit that makes the manifests say what they meant from one that adds a need.
func isCorrection(fault Fault, edit engine.Edit) bool {
	return len(fault.Needs) == 0 || edit.Op == string(yamledit.Replace) || edit.Op == string(yamledit.Set)
}

// editKey and needKey stay the same from one round to the next. Two sources may have one name, so they go by its ID.
type editKey struct {
	source int
	edit   string
}

type needKey struct {
	source  int
	request model.Request
}

func keyOf(install *lint.Install, edit engine.Edit) editKey {
	return editKey{install.Source.ID, fmt.Sprintf("%v %v %q %q", edit.Place.Object, edit.Place.Path, edit.Value, fields(edit.Rule))}
}

// corrections makes a step of each correction that is not in doubt, and that has not been refused yet.
func (p *planner) corrections(ctx context.Context, faults []Fault) (steps []*step, err error) {
	seen := map[editKey]bool{}
	for _, fault := range faults {
		for _, edit := range fault.Edits {
			key := keyOf(fault.Install, edit)
			if _, refused := p.refusedEdits[key]; !refused && !seen[key] && isCorrection(fault, edit) {
				seen[key], steps = true, append(steps, &step{install: fault.Install, edits: []engine.Edit{edit}})
			}
		}
	}
	var certain []*step
	for _, group := range byInstall(steps) {
		doubts, err := p.doubts(ctx, group)
		if err != nil {
			return nil, err
		}
		for i, s := range group {
			if !doubts[i].OnlyRisk || !p.AllowRisky {
				s.doubt = doubts[i].Why
			}
			if s.doubt == "" || doubts[i].UnlessNeeded {
				certain = append(certain, s)
			} else {
				p.refuse(s, refusal{why: s.doubt})
			}
		}
	}
	return certain, nil
}

// doubts judges the corrections of one install. Its accounts may have bindings in other installs too.
func (p *planner) doubts(ctx context.Context, steps []*step) ([]engine.Doubt, error) {
	input, elsewhere := steps[0].install.Input, p.neighbours.OfAccounts(steps[0].install)
	input.Context = slices.Concat(input.Context, elsewhere)
	edits := make([]engine.Edit, len(steps))
	for i, s := range steps {
		edits[i] = s.edits[0]
		edits[i].Place.ID += engine.ID(len(elsewhere))
	}
	return p.workspace.Engine.Doubts(ctx, input, edits)
}

// additions makes a step for the needs of each fault that a new grant fixes best.
func (p *planner) additions(ctx context.Context, faults []Fault) ([]*step, error) {
	var steps, narrow []*step
	for _, fault := range faults {
		if fault.OtherFix || fault.Stale || fault.Narrowing != "" {
			continue
		}
		s := &step{install: fault.Install, needs: p.grantable(fault)}
		s.edits = slices.DeleteFunc(slices.Clone(fault.Edits), func(edit engine.Edit) bool { return isCorrection(fault, edit) })
		switch {
		case len(s.needs) == 0:
		case len(s.edits) > 0 && len(s.needs) == len(fault.Needs):
			steps = append(steps, s)
		default:
			narrow = append(narrow, s)
		}
	}
	narrow, err := p.narrowSteps(ctx, narrow)
	return append(steps, narrow...), err
}

func (p *planner) grantable(fault Fault) (needs []Need) {
	for _, need := range fault.Needs {
		key := needKey{fault.Install.Source.ID, need.Request}
		switch _, refused := p.refusedNeeds[key]; {
		case refused || need.Value != "":
		case len(need.Risks) > 0 && !p.AllowRisky:
			p.refusedNeeds[key] = refusal{why: needsFlag, risks: []Need{need}}
		case namesRelease(fault.Install, need.Request):
			p.refusedNeeds[key] = refusal{why: "the name depends on the release"}
		default:
			needs = append(needs, need)
		}
	}
	return needs
}

// narrowSteps replaces steps by one for each subject and scope, with rules that allow just their needs.
func (p *planner) narrowSteps(ctx context.Context, steps []*step) (narrow []*step, err error) {
	for _, group := range byInstall(steps) {
		var needs []Need
		for _, s := range group {
			needs = append(needs, s.needs...)
		}
		grants, input := Grants(needs), group[0].install.Input
		input.Requests = nil
		for _, grant := range grants {
			input.Requests = append(input.Requests, engine.Request{Request: model.Request{Subject: grant.Subject, Namespace: grant.Namespace}})
		}
		homes, err := p.workspace.Engine.Homes(ctx, input)
		if err != nil {
			return nil, err
		}
		for i, grant := range grants {
			homes[i].Roles = homes[i].Roles[:min(len(homes[i].Roles), maxHomes)]
			s := &step{install: group[0].install, home: &homes[i]}
			for _, rule := range grant.Rules {
				s.needs = append(s.needs, rule.Needs...)
			}
			s.nextHome()
			narrow = append(narrow, s)
		}
	}
	return narrow, nil
}

// nextHome puts the step's rules in the next role, or in a new one where none is left.
func (s *step) nextHome() {
	if s.edits = nil; len(s.home.Roles) == 0 {
		return
	}
	for _, rule := range Grants(s.needs)[0].Rules {
		s.edits = append(s.edits, engine.Edit{Place: s.home.Roles[0], Op: string(yamledit.AddRule), Rule: rule.PolicyRule})
	}
	s.home.Roles = s.home.Roles[1:]
}

// withFallbacks replaces each failed step by the next way to meet its needs, or notes why there is none.
func (p *planner) withFallbacks(ctx context.Context, steps []*step, failed map[*step]refusal) ([]*step, error) {
	var kept, toNarrow []*step
	for _, s := range steps {
		switch why, hasFailed := failed[s]; {
		case !hasFailed:
			kept = append(kept, s)
		case s.isNewRole() && s.earlier != "" && s.earlier != why.why:
			p.refuse(s, refusal{why: s.earlier + ", and so " + why.why})
		case s.isCorrection() || s.isNewRole():
			p.refuse(s, why)
		case s.home == nil:
			toNarrow = append(toNarrow, s)
		default:
			s.earlier = why.why
			s.nextHome()
			kept = append(kept, s)
		}
	}
	narrow, err := p.narrowSteps(ctx, toNarrow)
	return append(kept, narrow...), err
}

// byInstall groups steps, in the order of their first appearance.
func byInstall(steps []*step) (groups [][]*step) {
	position := map[int]int{}
	for _, s := range steps {
		if _, seen := position[s.install.Source.ID]; !seen {
			position[s.install.Source.ID], groups = len(groups), append(groups, nil)
		}
		groups[position[s.install.Source.ID]] = append(groups[position[s.install.Source.ID]], s)
	}
	return groups
}
