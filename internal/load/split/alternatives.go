package split

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/load/links"
)

// overlap is the objects that two parts both define.
type overlap struct {
	a, b     *part
	objects  int
	workload bool
}

// overlaps finds the parts that define the same objects. Each is compared with a few of those before it.
func overlaps(parts []*part) (found []*overlap) {
	var definers links.Table[*part]
	for _, p := range parts {
		with := map[*part]*overlap{}
		for _, ref := range p.links.Defines {
			for _, earlier := range definers.Find(ref, mostCandidates) {
				if ref.Name == "" {
					continue
				}
				if with[earlier] == nil {
					with[earlier] = &overlap{a: earlier, b: p}
					found = append(found, with[earlier])
				}
				with[earlier].objects++
				with[earlier].workload = with[earlier].workload || links.IsWorkload(ref.Kind)
			}
		}
		definers.Add(p, p.links.Defines...)
	}
	return found
}

// isChoice tells alternatives from one install that defines a name twice by mistake.
func (o *overlap) isChoice(oneFolder bool) bool {
	switch {
	case o.workload, o.a.fixture, o.a.fileName != "" && o.a.fileName == o.b.fileName:
		return true
	case o.a.runsSomething() && o.b.runsSomething():
		return !oneFolder
	}
	return o.objects >= 2 && 2*o.objects >= min(len(o.a.links.Defines), len(o.b.links.Defines))
}

// setAside returns the parts that may be applied together, and the alternatives.
func setAside(parts []*part, oneFolder bool) (together, alternatives []*part) {
	// A whole install in one file goes first. The files that hold its pieces may then be no alternatives of each other.
	for _, onlyWhole := range []bool{true, false} {
		chosen := map[*part]bool{}
		for _, o := range overlaps(parts) {
			if o.isChoice(oneFolder) {
				chosen[o.a], chosen[o.b] = true, true
			}
		}
		if len(chosen) == 0 {
			break
		}
		var aside []*part
		aside, parts = partition(parts, func(p *part) bool {
			return chosen[p] && (!onlyWhole || p.isWhole())
		})
		alternatives = append(alternatives, aside...)
	}
	for _, p := range alternatives {
		p.alternative = true
	}
	return parts, alternatives
}

// consult lets each of parts see the others that it refers to, and that do not take its place.
func consult(parts, others []*part) {
	if len(parts) == 0 || len(others) == 0 {
		return
	}
	names := newNames(others)
	for _, p := range parts {
		replaces := map[*part]bool{p: true}
		for _, ref := range p.links.Defines {
			if ref.Kind != links.Account {
				for _, other := range names.definers.Find(ref, mostCandidates) {
					replaces[other] = true
				}
			}
		}
		isWhole := p.isWhole()
		for _, need := range names.neededBy(p, false) {
			candidates := slices.DeleteFunc(slices.Clone(need.parts), func(other *part) bool { return replaces[other] })
			choices, shared := partition(candidates, func(other *part) bool { return other.alternative })
			if isWhole {
				choices = nil
			}
			switch {
			case len(shared) == 1 || (need.all && len(shared) > 0):
				p.consults = append(p.consults, shared...)
			case len(candidates) == 1:
				p.consults = append(p.consults, choices...)
			}
			if need.all && len(choices) > 1 && len(shared) == 0 {
				p.undecided = true
			}
		}
	}
}
