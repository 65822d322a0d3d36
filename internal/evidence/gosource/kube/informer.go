package kube

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// callInformer knows informer factories, and informers that are made from a ListWatch.
func (a *API) callInformer(c *eval.Call) []eval.Value {
	who := handleOf(c.Origin())
	isDynamic := c.Package == clientGo+"dynamic/dynamicinformer" || c.Package == clientGo+"metadata/metadatainformer"
	switch {
	case c.Package == clientGo+"tools/cache":
		return a.callListWatch(c)
	case !isDynamic && !a.isGenerated(c):
		return nil
	case c.Name == "WithNamespace":
		return a.m.Returning(c, handle{namespace: a.box(c.Arg(0))})
	case c.Name == "WithTweakListOptions":
		return a.m.Returning(c, handle{named: a.setsFieldSelector(c.Arg(0))})
	case c.Type == "" && strings.HasPrefix(c.Name, "New") && strings.Contains(c.Name, "InformerFactory"):
		return a.newInformers(c, nil)
	case c.Type == "" && strings.HasPrefix(c.Name, "New") && strings.HasSuffix(c.Name, "Informer"):
		return a.newInformers(c, a.resourcesOfConstructor(c))
	case c.Name == "ForResource":
		who.resources = a.box(a.resourcesOfNames(c.Arg(0)))
		a.inform(who)
	case c.Name == "Informer" || c.Name == "Lister":
		if resource := a.resourceOfInformer(c.Func.Signature().Recv().Type()); resource != nil {
			who.resources = a.box(eval.Just(*resource))
			a.inform(who)
		}
	default:
		return nil
	}
	return a.m.Returning(c, who)
}

// newInformers makes a factory or, with resources, one informer.
func (a *API) newInformers(c *eval.Call, resources eval.Value) []eval.Value {
	namespace, named := c.ArgNamed("namespace"), a.setsFieldSelector(c.ArgNamed("tweakListOptions"))
	if namespace == nil {
		namespace = eval.Just("")
	}
	for _, option := range a.m.Elements(c.ArgNamed("options")) {
		for _, alt := range option.Value {
			set, known := alt.Origin().(handle)
			given := option.Present.And(eval.Truth{Yes: alt.When, No: alt.When.Not().Or(option.Value.Overlap())})
			if named = named || set.named; set.namespace != nil {
				namespace = eval.Choose(given, set.namespace.value, namespace)
			} else if _, isOwn := alt.Atom.(*eval.Func); isOwn || !known && option.Present.No.Meets(given.Yes) {
				namespace = eval.Choose(given, eval.Just(unknown{}), namespace)
			}
		}
	}
	start := &starter{}
	return a.m.Inheriting(c, c.Arg(0), func(origin any) any {
		who := handle{credentials: handleOf(origin).credentials, namespace: a.box(namespace), named: named, start: start}
		if resources != nil {
			who.resources = a.box(resources)
			a.inform(who)
		}
		return who
	})
}

// setsFieldSelector runs a function that changes list options, to see whether it may select one name.
func (a *API) setsFieldSelector(tweak eval.Value) bool {
	for _, alt := range tweak.Except(eval.Nil{}) {
		function, ok := alt.Atom.(*eval.Func)
		if !ok || a.m.SignatureOf(function).Params().Len() != 1 {
			return true
		}
		typ := eval.Named(a.m.SignatureOf(function).Params().At(0).Type())
		options := eval.Just(a.m.NewCell(typ, a.m.Zero(typ)))
		if a.m.Invoke(eval.Value{alt}, options); a.maySelectName(a.m.Field(options, "FieldSelector")) {
			return true
		}
	}
	return false
}

func (a *API) inform(who handle) {
	scopes := a.inNamespace(who.namespace.get(), "list", who)
	a.askOnStart(who.start, asking{who: who, purpose: Watch, verbs: []string{"list", "watch"}, resources: who.resources.get(), scopes: scopes, vital: true})
}

// resourceOfInformer goes from PodInformer to its lister, and from that to Pod.
func (a *API) resourceOfInformer(informer types.Type) *Resource {
	if list, ok := resultOf(method(resultOf(method(informer, "Lister")), "List")).(*types.Slice); ok {
		return a.kinds.ofType(list.Elem())
	}
	return nil
}

func (a *API) resourcesOfConstructor(c *eval.Call) eval.Value {
	if names := c.ArgOfType("GroupVersionResource"); names != nil {
		return a.resourcesOfNames(names)
	}
	if informer := c.Func.Pkg().Scope().Lookup(strings.TrimPrefix(strings.TrimPrefix(c.Name, "New"), "Filtered")); informer != nil {
		if resource := a.resourceOfInformer(informer.Type()); resource != nil {
			return eval.Just(*resource)
		}
	}
	return eval.Just(unknown{})
}

func (a *API) callListWatch(c *eval.Call) []eval.Value {
	switch c.Name {
	case "NewListWatchFromClient", "NewFilteredListWatchFromClient":
		named := a.setsFieldSelector(c.ArgNamed("optionsModifier")) || c.ArgNamed("fieldSelector") != nil && !selectsEverything(c.Arg(3))
		start := &starter{}
		return a.m.Inheriting(c, c.Arg(0), func(origin any) any {
			who := handleOf(origin)
			who.resources, who.namespace, who.named, who.start = a.box(a.resourcesByPlural(who.group, c.Arg(1))), a.box(c.Arg(2)), named, start
			a.inform(who)
			return who
		})
	case "ToListWatcherWithWatchListSemantics", "ToListerWatcherWithContext":
		return []eval.Value{c.Arg(0)}
	case "List", "Watch", "ListWithContext", "WatchWithContext":
		if c.Type == "ListWatch" {
			verb := strings.TrimSuffix(c.Name, "WithContext")
			a.runFunctions(c.Receiver, verb+"Func", verb+"WithContextFunc", verb+"FuncWithContext")
			return handled
		}
	case "SplitMetaNamespaceKey":
		return []eval.Value{eval.Just(objectNamespace)}
	}
	source := c.ArgOfType("ListerWatcher")
	if source == nil {
		source = a.m.Field(c.ArgOfType("InformerOptions"), "ListerWatcher")
	}
	if source == nil {
		return nil
	}
	a.m.If(eval.Undecided, "if its informer is started", func() { a.runListWatch(source) })
	for i, arg := range c.Args {
		if typeName(c.ParameterType(i)) != "ListerWatcher" {
			a.m.HandOver(arg, c.ParameterType(i))
		}
	}
	made := a.m.Path()
	run := func() {
		a.m.If(eval.Truth{Yes: made.When, No: made.Sure().Not()}, "if its informer is started", func() { a.runListWatch(source) })
	}
	return a.m.Returning(c, handle{start: &starter{actions: []func(){run}}})
}

// everything is the origin of fields.Everything().
type everything struct{}

func selectsEverything(selector eval.Value) bool {
	return len(selector) == 1 && selector[0].Origin() == everything{}
}

func (a *API) runListWatch(source eval.Value) {
	outer := a.inInformer
	a.inInformer = true
	defer func() { a.inInformer = outer }()
	a.m.Each(source.Except(eval.Nil{}), func(alt eval.Alt) {
		if start := handleOf(alt.Origin()).start; start != nil {
			for _, action := range start.actions {
				action()
			}
			return
		}
		a.runFunctions(eval.Value{alt}, "List", "Watch", "ListWithContext", "WatchWithContext",
			"ListFunc", "WatchFunc", "ListWithContextFunc", "WatchFuncWithContext")
	})
}

// runFunctions calls those of a value's fields and own methods that it has, with plain list options.
func (a *API) runFunctions(holder eval.Value, names ...string) {
	for _, name := range names {
		for _, function := range eval.Join(a.m.OwnMethod(holder, name), a.m.Field(holder, name)).Map(onlyKnownFunction) {
			var args []eval.Value
			for parameter := range a.m.SignatureOf(function.Atom.(*eval.Func)).Params().Variables() {
				if args = append(args, nil); typeName(parameter.Type()) == "ListOptions" {
					args[len(args)-1] = a.m.Zero(parameter.Type())
				}
			}
			if a.inInformer {
				a.m.InvokeFatally(eval.Value{function}, args...)
			} else {
				a.m.Invoke(eval.Value{function}, args...)
			}
		}
	}
}
