package lint

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// addBrokenWorkloads tells the policy which needs of existing workloads are met only until the input is applied.
func (w *Workspace) addBrokenWorkloads(ctx context.Context, install *Install) error {
	// The rest of the context is other installs of this run, which are judged themselves.
	after := install.Input
	after.Context = after.Context[:len(after.Context)-len(install.Context)]
	if !replacesRBAC(after) {
		return nil
	}
	before := after
	before.Objects = nil
	comparison, err := Compare(ctx, w.Engine, before, after, func(namespace string) ([]engine.Workload, error) {
		live, err := w.around.workloads(ctx)
		if err != nil {
			return nil, err
		}
		return w.Engine.Workloads(ctx, existingWorkloads(after, live, namespace))
	})
	install.Input.Facts.Broken = nil
	for _, change := range comparison.Changes {
		through := []model.Object{change.Role.Object, change.Binding.Object}
		if change.Cause != "rule" {
			slices.Reverse(through)
		}
		for _, position := range change.Needs {
			need := comparison.Needs[position]
			install.Input.Facts.Broken = append(install.Input.Facts.Broken, engine.Broken{Workload: need.Workload, Need: need.Need, Through: through})
		}
	}
	return err
}

func isRBAC(object *manifest.Object) bool {
	return strings.HasSuffix(object.Kind, "Role") || strings.HasSuffix(object.Kind, "RoleBinding")
}

// replacesRBAC reports whether the input changes an existing role or binding. RBAC only adds up, so nothing else can
// take a permission away.
func replacesRBAC(input engine.Input) bool {
	if len(input.Context) == 0 {
		return false
	}
	own := map[[2]string][]*manifest.Object{}
	for _, object := range input.Objects {
		if key := [2]string{object.Kind, object.Name}; isRBAC(object) {
			own[key] = append(own[key], object)
		}
	}
	return slices.ContainsFunc(input.Context, func(existing *manifest.Object) bool {
		return slices.ContainsFunc(own[[2]string{existing.Kind, existing.Name}], func(object *manifest.Object) bool {
			samePlace := object.Namespace == existing.Namespace || object.Namespace == "" || existing.Namespace == ""
			return samePlace && !grantsAlike(existing, object)
		})
	})
}

func grantsAlike(a, b *manifest.Object) bool {
	var root manifest.Path
	for _, path := range []manifest.Path{
		root.Key("rules"), root.Key("subjects"), root.Key("roleRef"), root.Key("aggregationRule"), root.Key("metadata").Key("labels"),
	} {
		first, inA := a.Lookup(path)
		second, inB := b.Lookup(path)
		if inA != inB || (inA && first.Compare(second) != 0) {
			return false
		}
	}
	return true
}

// existingWorkloads makes an input that judges what exists already, once the install is applied around it. What the
// install replaces is judged as a part of the install.
func existingWorkloads(applied engine.Input, live []*manifest.Object, namespace string) engine.Input {
	identity := func(object *manifest.Object) model.Object {
		return model.Object{Kind: object.Kind, Namespace: cmp.Or(object.Namespace, namespace), Name: object.Name}
	}
	replaced := map[model.Object]bool{}
	for _, object := range applied.Objects {
		replaced[identity(object)] = true
	}
	existing := &Install{Input: engine.Input{Namespace: namespace, Complete: applied.Complete, Facts: engine.Facts{Discovered: applied.Facts.Discovered}}}
	input := &existing.Input
	for _, object := range slices.Concat(applied.Context, live) {
		if isRBAC(object) || replaced[identity(object)] {
			input.Context = append(input.Context, object)
		} else {
			input.Objects = append(input.Objects, object)
		}
	}
	input.Context = append(input.Context, applied.Objects...)
	existing.addCommands()
	return *input
}
