package kube

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// This file has what the server checks besides the verb of a write: owner references, and the rules of roles.

const rbacGroup = "rbac.authorization.k8s.io"

// callOwner knows the helpers that make an owner reference which blocks the owner's deletion.
func (a *API) callOwner(c *eval.Call) []eval.Value {
	switch {
	case in(c, runtimePkg+"controller/controllerutil", "SetControllerReference"):
		if len(a.m.Elements(c.ArgNamed("opts"))) == 0 {
			a.blocksDeletionOf(a.resourcesOf(c.Arg(0)), a.namespaceOf(c.Arg(0)), handleIn(c.Arg(0)))
		}
	case in(c, machinery+"apis/meta/v1", "NewControllerRef"):
		owners := a.resourcesOfNames(c.Arg(1)).Except(unknown{})
		if len(owners) == 0 {
			owners = a.resourcesOf(c.Arg(0))
		}
		a.blocksDeletionOf(owners, a.namespaceOf(c.Arg(0)), handleIn(c.Arg(0)))
	default:
		return nil
	}
	return handled
}

func (a *API) blocksDeletionOf(owners, namespace eval.Value, who handle) {
	who = handle{credentials: who.credentials, subresource: "finalizers"}
	a.ask(asking{
		who: who, verbs: []string{"update"}, resources: owners, scopes: a.inNamespace(namespace, "update", who),
		why:       "an owner reference that blocks deletion",
		condition: "if the cluster enforces the permissions of owner references, as OpenShift does",
	})
}

// written looks into an object that is sent to the server.
func (a *API) written(c *eval.Call, who handle, verb string, object, namespace eval.Value) {
	if who.subresource != "" || verb != "create" && verb != "update" && verb != "patch" {
		return
	}
	who = handle{credentials: who.credentials, manager: who.manager}
	a.m.Each(a.m.Records(object), func(alt eval.Alt) {
		one := eval.Value{alt}
		if verb == "create" {
			a.ownersIn(one, namespace, who)
		}
		switch resource := a.kinds.ofType(alt.DynamicType()); {
		case resource == nil || resource.Group != rbacGroup:
		case resource.Kind == "Role" || resource.Kind == "ClusterRole":
			a.grants(c, who, one, *resource, namespace)
		default:
			a.binds(c, who, one, *resource, namespace)
		}
	})
}

// ownersIn finds the owner references that the program writes out in full.
func (a *API) ownersIn(object, namespace eval.Value, who handle) {
	for _, reference := range a.m.Elements(a.m.Field(object, "OwnerReferences")) {
		blocks := a.m.Deref(a.m.Field(reference.Value, "BlockOwnerDeletion"))
		if slices.ContainsFunc(blocks, func(alt eval.Alt) bool { return alt.Atom == true }) {
			owners := a.resourcesNamed(groupOfVersion(a.m.Field(reference.Value, "APIVersion")), a.m.Field(reference.Value, "Kind"), a.byKind)
			a.blocksDeletionOf(owners, namespace, who)
		}
	}
}

// grants records the rules of a role, which its author must hold.
func (a *API) grants(c *eval.Call, who handle, role eval.Value, kind Resource, namespace eval.Value) {
	for _, name := range a.m.Field(role, "Name").Texts() {
		a.madeRoles[name] = true
	}
	scopes := a.inNamespace(namespace, "create", who)
	if kind.ClusterScoped {
		scopes = func(Resource) []scope { return everywhere(cluster) }
	}
	for _, rule := range a.m.Elements(a.m.Field(role, "Rules")) {
		listed := func(field string) []string {
			var texts []string
			for _, alt := range a.m.AnyElement(a.m.Field(rule.Value, field)) {
				if text, ok := alt.Atom.(string); ok {
					texts = append(texts, text)
				}
			}
			return texts
		}
		request := asking{who: who, verbs: listed("Verbs"), scopes: scopes, why: "the " + kind.Kind + " that it creates", escalation: kind.Plural, vital: c.Fatal && len(rule.Value) == 1}
		request.who.named = len(listed("ResourceNames")) > 0
		a.m.If(rule.Present, "if the role has this rule", func() {
			for _, group := range listed("APIGroups") {
				for _, resource := range listed("Resources") {
					request.resources = eval.Just(ruleResource(group, resource))
					a.ask(request)
				}
			}
		})
	}
}

// binds records a binding to a role of a known name, which its author must hold or be allowed to bind.
func (a *API) binds(c *eval.Call, who handle, binding eval.Value, kind Resource, namespace eval.Value) {
	name, _ := a.m.Field(binding, "RoleRef", "Name").Text()
	roleKind, _ := a.m.Field(binding, "RoleRef", "Kind").Text()
	if name == "" || roleKind != "Role" && roleKind != "ClusterRole" {
		return
	}
	role := guess(rbacGroup, roleKind)
	role.ClusterScoped = kind.ClusterScoped
	a.ask(asking{
		who: who, verbs: []string{"bind"}, resources: eval.Just(role), scopes: a.inNamespace(namespace, "create", who),
		name: Reference{Text: name}, why: "the " + kind.Kind + " that it creates", escalation: "bind", vital: c.Fatal,
	})
}

func ruleResource(group, resource string) Resource {
	plural, subresource, _ := strings.Cut(resource, "/")
	return Resource{Group: group, Plural: plural, Subresource: subresource}
}
