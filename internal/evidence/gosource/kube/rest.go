package kube

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

var httpVerbs = map[string]string{"GET": "list", "POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "deletecollection"}

// callREST follows a request that is built by hand, as that for exec in a pod is.
func (a *API) callREST(c *eval.Call) []eval.Value {
	who := handleOf(c.Origin())
	if c.Name == "RESTClient" && c.Receiver != nil {
		return a.m.Returning(c, handle{credentials: who.credentials, group: a.groupOfClients(c.Func.Pkg())})
	}
	if c.Package != clientGo+"rest" || c.Receiver == nil || who.isObject {
		return nil
	}
	text, _ := c.Arg(0).Text()
	switch c.Name {
	case "Get", "Post", "Put", "Patch", "Delete":
		who.verb = httpVerbs[strings.ToUpper(c.Name)]
	case "Verb":
		who.verb = httpVerbs[text]
	case "Namespace", "NamespaceIfScoped":
		who.namespace = a.box(c.Arg(0))
	case "Resource":
		who.resources = a.box(a.resourcesByPlural(who.group, c.Arg(0)))
	case "Name":
		who.verb = strings.NewReplacer("list", "get", "deletecollection", "delete").Replace(who.verb)
	case "SubResource":
		who.subresource = strings.Join(a.m.AnyElement(c.Arg(0)).Texts(), "/")
	case "AbsPath", "RequestURI":
		who = a.atPath(who, append(a.m.AnyElement(c.Arg(0)).Texts(), text)[0])
	case "Watch":
		who.verb = "watch"
		fallthrough
	case "Do", "DoRaw", "Stream", "URL":
		a.send(c, who)
		results := a.m.Returning(c, nil)
		for i := range results {
			results[i] = results[i].Probed(who.isProbe && who.resources == nil)
		}
		return results
	default:
		return nil
	}
	return a.m.Returning(c, who)
}

// atPath notes the group in a path, and whether everybody may read it.
func (a *API) atPath(who handle, path string) handle {
	parts := strings.Split(strings.Trim(path, "/"), "/")
	public := map[string]int{"version": 1, "healthz": 1, "livez": 1, "readyz": 1, "openapi": 9, "api": 2, "apis": 3}
	if len(parts) <= public[parts[0]] && who.resources == nil {
		who.isPublic, who.isProbe = true, parts[0] == "apis"
	}
	if len(parts) == 3 && parts[0] == "apis" && isName(parts[1]) {
		who.group = a.kinds.interned(parts[1])
	}
	return who
}

func (a *API) send(c *eval.Call, who handle) {
	if who.verb == "" || who.isPublic && who.resources == nil {
		return
	}
	namespace := who.namespace.get()
	if namespace == nil {
		namespace = eval.Just("")
	}
	vital := c.Fatal && c.Name != "URL"
	a.ask(asking{who: who, purpose: a.purposeOf(who.verb), verbs: []string{who.verb}, resources: who.resources.get(), scopes: a.inNamespace(namespace, who.verb, who), vital: vital})
}

// resourcesByPlural reads the name that is given to a REST client, which sends it in lower case.
func (a *API) resourcesByPlural(group *string, plurals eval.Value) eval.Value {
	return plurals.Map(func(alt eval.Alt) eval.Value {
		if plural, _ := alt.Atom.(string); isName(plural) {
			if resource, ok := a.kinds.ofPlural(group, strings.ToLower(plural)); ok {
				return eval.Just(resource)
			}
		}
		return eval.Just(unknown{})
	})
}

// groupOfClients gives the group of a package of generated clients, or nil.
func (a *API) groupOfClients(pkg *types.Package) *string {
	for _, name := range pkg.Scope().Names() {
		if object := objectOfClient(pkg.Scope().Lookup(name).Type()); object != nil {
			return a.kinds.groupOf(object.Obj().Pkg())
		}
	}
	return nil
}
