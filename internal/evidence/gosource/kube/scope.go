package kube

import (
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// The references that profiles have.
const (
	cluster  = "$cluster"
	ownScope = "$own"
	anywhere = "$anywhere"
	anyName  = "$any"
)

const (
	// ownNamespace is the pod's.
	ownNamespace eval.Symbol = "own namespace"
	// objectNamespace is that of an object that the program was told about.
	objectNamespace eval.Symbol = "namespace of an object"
)

// scope is a namespace in which a request may be made under some settings. Under unsure, it may be another.
type scope struct {
	Reference
	when, unsure *logic.Cond
}

func everywhere(text string) []scope {
	return []scope{{Reference{Text: text}, logic.True, logic.False}}
}

var namespaceName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`) })

// scopesOf reads a value as a namespace. The empty one stands for ifEmpty.
func (a *API) scopesOf(namespace eval.Value, ifEmpty string, who handle) []scope {
	namespace = a.m.Possible(namespace)
	overlap := namespace.Overlap()
	// Where it may be something unknown, the other alternatives are only defaults that were perhaps replaced.
	hidden, watched := namespace.Where().Not(), logic.False
	var scopes []scope
	for _, alt := range namespace {
		found := scope{when: alt.When, unsure: overlap}
		switch atom := alt.Atom.(type) {
		case string:
			if found.Text = atom; atom == "" {
				found.Text, found.when = ifEmpty, alt.When.Without(overlap)
			} else if found.when = alt.When.Without(overlap); !namespaceName().MatchString(atom) {
				found.Text = anywhere
			}
		case eval.Setting:
			found.Reference = Reference{atom.Input, ifEmpty}
		case eval.Symbol:
			if found.Text = ownScope; atom == objectNamespace {
				watched = watched.Or(alt.When)
				continue
			}
		default:
			hidden = hidden.Or(alt.When)
			continue
		}
		scopes = append(scopes, found)
	}
	scopes = restricted(scopes, hidden.Not(), logic.False)
	scopes = append(scopes, restricted(a.watchedScopes(who), watched, logic.True)...)
	covered := logic.False
	for _, found := range scopes {
		covered = covered.Or(found.when)
	}
	return a.simplified(append(scopes, scope{Reference{Text: anywhere}, covered.Not(), logic.False}))
}

// watchedScopes are the namespaces that the program's objects come from.
func (a *API) watchedScopes(who handle) []scope {
	for _, manager := range []*manager{who.manager, a.manager} {
		if manager != nil {
			return manager.cache.scopes
		}
	}
	return nil
}

func restricted(scopes []scope, when, unsure *logic.Cond) []scope {
	var kept []scope
	for _, found := range scopes {
		if found.when = found.when.And(when); found.when != logic.False {
			found.unsure = found.unsure.Or(unsure).And(found.when)
			kept = append(kept, found)
		}
	}
	return kept
}

// simplified joins "the setting, if it is set" and "the cluster, if it is not" into the setting with a fallback.
func (a *API) simplified(scopes []scope) []scope {
	scopes = restricted(scopes, logic.True, logic.False)
	for i := range scopes {
		setting := &scopes[i]
		if setting.Input == nil {
			continue
		}
		unset := a.m.IsSet(setting.Input).Not()
		if setting.Text == anywhere {
			// An object cannot be in the empty namespace, so the request is not made as written.
			setting.Text = ""
			scopes = append(scopes, scope{Reference{Text: anywhere}, setting.when.And(unset), logic.False})
			scopes[i].when = scopes[i].when.Without(unset)
			continue
		}
		for j, other := range scopes {
			if moved := other.when.And(unset); other.Reference == (Reference{Text: setting.Text}) && moved != logic.False {
				setting.when, setting.unsure = setting.when.Or(moved), setting.unsure.Or(other.unsure.And(moved))
				scopes[j].when = other.when.Without(moved)
			}
		}
	}
	return slices.DeleteFunc(scopes, func(found scope) bool { return found.when == logic.False })
}

// inNamespace is the scope of requests for the namespace of a client, where the empty one is the cluster's for a list.
func (a *API) inNamespace(namespace eval.Value, verb string, who handle) func(Resource) []scope {
	ifEmpty := anywhere
	if verb == "list" || verb == "watch" {
		ifEmpty = cluster
	}
	return func(Resource) []scope { return a.scopesOf(namespace, ifEmpty, who) }
}

// Field is eval.Library's: it gives the kind and the namespace of an object that came from the API server.
func (a *API) Field(record *eval.Record, field *types.Var) eval.Value {
	if field.Name() == "TypeMeta" && a.kinds.ofType(record.Type) != nil {
		resource := a.kinds.ofType(record.Type)
		return a.m.Struct(field.Type(), map[string]eval.Value{
			"Kind": a.orUnknown(resource.Kind), "APIVersion": a.orUnknown(strings.TrimPrefix(resource.Group+"/v1", "/")),
		})
	}
	if field.Name() != "Namespace" {
		return nil
	}
	switch typeName(record.Type) {
	case "ObjectMeta", "NamespacedName", "AdmissionRequest":
		return a.namespaceFrom(handleOf(record.Origin))
	}
	return nil
}

func (a *API) namespaceFrom(who handle) eval.Value {
	if who.namespace == nil {
		return eval.Just(objectNamespace)
	}
	return who.namespace.value.Map(func(alt eval.Alt) eval.Value {
		switch alt.Atom.(type) {
		case unknown:
			return a.m.Unknown(types.Typ[types.String], nil)
		case string:
			if alt.Atom == "" {
				return eval.Just(objectNamespace)
			}
		}
		return eval.Just(alt.Atom)
	})
}
