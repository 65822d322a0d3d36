package kube

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// cache is one of controller-runtime's.
type cache struct {
	scopes []scope
	// exceptions are the resources with namespaces of their own.
	exceptions []exception
	// selective is true where a field selector may keep a watch to one name.
	selective bool
}

type exception struct {
	// resource is a Resource, or unknown.
	resource eval.Atom
	applies  eval.Truth
	scopes   []scope
}

func unknownCache() *cache { return &cache{scopes: everywhere(anywhere)} }

func (c *cache) scopesFor(resource Resource) []scope {
	scopes := c.scopes
	var own []scope
	for _, exception := range c.exceptions {
		switch other, known := exception.resource.(Resource); {
		case !known:
			scopes = restricted(scopes, logic.True, exception.applies.Yes)
		case other.String() == resource.String():
			scopes = restricted(scopes, exception.applies.Yes.Not(), logic.False)
			own = append(own, restricted(exception.scopes, exception.applies.Yes, exception.applies.No)...)
		}
	}
	return slices.Concat(scopes, own)
}

// newCache reads a cache.Options of any release. single is the one namespace of older managers.
func (a *API) newCache(options, single eval.Value) *cache {
	if single = eval.Join(single, a.m.Field(options, "Namespace")); single == nil {
		single = eval.Just("")
	}
	listed, hasList := a.scopesIn(eval.Join(a.m.Field(options, "DefaultNamespaces"), a.m.Field(options, "Namespaces")))
	made := &cache{scopes: a.simplified(append(listed, restricted(a.scopesOf(single, cluster, handle{}), hasList.Yes.Not(), logic.False)...))}
	a.applySelectors(made, options)
	for _, element := range a.m.Elements(a.m.Field(options, "ByObject")) {
		namespaces := a.m.Field(element.Value, "Namespaces")
		if namespaces == nil {
			continue
		}
		// An empty map, unlike nil, means every namespace.
		scopes, hasAny := a.scopesIn(namespaces)
		scopes = append(scopes, restricted(everywhere(cluster), hasAny.Yes.Not(), logic.False)...)
		made.except(a.resourcesOf(element.Key), element.Present.And(a.m.Equal(namespaces, eval.Just(eval.Nil{})).Not()), scopes)
	}
	return made
}

func (c *cache) except(resources eval.Value, applies eval.Truth, scopes []scope) {
	for _, resource := range resources {
		c.exceptions = append(c.exceptions, exception{resource.Atom, applies.And(eval.Exactly(resource.When)), scopes})
	}
}

// applySelectors reads the field selectors. controller-runtime turns one on metadata.namespace into a watch there.
func (a *API) applySelectors(made *cache, options eval.Value) {
	for _, selector := range []eval.Value{a.m.Field(options, "DefaultFieldSelector"), a.m.Field(options, "DefaultSelector", "Field")} {
		scopes, narrows := a.selectedNamespaces(selector)
		made.scopes = append(restricted(made.scopes, narrows.Not(), logic.False), scopes...)
		made.selective = made.selective || a.mayBeSet(selector)
	}
	for _, element := range a.m.Elements(eval.Join(a.m.Field(options, "ByObject"), a.m.Field(options, "SelectorsByObject"))) {
		selector := a.m.Field(element.Value, "Field")
		scopes, narrows := a.selectedNamespaces(selector)
		made.except(a.resourcesOf(element.Key), element.Present.And(eval.Exactly(narrows)), scopes)
		made.selective = made.selective || a.mayBeSet(selector)
	}
}

// selectedNamespaces gives the scopes that a field selector keeps a watch to, and the settings under which it may.
func (a *API) selectedNamespaces(selector eval.Value) (scopes []scope, narrows *logic.Cond) {
	narrows = logic.False
	for _, alt := range selector.Except(eval.Nil{}) {
		found := everywhere(anywhere)
		if term, ok := alt.Origin().(selectorTerm); ok && term.namespace == nil || alt.Origin() == (everything{}) {
			continue
		} else if ok {
			found = a.scopesOf(term.namespace.value, cluster, handle{})
		}
		scopes, narrows = append(scopes, restricted(found, alt.When, selector.Overlap())...), narrows.Or(alt.When)
	}
	return scopes, narrows
}

// selectorTerm is the origin of a field selector that is known to select one namespace or, without that, none.
type selectorTerm struct{ namespace *box }

func (a *API) mayBeSet(value eval.Value) bool { return len(value.Except(eval.Nil{})) > 0 }

// scopesIn reads a slice of namespaces or a map with them as its keys, and tells whether it has any.
func (a *API) scopesIn(collection eval.Value) ([]scope, eval.Truth) {
	var scopes []scope
	hasAny := eval.Exactly(logic.False)
	for _, element := range a.m.Elements(collection) {
		namespace := element.Value
		if element.InMap {
			namespace = element.Key
		}
		found := a.scopesOf(namespace, cluster, handle{})
		for _, one := range restricted(found, element.Present.Yes, element.Present.No) {
			if one.Reference == (Reference{Text: cluster}) {
				// That it watches everything is said only where it is sure to.
				scopes = append(scopes, restricted(everywhere(anywhere), one.when.And(one.unsure), logic.False)...)
				one.when = one.when.Without(one.unsure)
			}
			scopes = append(scopes, one)
		}
		hasAny = hasAny.Or(element.Present)
	}
	return scopes, hasAny
}

// cacheIn makes one cache of all those that a value may be.
func (a *API) cacheIn(value eval.Value) *cache {
	value = a.m.Possible(value.Except(eval.Nil{}))
	if len(value) == 1 && handleOf(value[0].Origin()).cache != nil {
		return handleOf(value[0].Origin()).cache
	}
	overlap := value.Overlap()
	merged := &cache{scopes: restricted(everywhere(anywhere), value.Where().Not(), logic.False)}
	for _, alt := range value {
		one := handleOf(alt.Origin()).cache
		if one == nil {
			one = unknownCache()
		}
		for _, found := range restricted(one.scopes, alt.When, overlap) {
			if found.Reference == (Reference{Text: cluster}) {
				merged.scopes = append(merged.scopes, restricted(everywhere(anywhere), found.when.And(overlap), logic.False)...)
				found.when = found.when.Without(overlap)
			}
			merged.scopes = append(merged.scopes, found)
		}
		for _, exception := range one.exceptions {
			exception.applies = exception.applies.And(eval.Truth{Yes: alt.When, No: overlap})
			merged.exceptions = append(merged.exceptions, exception)
		}
		merged.selective = merged.selective || one.selective
	}
	merged.scopes = a.simplified(merged.scopes)
	return merged
}

// watch records the informer that a cache starts for some resources.
func (a *API) watch(who handle, resources eval.Value, vital bool) {
	if who.cache == nil && a.manager != nil {
		who.cache, vital = a.manager.cache, false
	} else if who.cache == nil {
		who.cache = unknownCache()
	}
	who.named, who.subresource = who.cache.selective, ""
	a.ask(asking{who: who, purpose: Watch, verbs: []string{"list", "watch"}, resources: resources, scopes: who.cache.scopesFor, vital: vital})
}
