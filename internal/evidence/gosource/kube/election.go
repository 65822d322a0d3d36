package kube

import (
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// lock is what a leader election holds.
type lock struct {
	// kind is client-go's name for it, such as "configmapsleases".
	kind, namespace, name eval.Value
	recordsEvents         bool
}

var lockResources = []Resource{
	{Group: "coordination.k8s.io", Plural: "leases", Kind: "Lease"},
	{Plural: "configmaps", Kind: "ConfigMap"},
	{Plural: "endpoints", Kind: "Endpoints"},
}

func (a *API) callElection(c *eval.Call) []eval.Value {
	switch {
	case in(c, clientGo+"tools/leaderelection/resourcelock", "New", "NewWithLabels", "NewFromKubeconfig"):
		held := lock{c.Arg(0), c.Arg(1), c.Arg(2), a.mayBeSet(a.m.Field(c.ArgOfType("ResourceLockConfig"), "EventRecorder"))}
		who := handleIn(eval.Join(c.ArgNamed("coordinationClient"), a.configIn(c)))
		return a.m.Returning(c, handle{start: &starter{actions: []func(){func() { a.elect(who, held) }}}})
	case in(c, clientGo+"tools/leaderelection", "RunOrDie"):
		a.runElection(c.Last())
		return handled
	case in(c, clientGo+"tools/leaderelection", "NewLeaderElector"):
		a.m.If(eval.Undecided, "if the election is started", func() { a.takeLock(a.m.Field(c.Last(), "Lock")) })
		a.m.HandOver(c.Last(), nil)
		return a.m.Returning(c, handle{start: &starter{actions: []func(){func() { a.runElection(c.Last()) }}}})
	}
	return nil
}

func (a *API) runElection(config eval.Value) {
	a.takeLock(a.m.Field(config, "Lock"))
	a.m.RunAsMain(a.m.Field(config, "Callbacks", "OnStartedLeading"))
	a.m.HandOver(a.m.Field(config, "Callbacks"), nil)
}

// takeLock is for a resourcelock.Interface.
func (a *API) takeLock(value eval.Value) {
	a.m.Each(value.Except(eval.Nil{}), func(alt eval.Alt) {
		one := eval.Value{alt}
		if start := handleOf(alt.Origin()).start; start != nil {
			start.actions[0]()
			return
		}
		kind, isLock := strings.CutSuffix(typeName(alt.DynamicType()), "Lock")
		meta := a.m.Field(one, kind+"Meta")
		if !isLock || meta == nil {
			a.ask(asking{verbs: []string{"get", "create", "update"}})
			return
		}
		recorder := a.m.Field(one, "LockConfig", "EventRecorder")
		held := lock{eval.Just(strings.ToLower(englishPlural(kind))), a.m.Field(meta, "Namespace"), a.m.Field(meta, "Name"), a.mayBeSet(recorder)}
		a.elect(handleIn(a.m.Field(one, "Client")), held)
	})
}

func (a *API) elect(who handle, held lock) {
	who = handle{credentials: who.credentials}
	scopes := func(Resource) []scope { return a.scopesOf(held.namespace, ownScope, who) }
	name := Reference{Text: anyName}
	if names := a.m.Possible(held.name); len(names) == 1 {
		switch atom := names[0].Atom.(type) {
		case string:
			if isName(atom) {
				name.Text = atom
			}
		case eval.Setting:
			name = Reference{Input: atom.Input}
		}
	}
	for _, resource := range lockResources {
		a.m.IfVaguely(a.locksWith(held.kind, resource.Plural), "if its lock is of this kind", func() {
			a.ask(asking{who: who, purpose: Election, verbs: []string{"update"}, resources: eval.Just(resource), scopes: scopes, name: name, why: "leader election", vital: true})
		})
	}
	if held.recordsEvents {
		a.ask(asking{who: who, verbs: []string{"create"}, resources: eval.Just(coreEvents), scopes: scopes, why: "the events of leader election", optional: true})
	}
}

// locksWith tells whether a kind of lock uses a resource. One that is not known is taken for a Lease, the only kind left.
func (a *API) locksWith(kind eval.Value, plural string) eval.Truth {
	return kind.Map(func(alt eval.Alt) eval.Value {
		switch alt.Atom.(type) {
		case string, eval.Setting:
			uses := eval.Exactly(logic.False)
			for _, name := range []string{"leases", "configmaps", "endpoints", "configmapsleases", "endpointsleases"} {
				if strings.Contains(name, plural) {
					uses = uses.Or(a.m.Equal(eval.Just(alt.Atom), eval.Just(name)))
				}
			}
			return uses.Value()
		}
		return eval.Truth{Yes: logic.Of(plural == "leases"), No: logic.True}.Value()
	}).Truth()
}
