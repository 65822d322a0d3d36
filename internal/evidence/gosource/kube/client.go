package kube

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

var clientVerbs = map[string]string{
	"Get": "get", "List": "list", "Watch": "watch", "Create": "create", "Update": "update", "Patch": "patch", "Apply": "patch",
	"Delete": "delete", "DeleteAllOf": "deletecollection",
}

// callClient knows controller-runtime's client. It goes by a method's shape, so a project's own interface counts too.
func (a *API) callClient(c *eval.Call) []eval.Value {
	who := handleOf(c.Origin())
	who.isLost = who.isLost || c.Origin() == nil
	switch {
	case in(c, runtimePkg+"client", "Status"):
		who.subresource = "status"
		return a.m.Returning(c, who)
	case in(c, runtimePkg+"client", "SubResource"):
		if who.subresource, _ = c.Arg(0).Text(); !isName(who.subresource) {
			who.subresource, who.resources = "", a.box(eval.Just(unknown{}))
		}
		return a.m.Returning(c, who)
	case in(c, runtimePkg+"controller/controllerutil", "CreateOrUpdate", "CreateOrPatch"):
		a.createOrChange(c)
		return handled
	}
	verb := clientVerbs[c.Name]
	if verb == "" {
		return nil
	}
	object := objectArgument(c)
	if object == nil {
		return nil
	}
	if who.subresource == "" && (c.Type == "StatusWriter" || c.Type == "SubResourceWriter") && who.resources == nil {
		who.subresource = "status"
	}
	if (verb == "get" || verb == "list") && who.subresource == "" {
		return a.read(c, who, verb, object)
	}
	a.write(c, who, verb, object)
	return handled
}

// objectArgument gives the object of a method that has the shape of the client's, or nil.
func objectArgument(c *eval.Call) eval.Value {
	if c.Receiver == nil || typeName(c.ParameterType(0)) != "Context" {
		return nil
	}
	var object eval.Value
	usesItsTypes := false
	for i := range min(len(c.Args), c.Func.Signature().Params().Len()) {
		typ := c.ParameterType(i)
		if options, ok := typ.(*types.Slice); ok {
			typ = options.Elem()
		}
		path, name := eval.NameOf(typ)
		usesItsTypes = usesItsTypes || strings.HasPrefix(path, runtimePkg)
		if object == nil && types.IsInterface(typ) && (method(typ, "GetObjectKind") != nil || name == "ApplyConfiguration") {
			object = c.Args[i]
		}
	}
	if !usesItsTypes && c.Package != runtimePkg+"client" {
		return nil
	}
	return object
}

func (a *API) read(c *eval.Call, who handle, verb string, object eval.Value) []eval.Value {
	namespace := a.m.Field(c.Arg(1), "Namespace")
	if verb == "list" {
		namespace = a.namespaceInOptions(c.Last())
	}
	if who.namespace != nil {
		namespace = who.namespace.value
	}
	if who.cache == nil && !who.direct {
		who = a.assumedClient(who)
	}
	probes := false
	a.m.Each(object.Except(eval.Nil{}), func(alt eval.Alt) {
		resources := a.resourcesOf(eval.Value{alt})
		direct := eval.Exactly(logic.Of(who.cache == nil))
		for _, resource := range resources {
			probes = probes || isDefinition(resource.Atom)
			direct = direct.Or(who.bypass.isDirect(resource.Atom, strings.HasPrefix(typeName(alt.DynamicType()), "Unstructured")))
		}
		a.m.If(direct.Not(), "if the read goes through the cache", func() { a.watch(who, resources, c.Fatal && c.Origin() != nil) })
		a.m.If(direct, "if the read bypasses the cache", func() {
			a.ask(asking{who: who, verbs: []string{verb}, resources: resources, scopes: a.inNamespace(namespace, verb, who), vital: c.Fatal && c.Origin() != nil})
		})
	})
	a.m.Forget(object)
	if verb == "get" {
		a.setNamespace(object, namespace)
	} else {
		a.fillList(object, namespace, probes)
	}
	return []eval.Value{a.m.Unknown(c.Result(), nil).Probed(probes)}
}

// fillList gives a list the items that the server would: of its kind, and in the namespace that was asked for.
func (a *API) fillList(list, namespace eval.Value, probed bool) {
	for _, alt := range list {
		origin := handle{namespace: a.box(namespace)}
		if isGeneric(alt.DynamicType()) {
			origin.resources, origin.isObject = a.box(a.resourcesOf(eval.Value{alt})), true
		}
		for _, items := range a.m.FieldAddress(eval.Value{alt}, "Items") {
			a.m.Store(eval.Value{items}, a.m.Unknown(items.Atom.(*eval.Cell).Type, origin).Probed(probed))
		}
	}
}

func isDefinition(atom eval.Atom) bool {
	resource, _ := atom.(Resource)
	return resource.Plural == "customresourcedefinitions"
}

// assumedClient is for a client whose origin was lost. In a program with a manager, it is most often the manager's.
func (a *API) assumedClient(who handle) handle {
	if a.manager == nil {
		return who
	}
	assumed := handleIn(a.manager.client)
	who.cache, who.bypass = assumed.cache, assumed.bypass
	return who
}

// namespaceInOptions finds client.InNamespace, or a ListOptions with a namespace, among a call's options.
func (a *API) namespaceInOptions(options eval.Value) eval.Value {
	var namespace eval.Value
	absent := logic.True
	for _, option := range a.m.Elements(options) {
		for _, alt := range option.Value {
			var found eval.Value
			switch name := typeName(alt.DynamicType()); {
			case name == "InNamespace":
				found = eval.Just(alt.Atom)
			case name == "ListOptions", name == "DeleteAllOfOptions":
				found = a.m.Field(eval.Value{alt}, "Namespace")
			case alt.DynamicType() == nil || types.IsInterface(alt.DynamicType()):
				found = a.m.Unknown(types.Typ[types.String], nil)
			default:
				continue
			}
			namespace = eval.Join(namespace, found.Under(alt.When.And(option.Present.Yes)))
			absent = absent.And(option.Present.No.Or(alt.When.Not()))
		}
	}
	return eval.Join(namespace, eval.Just("").Under(absent))
}

func (a *API) write(c *eval.Call, who handle, verb string, object eval.Value) {
	a.m.Each(object.Except(eval.Nil{}), func(alt eval.Alt) {
		one := eval.Value{alt}
		namespace, resources := a.namespaceOf(one), a.resourcesOf(one)
		switch {
		case who.namespace != nil:
			namespace = who.namespace.value
		case verb == "deletecollection" || verb == "watch":
			namespace = a.namespaceInOptions(c.Last())
		}
		if who.resources != nil {
			resources = who.resources.value
		}
		a.ask(asking{who: who, verbs: []string{verb}, resources: resources, scopes: a.inNamespace(namespace, verb, who), vital: c.Fatal})
		if verb == "patch" && who.subresource == "" && (c.Name == "Apply" || a.isApplyPatch(c.Arg(2))) {
			a.askToApply(who, resources, namespace)
		}
		a.written(c, who, verb, one, namespace)
	})
}

func (a *API) isApplyPatch(patch eval.Value) bool {
	for _, alt := range patch {
		if typeName(alt.DynamicType()) == "applyPatch" || alt.Atom == "application/apply-patch+yaml" {
			return true
		}
	}
	return false
}

// askToApply adds the create that the server checks when a server-side apply makes a new object.
func (a *API) askToApply(who handle, resources, namespace eval.Value) {
	who.named = true
	a.ask(asking{
		who: who, verbs: []string{"create"}, resources: resources, scopes: a.inNamespace(namespace, "create", who),
		condition: "if the object that it applies does not exist yet",
	})
}

// createOrChange runs CreateOrUpdate and CreateOrPatch on the client that they are given.
func (a *API) createOrChange(c *eval.Call) {
	ctx, client, object := c.Arg(0), c.Arg(1), c.Arg(2)
	key := a.m.Struct(a.keyType(c), map[string]eval.Value{"Namespace": a.namespaceOf(object)})
	call := func(name string, args ...eval.Value) {
		if method := a.m.Method(client, name); method != nil {
			a.m.Invoke(method, append(append([]eval.Value{ctx}, args...), eval.Just(eval.Nil{}))...)
		}
	}
	if len(a.m.Method(client, "Get")) == 0 {
		client = a.m.Unknown(c.ParameterType(1), handleIn(client))
	}
	call("Get", key, object)
	a.m.Invoke(c.Arg(3))
	a.m.If(eval.Undecided, "if the object does not exist yet", func() { call("Create", object) })
	a.m.If(eval.Undecided, "if the object exists and differs", func() {
		if c.Name == "CreateOrUpdate" {
			call("Update", object)
		} else {
			call("Patch", object, nil)
		}
	})
}

func (a *API) keyType(c *eval.Call) types.Type {
	return method(c.ParameterType(1), "Get").Params().At(1).Type()
}
