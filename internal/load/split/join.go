package split

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/links"
)

// mostCandidates bounds how many parts are looked at for one name.
const mostCandidates = 16

// joinFolder joins the files of a folder that holds no tests or examples.
func joinFolder(files []*part) []*part {
	together, alternatives := setAside(files, true)
	unite(together...)
	parts := remaining(files)
	if len(alternatives) > 0 {
		consult(parts, parts)
	}
	return parts
}

// join joins parts that belong together, of one folder or of a folder and those below it.
func join(parts []*part, oneFolder bool) []*part {
	if len(parts) < 2 {
		return parts
	}
	for _, related := range relatedSets(parts, oneFolder) {
		together, _ := setAside(related, oneFolder)
		together = slices.DeleteFunc(slices.Clone(together), func(p *part) bool { return p.alternative })
		for _, set := range relatedSets(together, oneFolder) {
			unite(set...)
		}
	}
	parts = remaining(parts)
	consult(parts, parts)
	joinIncomplete(parts)
	joinIndependent(remaining(parts))
	return remaining(parts)
}

// names says which parts define, bind or offer a name.
type names struct {
	definers, binders links.Table[*part]
}

func newNames(parts []*part) *names {
	n := &names{}
	for _, p := range parts {
		n.definers.Add(p, slices.Concat(p.links.Defines, p.links.Offers)...)
		runs := links.SetOf(p.links.RunAs)
		// A part that runs as the account binds it for itself.
		n.binders.Add(p, slices.DeleteFunc(slices.Clone(p.links.Bound), runs.Has)...)
	}
	return n
}

// need is the parts that have something that another refers to. With all, each of them adds to it, as bindings do.
// Otherwise one of them is meant.
type need struct {
	parts []*part
	all   bool
}

// neededBy returns what p needs of other parts. Bindings of the default account count only within one folder.
func (n *names) neededBy(p *part, oneFolder bool) (needs []need) {
	own, asked := links.SetOf(p.links.Offers, p.links.Defines), map[links.Ref]bool{}
	for _, ref := range slices.Concat(p.links.Missing(), p.links.Reads) {
		adds := ref.Kind == links.Label || ref.Name == ""
		if asked[ref] || (!adds && own.Has(ref)) {
			continue
		}
		asked[ref] = true
		found := slices.Clone(n.definers.Find(ref, mostCandidates))
		if adds {
			found = slices.DeleteFunc(found, (*part).runsSomething)
		}
		needs = append(needs, need{found, adds})
	}
	clear(asked)
	for _, account := range p.links.RunAs {
		if !asked[account] && (oneFolder || !isDefaultAccount(account)) {
			asked[account] = true
			needs = append(needs, need{n.binders.Find(account, mostCandidates), true})
		}
	}
	return needs
}

// relatedSets returns the sets of two or more parts that refer to each other, directly or through others.
func relatedSets(parts []*part, oneFolder bool) (sets [][]*part) {
	names, neighbours := newNames(parts), map[*part][]*part{}
	for _, p := range parts {
		for _, need := range names.neededBy(p, oneFolder) {
			// Where several installs have an object of that name, the name does not say which is meant.
			if need.all || len(need.parts) == 1 || !slices.ContainsFunc(need.parts, hasOwnUse) {
				for _, other := range need.parts {
					neighbours[p], neighbours[other] = append(neighbours[p], other), append(neighbours[other], p)
				}
			}
		}
	}
	seen := map[*part]bool{}
	for _, p := range parts {
		var set []*part
		for queue := []*part{p}; len(queue) > 0; queue = queue[1:] {
			if next := queue[0]; !seen[next] {
				seen[next] = true
				set, queue = append(set, next), append(queue, neighbours[next]...)
			}
		}
		if len(set) > 1 {
			sets = append(sets, set)
		}
	}
	return sets
}

func hasOwnUse(p *part) bool { return p.runsSomething() || len(p.links.Bound) > 0 }

// joinIncomplete is for one install whose reference between two folders is mistaken, and so links nothing.
func joinIncomplete(parts []*part) {
	running, rest := partition(parts, (*part).runsSomething)
	if len(running) > 1 || slices.ContainsFunc(parts, func(p *part) bool { return p.alternative }) {
		return
	}
	wantsMore := len(running) == 1 && !running[0].isComplete()
	set := slices.Concat(running, slices.DeleteFunc(rest, func(p *part) bool { return !wantsMore && !p.isPlain() && p.isComplete() }))
	if len(overlaps(set)) == 0 {
		unite(set...)
	}
}

// joinIndependent joins all parts if none can change what is found in another, and else only the plain ones.
func joinIndependent(parts []*part) {
	plain, rest := partition(parts, (*part).isPlain)
	if unite(plain...); len(rest) < 2 {
		unite(parts...)
		return
	}
	homes := map[string]bool{}
	for _, p := range rest {
		if p.alternative || !p.isComplete() || len(p.links.Missing()) > 0 {
			return
		}
		homes[p.namespaceHints()] = true
	}
	if len(homes) == 1 && len(overlaps(rest)) == 0 {
		unite(parts...)
	}
}

// namespaceHints spells what the namespace of the part's objects would be inferred from; "" if each names its own.
func (p *part) namespaceHints() string {
	isOpen := func(ref links.Ref) bool { return ref.Namespace == "" && !links.IsClusterScoped(ref.Kind) }
	if !slices.ContainsFunc(p.links.Defines, isOpen) && !slices.ContainsFunc(p.links.RunAs, isOpen) {
		return ""
	}
	hints := []string{""}
	for _, ref := range slices.Concat(p.links.Defines, p.links.Bound) {
		hints = append(hints, ref.Namespace)
	}
	slices.Sort(hints)
	return "open" + strings.Join(slices.Compact(hints), " ")
}
