package kube

import (
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// callController knows what makes a controller-runtime cache watch a kind from the start.
func (a *API) callController(c *eval.Call) []eval.Value {
	who := handleOf(c.Origin())
	isWebhook := strings.Contains(c.Type, "Webhook") || strings.Contains(c.Name, "Webhook")
	switch {
	case !strings.HasPrefix(c.Package, runtimePkg):
		return nil
	case c.Package == runtimePkg+"builder" && isWebhook:
		for _, name := range []string{"Default", "ValidateCreate", "ValidateUpdate", "ValidateDelete"} {
			a.m.Later(a.m.OwnMethod(c.ArgNamed("apiType", "object"), name), nil, "")
		}
		return nil
	case in(c, runtimePkg+"builder", "For", "Owns", "WatchesMetadata"):
		a.watch(who, a.resourcesOf(c.Arg(0)), true)
	case in(c, runtimePkg+"builder", "Watches", "WatchesRawSource"), c.Name == "Watch" && strings.Contains(c.Package, "controller") && c.Type != "":
		a.watchSource(c.Arg(0), who)
	case in(c, runtimePkg+"source", "Kind", "TypedKind", "NewKindWithCache"):
		return a.newSource(c)
	case c.Name == "IndexField", in(c, runtimePkg+"cache", "GetInformer"):
		a.watch(who, a.resourcesOf(c.Arg(1)), true)
	case in(c, runtimePkg+"cache", "GetInformerForKind"):
		a.watch(who, a.resourcesOfNames(c.Arg(1)), true)
	default:
		return nil
	}
	for i, arg := range c.Args[1:] {
		if typeName(c.ParameterType(i+1)) != "Object" {
			a.m.HandOver(arg, c.ParameterType(i+1))
		}
	}
	if c.Package == runtimePkg+"builder" {
		return []eval.Value{c.Receiver}
	}
	return a.m.Returning(c, c.Origin())
}

func (a *API) newSource(c *eval.Call) []eval.Value {
	cache, object := c.Arg(0), c.Arg(1)
	if c.Name == "NewKindWithCache" {
		cache, object = object, cache
	}
	for i, arg := range c.Args[2:] {
		a.m.HandOver(arg, c.ParameterType(i+2))
	}
	resources := a.box(a.resourcesOf(object))
	return a.m.Inheriting(c, cache, func(origin any) any {
		who := handleOf(origin)
		who.resources = resources
		return who
	})
}

// watchSource is for an object, a source.Kind of any release, or a source that asks nothing, such as a channel.
func (a *API) watchSource(source eval.Value, controller handle) {
	a.m.Each(source.Except(eval.Nil{}), func(alt eval.Alt) {
		who := handleOf(alt.Origin())
		switch path, name := eval.NameOf(alt.DynamicType()); {
		case who.resources != nil && !who.isObject:
			a.watch(who, who.resources.value, true)
		case path == runtimePkg+"source" && name == "Kind":
			a.watch(controller, a.resourcesOf(a.m.Field(eval.Value{alt}, "Type")), true)
		case method(alt.DynamicType(), "GetObjectKind") != nil:
			a.watch(controller, a.resourcesOf(eval.Value{alt}), true)
		default:
			a.m.HandOver(eval.Value{alt}, nil)
		}
	})
}
