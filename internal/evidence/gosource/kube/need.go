package kube

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Resource is what a request is on.
type Resource struct {
	Group, Plural, Kind string
	Subresource         string
	ClusterScoped       bool
	// Guessed is true for a plural that may be wrong.
	Guessed bool
}

// String spells the resource as kubectl does.
func (r Resource) String() string {
	return strings.TrimSuffix(strings.TrimSuffix(r.Plural+"."+r.Group, ".")+"/"+r.Subresource, "/")
}

// Purpose is the list of a profile that a need belongs in.
type Purpose int

// The purposes.
const (
	Plain Purpose = iota
	Watch
	Election
)

// Request is a verb on a resource, in a scope.
type Request struct {
	Purpose  Purpose
	Verb     string
	Resource Resource
	Scope    Reference
	Name     Reference
	// Escalation is profile.Entry's.
	Escalation string
}

// Reference is a text of a profile, such as $own. With an Input, it is that setting, and the text stands in if it is empty.
type Reference struct {
	Input *eval.Input
	Text  string
}

// Need is a request that one call may make.
type Need struct {
	Request
	// When is the settings under which it may be made, and Sure those under which the program fails without it.
	When, Sure *logic.Cond
	// Optional is true where the program goes on without it.
	Optional bool
	Why      string
	// Condition, if set, explains the need better than the path does.
	Condition string
	Path      eval.Path
	Site      eval.Site
	// fromLostClient is handle's isLost.
	fromLostClient bool
}

type needKey struct {
	Request
	at           token.Pos
	when, sure   *logic.Cond
	probed, lost bool
}

// Outcome is what became of one API call, over all the ways in which it was reached.
type Outcome struct {
	Site eval.Site
	// Unresolved has the verbs whose resource was not worked out, and Elsewhere the requests with other credentials.
	Unresolved, Elsewhere []string
	// Foreign is the settings under which it has other credentials.
	Foreign *logic.Cond
}

// asking describes the requests of one call.
type asking struct {
	who       handle
	purpose   Purpose
	verbs     []string
	resources eval.Value
	// scopes gives where each resource is asked for.
	scopes func(Resource) []scope
	name   Reference
	why    string
	// vital says that the program fails if the request is denied.
	vital, optional       bool
	condition, escalation string
}

func (r asking) describe() string {
	if r.who.subresource != "" {
		return strings.Join(r.verbs, ", ") + " on the " + r.who.subresource + " of an object"
	}
	return strings.Join(r.verbs, ", ")
}

// ask records the requests of the current call.
func (a *API) ask(request asking) {
	for _, need := range a.needsOf(request) {
		a.record(need)
	}
}

func (a *API) needsOf(request asking) []Need {
	if request.who.credentials == fake {
		return nil
	}
	a.requests++
	outcome := a.outcome()
	known := request.resources.Except(unknown{})
	// Under some settings the resource may be unknown, though it is known under others.
	lost := request.resources.Where().Without(known.Where()).Meets(a.m.Path().When)
	if (len(known) == 0 || lost) && request.who.credentials == own {
		outcome.Unresolved = appendNew(outcome.Unresolved, request.describe())
		outcome.Site = a.m.Site()
	}
	var needs []Need
	overlap := request.resources.Overlap()
	for _, alt := range known {
		resource := alt.Atom.(Resource)
		if request.who.subresource != "" {
			resource.Subresource = request.who.subresource
		}
		if request.who.credentials == other {
			outcome.Elsewhere = appendNew(outcome.Elsewhere, strings.Join(request.verbs, ", ")+" on "+resource.String())
			outcome.Foreign = outcome.Foreign.Or(a.m.Path().When)
			continue
		}
		present := eval.Truth{Yes: alt.When, No: overlap, Probed: alt.Probed}
		a.m.IfVaguely(present, "if the object is of this kind", func() { needs = append(needs, a.needsOn(resource, request)...) })
	}
	return needs
}

func (a *API) needsOn(resource Resource, request asking) []Need {
	scopes := []scope{{Reference{Text: cluster}, logic.True, logic.False}}
	if !resource.ClusterScoped {
		scopes = request.scopes(resource)
	}
	var needs []Need
	for _, scope := range scopes {
		need := Need{Optional: request.optional, Why: request.why, Condition: request.condition, Path: a.m.Path(), Site: a.m.Site()}
		need.fromLostClient = request.who.isLost
		need.When, need.Sure = need.Path.When.And(scope.when), logic.False
		if request.vital && !resource.Guessed && scope.Text != anywhere && request.condition == "" {
			need.Sure = need.Path.Sure().And(scope.when).Without(scope.unsure)
		}
		if need.Why == "" && request.purpose == Watch {
			need.Why = "its cache of " + pluralOfKind(resource)
		}
		for _, verb := range request.verbs {
			need.Request = Request{request.purpose, verb, resource, scope.Reference, request.name, request.escalation}
			if request.who.named || request.name == (Reference{}) && hasName(verb, resource) && request.escalation == "" {
				need.Name = Reference{Text: anyName}
			}
			needs = append(needs, need)
		}
	}
	return needs
}

func hasName(verb string, resource Resource) bool {
	return resource.Subresource != "" || slices.Contains([]string{"get", "update", "patch", "delete"}, verb)
}

func (a *API) record(need Need) {
	key := needKey{need.Request, need.Site.Pos, need.When, need.Sure, need.Probed(), need.fromLostClient}
	if need.When != logic.False && !a.recorded[key] {
		a.recorded[key] = true
		a.Needs = append(a.Needs, need)
	}
}

// Probed tells whether the need follows a discovery probe.
func (n Need) Probed() bool {
	return slices.ContainsFunc(n.Path.Doubts(n.When), func(reason eval.Reason) bool { return reason.Probed })
}

// askOnStart is for a watch that begins only when something is started. Until that is seen, it is not certain.
func (a *API) askOnStart(start *starter, request asking) {
	for _, need := range a.needsOf(request) {
		unstarted := need
		unstarted.Sure = logic.False
		a.record(unstarted)
		if start != nil && need.Sure != logic.False {
			start.actions = append(start.actions, func() {
				started := need
				started.Sure = need.Sure.And(a.m.Path().Sure())
				a.record(started)
			})
		}
	}
}

func (a *API) outcome() *Outcome {
	site := a.m.Site()
	if a.Calls[site.Call] == nil {
		a.Calls[site.Call] = &Outcome{Site: site, Foreign: logic.False}
		a.Order = append(a.Order, site.Call)
	}
	return a.Calls[site.Call]
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Finish drops what only the whole run shows to be no need.
func (a *API) Finish() {
	a.Needs = slices.DeleteFunc(a.Needs, func(need Need) bool {
		if need.fromLostClient && len(a.Calls[need.Site.Call].Elsewhere) > 0 {
			// The same call is seen with another cluster's client, so that is most likely the one that was lost.
			return true
		}
		return need.Verb == "bind" && need.Escalation == "bind" && a.madeRoles[need.Name.Text]
	})
}
