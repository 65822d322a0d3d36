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
	made.selective = a.mayBeSet(a.m.Field(options, "DefaultFieldSelector")) || len(a.m.Elements(a.m.Field(options, "SelectorsByObject"))) > 0
	for _, element := range a.m.Elements(a.m.Field(options, "ByObject")) {
		made.selective = made.selective || a.mayBeSet(a.m.Field(element.Value, "Field"))
		namespaces := a.m.Field(element.Value, "Namespaces")
		scopes, hasOwn := a.scopesIn(namespaces)
		if namespaces != nil {
			// An empty map, unlike nil, means every namespace.
			hasMap := a.m.Equal(namespaces, eval.Just(eval.Nil{})).Not()
			scopes = append(scopes, restricted(everywhere(cluster), hasOwn.Yes.Not(), logic.False)...)
			hasOwn = hasMap
		}
		for _, resource := range a.resourcesOf(element.Key) {
			applies := element.Present.And(hasOwn).And(eval.Exactly(resource.When))
			made.exceptions = append(made.exceptions, exception{resource.Atom, applies, scopes})
		}
	}
	return made
}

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

// bypass says which reads a client with a cache makes directly.
type bypass struct {
	resources          []exception
	cachesUnstructured eval.Truth
}

func (a *API) newBypass(objects, cachesUnstructured eval.Value) *bypass {
	made := &bypass{cachesUnstructured: eval.Exactly(logic.False)}
	if cachesUnstructured != nil {
		made.cachesUnstructured = cachesUnstructured.Truth()
	}
	for _, element := range a.m.Elements(objects) {
		for _, resource := range a.resourcesOf(element.Value) {
			made.resources = append(made.resources, exception{resource: resource.Atom, applies: element.Present.And(eval.Exactly(resource.When))})
		}
	}
	return made
}

// isDirect tells whether an object is read from the server.
func (b *bypass) isDirect(resource eval.Atom, unstructured bool) eval.Truth {
	direct := eval.Exactly(logic.False)
	if b == nil {
		return direct
	}
	if unstructured {
		direct = b.cachesUnstructured.Not()
	}
	for _, exception := range b.resources {
		if exception.resource == resource {
			direct = direct.Or(exception.applies)
		}
	}
	return direct
}
