package lint

import (
	"context"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Comparison is what a change allows and no longer allows, with the needs that its losses refer to.
type Comparison struct {
	engine.Difference
	Needs []UnmetNeed
}

// UnmetNeed is a need that is not met after a change.
type UnmetNeed struct {
	engine.Need
	Workload model.Object
}

// Compare tells what each subject loses and gains between two inputs. Only where something is lost does it call
// workloads, for the needs on the new side in the install namespace that it is given.
func Compare(ctx context.Context, e *engine.Engine, before, after engine.Input, workloads func(namespace string) ([]engine.Workload, error)) (Comparison, error) {
	old, now, err := rightsInOneNamespace(ctx, e, before, after)
	if err != nil {
		return Comparison{}, err
	}
	var result Comparison
	if result.Difference, err = e.Changes(ctx, old, now, nil); err != nil {
		return result, err
	}
	if !slices.ContainsFunc(result.Changes, func(change engine.Change) bool { return change.Change == engine.Lost && !change.OfRole() }) {
		return result, nil
	}
	all, err := workloads(now.Namespace)
	if err != nil {
		return result, err
	}
	var requests []model.Request
	for _, workload := range all {
		for _, need := range workload.Needs {
			if need.Binding == nil {
				result.Needs, requests = append(result.Needs, UnmetNeed{need, workload.Place.Object}), append(requests, need.Request)
			}
		}
	}
	if len(requests) > 0 {
		result.Difference, err = e.Changes(ctx, old, now, requests)
	}
	return result, err
}

// rightsInOneNamespace puts a side whose install namespace is a guess where the other one is. Otherwise, removing the
// one binding that names the namespace would seem to move everything.
func rightsInOneNamespace(ctx context.Context, e *engine.Engine, before, after engine.Input) (old, now engine.Rights, err error) {
	if old, err = e.Rights(ctx, before); err != nil {
		return old, now, err
	}
	if now, err = e.Rights(ctx, after); err != nil || old.Namespace == now.Namespace {
		return old, now, err
	}
	switch {
	case now.Guessed && after.Namespace == "":
		after.Namespace = old.Namespace
		now, err = e.Rights(ctx, after)
	case old.Guessed && before.Namespace == "":
		before.Namespace = now.Namespace
		old, err = e.Rights(ctx, before)
	}
	return old, now, err
}
