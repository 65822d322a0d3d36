package links

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// mostPerName bounds how many objects one name can draw from a Pool.
const mostPerName = 256

// Pool is objects that exist beside an install. The zero Pool is empty.
type Pool struct {
	// named has each object under its own name and what it offers. binding has the bindings, by their accounts.
	named, binding Table[*pooled]
}

type pooled struct {
	object    *manifest.Object
	namespace string
	links     Links
}

// Add puts in the objects that are applied in a namespace, which may be unknown.
func (p *Pool) Add(objects []*manifest.Object, namespace string) {
	for _, object := range objects {
		if IsWorkload(object.Kind) {
			continue
		}
		entry := &pooled{object, namespace, Of([]*manifest.Object{object}, namespace)}
		p.named.Add(entry, slices.Concat(entry.links.Defines, entry.links.Offers)...)
		p.binding.Add(entry, entry.links.Bound...)
	}
}

// For returns what an install with these links needs of the pool: the roles, accounts and ConfigMaps that it lacks,
// the bindings of the accounts that it runs as, and their roles. Of two objects with one name, the first is taken.
func (p *Pool) For(own Links) (objects []*manifest.Object) {
	have, asked := SetOf(own.Defines, own.Offers), map[Ref]bool{}
	queue := slices.Concat(own.Roles, own.Bound, own.RunAs, own.Reads)
	take := func(entries []*pooled) {
		for _, entry := range entries {
			if self := RefTo(entry.object, entry.namespace); !have.Has(self) {
				have.Add(true, self)
				objects = append(objects, tree.InNamespace(entry.object, self.Namespace))
				queue = append(append(queue, entry.links.Roles...), entry.links.Reads...)
			}
		}
	}
	for _, account := range own.RunAs {
		if !asked[account] {
			asked[account] = true
			take(p.binding.Find(account, mostPerName))
		}
	}
	clear(asked)
	for ; len(queue) > 0; queue = queue[1:] {
		if ref := queue[0]; !asked[ref] {
			asked[ref] = true
			take(p.named.Find(ref, mostPerName))
		}
	}
	return objects
}
