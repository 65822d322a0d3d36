package fix

import (
	"context"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// verdict traces each change in what is allowed to the steps that may have caused it. Blaming too many only costs an
// edit. A step that escapes blame is tried again without the others, and is judged anew.
type verdict struct {
	allowRisky bool
	steps      []*step
	byInstall  map[int][]*step
	byTarget   map[target][]*step

	gains  []Need
	failed map[*step]refusal
	// settled has the corrections that meet a need.
	settled map[*step]bool
}

// target is what a step changes: a resource in a role, a resource in any role, or another object.
type target struct {
	install  int
	object   model.Object
	resource string
}

func newVerdict(steps []*step, allowRisky bool) *verdict {
	v := &verdict{
		allowRisky: allowRisky, steps: steps, byInstall: map[int][]*step{}, byTarget: map[target][]*step{},
		failed: map[*step]refusal{}, settled: map[*step]bool{},
	}
	for _, s := range steps {
		source := s.install.Source.ID
		v.byInstall[source] = append(v.byInstall[source], s)
		for _, edit := range s.edits {
			targets := []target{{install: source, object: edit.Place.Object}}
			for _, resource := range touchedResources(s.install, edit) {
				targets = append(targets, target{source, edit.Place.Object, resource}, target{install: source, resource: resource})
			}
			for _, t := range targets {
				v.byTarget[t] = append(v.byTarget[t], s)
			}
		}
	}
	return v
}

// touchedResources lists the resources and URLs on which an edit of a role can grant something.
func touchedResources(install *lint.Install, edit engine.Edit) []string {
	rule, path := edit.Rule, edit.Place.Path
	switch object := install.Input.Object(edit.Place); {
	case lastKey(path) == "resources":
		return []string{edit.Value}
	case object != nil && len(path) > 2 && path[0].Key == "rules":
		if value, found := object.Lookup(path[:2]); found {
			rule, _ = manifest.Convert[model.PolicyRule](value) // A malformed rule grants nothing.
		}
	}
	return slices.Concat(rule.Resources, rule.NonResourceURLs)
}

// suspects returns the steps that are nearest to a change.
func (v *verdict) suspects(install int, change engine.Change) []*step {
	resource := change.Resource + change.Path
	for _, t := range []target{
		{install, change.Role.Object, resource},
		{install: install, object: change.Binding.Object},
		{install: install, object: change.Place.Object},
		{install: install, resource: resource},
	} {
		if steps := v.byTarget[t]; len(steps) > 0 {
			return steps
		}
	}
	if steps := v.byInstall[install]; len(steps) > 0 {
		return steps
	}
	return v.steps
}

func (v *verdict) judge(install *lint.Install, change engine.Change) {
	correcting, gain := v.steps[0].isCorrection(), asNeed(change)
	suspects := v.suspects(install.Source.ID, change)
	switch {
	case change.Change == engine.Lost && correcting:
		// What a misspelt entry allowed, no request asks for.
	case change.Change == engine.Lost:
		v.fail(suspects, refusal{why: "the edit would take away " + describe(gain.Request)})
	case !change.Needed && !correcting:
		v.fail(suspects, refusal{why: "the edit would also grant " + describe(gain.Request)})
	case len(gain.Risks) > 0 && !v.allowRisky:
		v.fail(suspects, refusal{why: needsFlag, risks: []Need{gain}})
	default:
		v.gains = append(v.gains, gain)
		if correcting && change.Needed {
			for _, s := range suspects {
				v.settled[s] = true
			}
		}
	}
}

func (v *verdict) fail(steps []*step, why refusal) {
	for _, s := range steps {
		earlier, hasFailed := v.failed[s]
		if !hasFailed {
			earlier.why = why.why
		}
		v.failed[s] = refusal{why: earlier.why, risks: append(earlier.risks, why.risks...)}
	}
}

// failUnsettled drops the corrections that are in doubt and meet no need.
func (v *verdict) failUnsettled() {
	for _, s := range v.steps {
		if s.doubt != "" && !v.settled[s] {
			v.failed[s] = refusal{why: s.doubt, risks: v.failed[s].risks}
		}
	}
}

// failUnreadable drops the steps of the installs that can no longer be built, or all where those have none.
func (v *verdict) failUnreadable(unchecked []model.Unchecked, err error) {
	reasons := map[string]string{}
	for _, install := range unchecked {
		reasons[install.Install] = install.Reason
	}
	for _, s := range v.steps {
		if reason, broken := reasons[s.install.Name]; broken {
			v.failed[s] = refusal{why: "the edited files cannot be read: " + reason}
		}
	}
	if len(v.failed) > 0 {
		return
	}
	why := "the edit breaks another install"
	if err != nil {
		why = "the edited files cannot be read: " + err.Error()
	}
	v.fail(v.steps, refusal{why: why})
}

// failUnmet drops the steps whose needs are still denied.
func (v *verdict) failUnmet(ctx context.Context, e *engine.Engine, install int, edited engine.Input) error {
	var owners []*step
	edited.Requests = nil
	for _, s := range v.byInstall[install] {
		for _, need := range s.needs {
			owners, edited.Requests = append(owners, s), append(edited.Requests, engine.Request{Request: need.asked()})
		}
	}
	if len(owners) == 0 {
		return nil
	}
	allowed, err := e.Allowed(ctx, edited)
	for i, isAllowed := range allowed {
		if !isAllowed {
			v.fail(owners[i:i+1], refusal{why: "the edit would not grant " + describe(edited.Requests[i].Request)})
		}
	}
	return err
}
