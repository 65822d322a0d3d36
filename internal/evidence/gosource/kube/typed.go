package kube

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// typedMethods has the verb and the subresource of each method of a generated client.
var typedMethods = map[string][2]string{
	"Get": {"get"}, "List": {"list"}, "Watch": {"watch"}, "Create": {"create"}, "Update": {"update"}, "Patch": {"patch"},
	"Apply": {"patch"}, "Delete": {"delete"}, "DeleteCollection": {"deletecollection"},

	"UpdateStatus": {"update", "status"}, "ApplyStatus": {"patch", "status"}, "PatchStatus": {"patch", "status"},
	"GetScale": {"get", "scale"}, "UpdateScale": {"update", "scale"}, "ApplyScale": {"patch", "scale"},
	"GetLogs": {"get", "log"}, "ProxyGet": {"get", "proxy"}, "Bind": {"create", "binding"},
	"Evict": {"create", "eviction"}, "EvictV1": {"create", "eviction"}, "EvictV1beta1": {"create", "eviction"},
	"UpdateEphemeralContainers": {"update", "ephemeralcontainers"}, "UpdateResize": {"update", "resize"},
	"CreateToken": {"create", "token"}, "UpdateApproval": {"update", "approval"}, "Finalize": {"update", "finalize"},

	"CreateWithEventNamespace": {"create"}, "UpdateWithEventNamespace": {"update"}, "PatchWithEventNamespace": {"patch"}, "Search": {"list"},
}

// callTyped knows generated clients: client-go's, the project's own and anybody else's.
func (a *API) callTyped(c *eval.Call) []eval.Value {
	if c.Package == clientGo+"gentype" && strings.HasPrefix(c.Name, "NewClient") {
		return a.newGenericClient(c)
	}
	if c.Receiver == nil {
		return nil
	}
	who := handleOf(c.Origin())
	if action, ok := typedMethods[c.Name]; ok && c.Package == clientGo+"gentype" {
		return a.request(c, who, action)
	}
	if resource := a.resourceOfClient(c.Result()); resource != nil && len(c.Results) == 1 && len(c.Args) <= 1 {
		who = handle{credentials: who.credentials, resources: a.box(eval.Just(*resource)), namespace: a.box(c.Arg(0))}
		return a.m.Returning(c, who)
	}
	action, ok := typedMethods[c.Name]
	if !ok {
		return nil
	}
	resource := a.resourceOfClient(c.Receiver[0].DynamicType())
	if resource == nil {
		resource = a.resourceOfClient(c.Func.Signature().Recv().Type())
	}
	if resource == nil {
		return nil
	}
	who.resources = a.box(eval.Just(*resource))
	results := a.request(c, who, action)
	if resource.Plural == "customresourcedefinitions" && (action[0] == "get" || action[0] == "list") {
		for i := range results {
			results[i] = results[i].Probed(true)
		}
	}
	return results
}

// newGenericClient is for the client that generated ones are built on, where a project uses it by hand.
func (a *API) newGenericClient(c *eval.Call) []eval.Value {
	who := handleIn(c.Arg(1))
	if object := eval.Named(eval.Named(c.Result()).TypeArgs().At(0)); object != nil && object.Obj().Pkg() != nil {
		who.group = a.kinds.groupOf(object.Obj().Pkg())
	}
	who.resources, who.namespace = a.box(a.resourcesByPlural(who.group, c.Arg(0))), a.box(c.ArgNamed("namespace"))
	return a.m.Returning(c, who)
}

func (a *API) resourceOfClient(typ types.Type) *Resource {
	path, name := eval.NameOf(typ)
	if name == "EvictionInterface" && strings.HasPrefix(path, clientGo) {
		return &Resource{Plural: "pods", Kind: "Pod"}
	}
	if !strings.HasSuffix(name, "Interface") {
		return nil
	}
	if object := objectOfClient(typ); object != nil {
		return a.kinds.ofType(object)
	}
	return nil
}

// request records a call of a typed or a dynamic client, and gives the object that it returns.
func (a *API) request(c *eval.Call, who handle, action [2]string) []eval.Value {
	verb, namespace := action[0], who.namespace.get()
	who.subresource = action[1]
	if c.Func.Signature().Variadic() {
		who.subresource = strings.Join(append(a.m.AnyElement(c.Last()).Texts(), who.subresource)[:1], "")
	}
	if verb == "list" || verb == "watch" {
		selector := a.m.Field(c.ArgOfType("ListOptions"), "FieldSelector")
		who.named = a.maySelectName(selector)
	}
	a.ask(asking{who: who, verbs: []string{verb}, resources: who.resources.get(), scopes: a.inNamespace(namespace, verb, who), vital: c.Fatal, purpose: a.purposeOf(verb)})
	if verb == "patch" && who.subresource == "" && (c.Name == "Apply" || a.isApplyPatch(c.ArgOfType("PatchType"))) {
		a.askToApply(who, who.resources.get(), namespace)
	}
	a.written(c, who, verb, c.Arg(1), namespace)
	return a.m.Returning(c, handle{namespace: who.namespace, resources: who.resources, isObject: true})
}

// purposeOf tells the list and the watch of a running informer from other requests.
func (a *API) purposeOf(verb string) Purpose {
	if a.inInformer && (verb == "list" || verb == "watch") {
		return Watch
	}
	return Plain
}

// maySelectName tells whether the program sets a field selector that may be for one name.
func (a *API) maySelectName(selector eval.Value) bool {
	for _, alt := range selector {
		if text, known := alt.Atom.(string); !known || strings.Contains(text, "metadata.name=") {
			return true
		}
	}
	return false
}

// callDynamic knows the dynamic and the metadata client.
func (a *API) callDynamic(c *eval.Call) []eval.Value {
	if c.Package != clientGo+"dynamic" && c.Package != clientGo+"metadata" || c.Receiver == nil {
		return nil
	}
	who := handleOf(c.Origin())
	switch action, isVerb := typedMethods[c.Name]; {
	case c.Name == "Resource":
		who = handle{credentials: who.credentials, resources: a.box(a.resourcesOfNames(c.Arg(0))), namespace: a.box(eval.Just(""))}
	case c.Name == "Namespace":
		who.namespace = a.box(c.Arg(0))
	case isVerb:
		return a.request(c, who, action)
	}
	return a.m.Returning(c, who)
}
