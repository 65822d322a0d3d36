package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
)

// pair is the two versions of an install under one set of values. One is nil where the install was added or removed.
type pair struct {
	name, valuesSet    string
	before, after      *lint.Install
	oldSide            Side
	oldInput, newInput engine.Input
}

// withInputs gives a missing install the other's surroundings, and no objects.
func (p pair) withInputs(newSide Side) pair {
	p.oldInput, p.newInput = p.oldSide.input(p.before), newSide.input(p.after)
	switch {
	case p.before == nil:
		p.oldInput = emptied(p.after.Input)
	case p.after == nil:
		p.newInput = emptied(p.before.Input)
	}
	return p
}

// input adds the bindings by which other installs hand out this one's roles.
func (s Side) input(install *lint.Install) engine.Input {
	if install == nil {
		return engine.Input{}
	}
	input := install.Input
	input.Context = slices.Concat(input.Context, s.neighbours.OfRoles(install))
	return input
}

func emptied(input engine.Input) engine.Input {
	return engine.Input{Context: input.Context, Namespace: input.Namespace, Complete: input.Complete}
}

// versions is one install under each of its sets of values, the default ones first.
type versions []*lint.Install

func (v versions) under(valuesSet string) *lint.Install {
	if i := slices.IndexFunc(v, func(install *lint.Install) bool { return install.ValuesSet == valuesSet }); i >= 0 {
		return v[i]
	}
	return nil
}

// installs groups a side by the part of each name that the other side shares. What the other side could not build is
// left out, as all of it would seem lost or gained.
func (s Side) installs(other Side) map[string]versions {
	unbuilt := map[string]bool{}
	for _, install := range other.Unchecked {
		unbuilt[other.sharedName(install.Install)] = true
	}
	byName := map[string]versions{}
	for _, install := range s.Installs {
		name := s.sharedName(install.Name)
		if unbuilt[name] {
			continue
		}
		// One release may be deployed to several clusters. Those are matched in their order.
		for byName[name] != nil && byName[name][0].Source.ID != install.Source.ID {
			name += "\x00"
		}
		byName[name] = append(byName[name], install)
	}
	maps.DeleteFunc(byName, func(_ string, all versions) bool {
		return !slices.ContainsFunc(all, func(install *lint.Install) bool { return len(install.Objects) > 0 })
	})
	return byName
}

func (s Side) sharedName(name string) string {
	if name = s.spell(name); name == s.Prefix {
		return ""
	}
	return strings.TrimPrefix(name, s.Prefix+"/")
}

// pairUp matches installs by name. One that has moved is known by its objects, or by being the only one left.
func pairUp(before, after Side) (pairs []pair) {
	old, now := before.installs(after), after.installs(before)
	take := func(oldName, newName string) {
		pairs = append(pairs, pairSets(before, old[oldName], now[newName])...)
		delete(old, oldName)
		delete(now, newName)
	}
	for _, name := range slices.Sorted(maps.Keys(now)) {
		if old[name] != nil {
			take(name, name)
		}
	}
	owners := objectOwners(old)
	for _, name := range slices.Sorted(maps.Keys(now)) {
		if oldName, found := mostAlike(now[name][0], owners, old); found {
			take(oldName, name)
		}
	}
	oldNames, newNames := slices.Sorted(maps.Keys(old)), slices.Sorted(maps.Keys(now))
	if len(oldNames) == 1 && len(newNames) == 1 {
		take(oldNames[0], newNames[0])
		return pairs
	}
	for _, name := range oldNames {
		pairs = append(pairs, pairSets(before, old[name], nil)...)
	}
	for _, name := range newNames {
		pairs = append(pairs, pairSets(before, nil, now[name])...)
	}
	return pairs
}

// objectOwners gives, for each object, the first install that has it.
func objectOwners(installs map[string]versions) map[[3]string]string {
	owners := map[[3]string]string{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(installs))) {
		for _, object := range installs[name][0].Objects {
			owners[[3]string{object.Kind, object.Namespace, object.Name}] = name
		}
	}
	return owners
}

func mostAlike(install *lint.Install, owners map[[3]string]string, left map[string]versions) (best string, found bool) {
	shared := map[string]int{}
	for _, object := range install.Objects {
		if name, owned := owners[[3]string{object.Kind, object.Namespace, object.Name}]; owned && left[name] != nil {
			if shared[name]++; !found || shared[name] > shared[best] {
				best, found = name, true
			}
		}
	}
	return best, found
}

// pairSets pairs the sets of values by name. A set that is new is compared with the old default values.
func pairSets(oldSide Side, old, now versions) (pairs []pair) {
	var name string
	if len(now) > 0 {
		name = now[0].Name
	} else {
		name = oldSide.spell(old[0].Name)
	}
	for _, after := range now {
		before := old.under(after.ValuesSet)
		if before == nil {
			before = old.under("")
		}
		pairs = append(pairs, pair{name: name, valuesSet: after.ValuesSet, before: before, after: after, oldSide: oldSide})
	}
	for _, before := range old {
		// A flipped value is left out where it gives the same objects as the default ones.
		if now.under(before.ValuesSet) == nil && (len(now) == 0 || isFlip(before.ValuesSet)) {
			pairs = append(pairs, pair{name: name, valuesSet: before.ValuesSet, before: before, after: now.under(""), oldSide: oldSide})
		}
	}
	return pairs
}

func isFlip(valuesSet string) bool {
	return strings.HasSuffix(valuesSet, "=true") || strings.HasSuffix(valuesSet, "=false")
}
