package kube

import (
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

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
