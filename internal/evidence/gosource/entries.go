package gosource

import (
	"cmp"
	"go/token"
	"reflect"
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/kube"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// builder turns needs into a profile. A program makes the same request in many places; the profile has one entry for
// each request, level and set of settings, with the place that shows it best.
type builder struct {
	*settings
	place        func(token.Pos) string
	flagsAreOpen bool
	// covered has the settings under which each request is in the profile already.
	covered map[kube.Request]*logic.Cond
	lists   map[kube.Purpose][]profile.Entry
}

func newBuilder(machine *eval.Machine, place func(token.Pos) string, flagsAreOpen bool) *builder {
	return &builder{
		settings: newSettings(machine), place: place, flagsAreOpen: flagsAreOpen,
		covered: map[kube.Request]*logic.Cond{}, lists: map[kube.Purpose][]profile.Entry{},
	}
}

// candidate is a need with one level.
type candidate struct {
	kube.Need
	level, condition string
	probe            bool
	doubts           int
}

// request leaves out what does not change the request that the server sees.
func (c candidate) request() kube.Request {
	request := c.Request
	request.Resource = kube.Resource{Group: c.Resource.Group, Plural: c.Resource.Plural, Subresource: c.Resource.Subresource}
	if request.Purpose == kube.Watch {
		request.Purpose = kube.Plain
	}
	return request
}

func (b *builder) profile(needs []kube.Need) profile.Profile {
	var candidates []candidate
	for _, need := range needs {
		candidates = append(candidates, b.candidates(need)...)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.doubts, b.doubts), cmp.Compare(a.Site.Depth(), b.Site.Depth()))
	})
	type groupKey struct {
		kube.Request
		rank int
	}
	var order []groupKey
	groups := map[groupKey][]candidate{}
	for _, c := range candidates {
		key := groupKey{c.request(), c.rank()}
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], c)
	}
	for _, key := range order {
		b.add(key.Request, groups[key])
	}
	return profile.Profile{
		Settings: b.used, Election: b.finished(kube.Election), Watches: b.finished(kube.Watch), Needs: b.finished(kube.Plain),
	}
}

// rank puts first what is certain, and then what is needed in the most places.
func (c candidate) rank() int {
	rank := slices.Index([]string{"required", "likely", "optional"}, c.level) * 2
	if c.Scope.Text != "$cluster" || c.Scope.Input != nil {
		rank++
	}
	if c.Escalation != "" {
		rank += 10
	}
	if c.probe {
		rank += 20
	}
	return rank
}

func (b *builder) candidates(need kube.Need) []candidate {
	unproven := need.When.Without(need.Sure)
	need.When, need.Sure = b.readable(need.When), b.readable(need.Sure)
	if b.flagsAreOpen && (b.readsFlags(need.Sure) || need.Scope.Input != nil && len(need.Scope.Input.Flags) > 0) {
		need.Sure, need.Condition = logic.False, "unless the program sets its flags from somewhere else"
	}
	var found []candidate
	if need.Sure != logic.False {
		sure := candidate{Need: need, level: "required"}
		sure.When = need.Sure
		found = append(found, sure)
	}
	if need.When.Implies(need.Sure) {
		return found
	}
	doubts := need.Path.Doubts(unproven)
	unsure := candidate{Need: need, level: "likely", condition: conditionOf(need, doubts), doubts: len(doubts)}
	// A user who turns an integration on has its API, whatever the roles say.
	unsure.probe = need.Probed() && b.holdsByDefault(need.When)
	if need.Optional && len(doubts) == 0 && need.Condition == "" {
		unsure.level, unsure.condition = "optional", ""
	}
	return append(found, unsure)
}

// conditionOf picks the reason that tells a reader most.
func conditionOf(need kube.Need, doubts []eval.Reason) string {
	if need.Condition != "" {
		return need.Condition
	}
	for _, tells := range []func(eval.Reason) bool{
		func(reason eval.Reason) bool { return reason.Probed && !reason.Vague && reason.Test != nil },
		func(reason eval.Reason) bool { return !reason.Vague && reason.String() != "" },
		func(reason eval.Reason) bool { return reason.String() != "" },
	} {
		if at := slices.IndexFunc(doubts, tells); at >= 0 {
			return doubts[at].String()
		}
	}
	switch {
	case need.Scope.Text == "$anywhere":
		return "in a namespace that only run time can tell"
	case need.Resource.Guessed:
		return "if this is the plural of " + need.Resource.Kind
	case need.Purpose == kube.Plain:
		return "at start, though the program may go on without it"
	}
	return "if it is started, and in this scope"
}

// add writes the entries for the places, best first, at which one request is made with one level.
func (b *builder) add(request kube.Request, places []candidate) {
	when := logic.False
	for _, c := range places {
		when = when.Or(c.When)
	}
	wider := request
	wider.Scope = kube.Reference{Text: "$cluster"}
	own := cmp.Or(b.covered[request], logic.False)
	if rest := when.Without(own).Without(cmp.Or(b.covered[wider], logic.False)); !rest.Meets(b.possible(rest)) {
		return
	}
	b.covered[request] = own.Or(when)
	for _, alternative := range b.conditions(when.Without(own)) {
		at := slices.IndexFunc(places, func(c candidate) bool { return alternative.holds.Implies(c.When) })
		if at < 0 {
			at = max(0, slices.IndexFunc(places, func(c candidate) bool { return alternative.holds.Meets(c.When) }))
		}
		b.merge(places[at].Purpose, b.entry(places[at], alternative))
	}
}

func (b *builder) entry(c candidate, alternative alternative) profile.Entry {
	entry := profile.Entry{
		Verbs: []string{c.Verb}, Resources: []string{c.Resource.String()}, Scope: b.reference(c.Scope), Name: b.reference(c.Name),
		Level: c.level, Conditions: alternative.Conditions, Condition: c.condition, Probe: c.probe, Escalation: c.Escalation,
		Why: c.Why, From: b.place(c.Site.Pos), ReachedFrom: c.Site.Functions(),
	}
	if entry.Why == "" {
		entry.Why = "a call in " + entry.ReachedFrom[len(entry.ReachedFrom)-1]
	}
	if !alternative.exact && entry.Condition == "" {
		entry.Level, entry.Condition = "likely", "under some combinations of its settings"
	}
	return entry
}

// merge adds an entry's verb to one that is otherwise the same, or else adds the entry.
func (b *builder) merge(purpose kube.Purpose, entry profile.Entry) {
	for i := len(b.lists[purpose]) - 1; i >= 0; i-- {
		old := &b.lists[purpose][i]
		if old.From != entry.From || old.Resources[0] != entry.Resources[0] {
			continue
		}
		same := entry
		if same.Verbs = old.Verbs; reflect.DeepEqual(*old, same) {
			old.Verbs = slices.Compact(slices.Sorted(slices.Values(append(old.Verbs, entry.Verbs...))))
			return
		}
	}
	b.lists[purpose] = append(b.lists[purpose], entry)
}

func (b *builder) finished(purpose kube.Purpose) []profile.Entry {
	entries := b.lists[purpose]
	for i := range entries {
		if purpose == kube.Election || purpose == kube.Watch && len(entries[i].Verbs) == 2 {
			entries[i].Verbs = nil
		}
	}
	slices.SortStableFunc(entries, func(a, b profile.Entry) int {
		return cmp.Or(slices.Compare(a.Resources, b.Resources), slices.Compare(a.Verbs, b.Verbs), comparePlaces(a.From, b.From))
	})
	return entries
}
