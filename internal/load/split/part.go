package split

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// part is files that are known to belong together.
type part struct {
	files []int
	// fileName is the base name, while there is one file.
	fileName        string
	links           links.Links
	fixture, bundle bool
	// alternative says that another part takes this one's place, and undecided that its RBAC is in several such parts.
	alternative, undecided bool
	// consults are parts that it refers to and cannot join.
	consults []*part
	joinedTo *part
	pool     *links.Pool
}

// current follows joins to the part that now holds p's files.
func (p *part) current() *part {
	for p.joinedTo != nil {
		if next := p.joinedTo.joinedTo; next != nil {
			p.joinedTo = next
		}
		p = p.joinedTo
	}
	return p
}

// unite joins parts into one. The smaller moves into the larger, so that no file is copied often.
func unite(parts ...*part) {
	for _, other := range parts {
		into, from := parts[0].current(), other.current()
		if into == from {
			continue
		}
		if len(from.files) > len(into.files) {
			into, from = from, into
		}
		from.joinedTo, into.fileName = into, ""
		into.files, into.consults = append(into.files, from.files...), append(into.consults, from.consults...)
		into.undecided, into.bundle = into.undecided || from.undecided, into.bundle || from.bundle
		into.links.Add(from.links)
	}
}

// remaining drops the parts that have joined others.
func remaining(parts []*part) []*part {
	return slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return p.joinedTo != nil })
}

func (p *part) runsSomething() bool { return len(p.links.RunAs) > 0 }

// isPlain reports whether the part has neither RBAC nor workloads.
func (p *part) isPlain() bool { return len(p.links.Defines) == 0 && !p.runsSomething() }

// isWhole reports whether the part runs something, and brings RBAC of its own that refers to nothing else.
func (p *part) isWhole() bool {
	return p.runsSomething() && len(p.links.Bound) > 0 && len(p.links.Missing()) == 0
}

// isComplete reports whether the part has every role and account that it names, and binds every role that it has and
// every account that it runs as. Other files then have no similar name or forgotten account to offer it.
func (p *part) isComplete() bool {
	bound, own := links.SetOf(p.links.Bound, p.links.Roles), links.SetOf(p.links.Defines, p.links.RunAs)
	return len(p.links.Unbound()) == 0 &&
		!slices.ContainsFunc(slices.Concat(p.links.Roles, p.links.Bound), func(ref links.Ref) bool { return !own.Has(ref) }) &&
		(p.runsSomething() || !slices.ContainsFunc(p.links.Defines, func(ref links.Ref) bool {
			return !links.IsBinding(ref.Kind) && !bound.Has(ref)
		}))
}

func isDefaultAccount(ref links.Ref) bool {
	return ref.Kind == links.Account && ref.Name == links.DefaultAccount
}

// context returns what the part needs of those that it consults.
func (p *part) context(files []File) (objects []*manifest.Object) {
	own, done := links.Links{}, map[*part]bool{p: true}
	if len(p.consults) > 0 {
		own.Add(p.links)
	}
	for queue := p.consults; len(queue) > 0 && len(done) <= mostCandidates; queue = queue[1:] {
		other := queue[0].current()
		if done[other] {
			continue
		}
		done[other] = true
		if other.pool == nil {
			other.pool = &links.Pool{}
			for _, index := range other.files {
				other.pool.Add(files[index].Objects, "")
			}
		}
		taken := other.pool.For(own)
		own.Add(links.Of(taken, ""))
		// A binding that was taken may have its role in a third part.
		objects, queue = append(objects, taken...), slices.Concat(queue, other.consults[:min(len(other.consults), mostCandidates)])
	}
	return objects
}
