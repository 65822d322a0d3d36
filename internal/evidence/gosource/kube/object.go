package kube

import (
	"go/types"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// isGeneric is true for the types that hold an object of any kind.
func isGeneric(typ types.Type) bool {
	name := typeName(typ)
	return strings.HasPrefix(name, "Unstructured") || strings.HasPrefix(name, "PartialObjectMetadata")
}

// resourcesOf gives the resource of each object that a value may be.
func (a *API) resourcesOf(object eval.Value) eval.Value {
	return object.Except(eval.Nil{}).Map(func(alt eval.Alt) eval.Value {
		if resource := a.kinds.ofType(alt.DynamicType()); resource != nil {
			return eval.Just(*resource)
		}
		if known := handleOf(alt.Origin()).resources; known != nil && handleOf(alt.Origin()).isObject {
			return known.value
		}
		if isGeneric(alt.DynamicType()) {
			return a.kindOfGeneric(eval.Value{alt})
		}
		guesses := eval.Just(unknown{})
		for _, typ := range a.m.Implementers(alt.DynamicType()) {
			if resource := a.kinds.ofType(typ); resource != nil {
				guesses = eval.Join(guesses, eval.Just(*resource))
			}
		}
		return guesses
	})
}

func (a *API) kindOfGeneric(object eval.Value) eval.Value {
	if set := a.m.Deref(a.m.Attachment(object, "kind")).Except(eval.Nil{}); len(set) > 0 {
		return set
	}
	if from := handleIn(a.m.Field(object, "Object")); from.isObject {
		return from.resources.get()
	}
	part := func(field, key string) eval.Value {
		inMap, _ := a.m.Lookup(a.m.Field(object, "Object"), eval.Just(key))
		return eval.Join(eval.Join(a.m.Field(object, field), inMap), a.m.Deref(a.m.Attachment(object, field)))
	}
	return a.resourcesNamed(groupOfVersion(part("APIVersion", "apiVersion")), part("Kind", "kind"), a.byKind)
}

func groupOfVersion(apiVersion eval.Value) eval.Value {
	return apiVersion.Map(func(alt eval.Alt) eval.Value {
		text, _ := alt.Atom.(string)
		if group, _, ok := strings.Cut(text, "/"); ok {
			return eval.Just(group)
		} else if text != "" {
			return eval.Just("")
		}
		return nil
	})
}

func (a *API) byKind(group, kind string) Resource {
	if item, ok := strings.CutSuffix(kind, "List"); ok && item != "" {
		if _, isKind := a.kinds.listed(groupKind{group, kind}); !isKind {
			kind = item
		}
	}
	return a.kinds.ofKind(group, kind)
}

func (a *API) byPlural(group, plural string) Resource {
	resource, _ := a.kinds.ofPlural(&group, plural)
	return resource
}

// resourcesNamed pairs groups with names. With several of each, which belongs to which is not known.
func (a *API) resourcesNamed(groups, names eval.Value, find func(group, name string) Resource) eval.Value {
	groups, names = a.orDefault(groups), a.orDefault(names)
	texts := func(value eval.Value) eval.Value {
		return value.Map(func(alt eval.Alt) eval.Value {
			if text, ok := alt.Atom.(string); ok && (text == "" || isName(text)) {
				return eval.Just(text)
			}
			return nil
		})
	}
	exact := groups.Overlap().Or(names.Overlap()).Not()
	if len(texts(groups)) < len(groups) {
		// The empty group is then only what the field held before.
		groups = groups.Except("")
	}
	groups, names = texts(groups), texts(names).Except("")
	ambiguous := groups.Overlap().And(names.Overlap())
	found := groups.Under(ambiguous.Not()).Map(func(group eval.Alt) eval.Value {
		return names.Map(func(name eval.Alt) eval.Value { return eval.Just(find(group.Atom.(string), name.Atom.(string))) })
	})
	return eval.Join(found, eval.Just(unknown{}).Under(found.Where().And(exact).Not()))
}

// orDefault reads a flag that names a group or a resource: it is known as long as it has its default.
func (a *API) orDefault(text eval.Value) eval.Value {
	return text.Map(func(alt eval.Alt) eval.Value {
		setting, ok := alt.Atom.(eval.Setting)
		if !ok || setting.Form != eval.Text || len(setting.Default) != 1 {
			return eval.Value{alt}
		}
		standard := eval.Just(setting.Default[0])
		return eval.Choose(a.m.Equal(eval.Just(setting), standard), standard, eval.Value{alt})
	})
}

// resourcesOfNames reads a GroupVersionKind or a GroupVersionResource.
func (a *API) resourcesOfNames(names eval.Value) eval.Value {
	return a.m.Records(names).Map(func(alt eval.Alt) eval.Value {
		one := eval.Value{alt}
		if plural := a.m.Field(one, "Resource"); plural != nil {
			return a.resourcesNamed(a.m.Field(one, "Group"), plural, a.byPlural)
		}
		return a.resourcesNamed(a.m.Field(one, "Group"), a.m.Field(one, "Kind"), a.byKind)
	})
}

// namesOf is the reverse of resourcesOfNames.
func (a *API) namesOf(resources eval.Value, typ types.Type) eval.Value {
	return resources.Map(func(alt eval.Alt) eval.Value {
		resource, ok := alt.Atom.(Resource)
		if !ok {
			return a.m.Unknown(typ, nil)
		}
		return a.m.Struct(typ, map[string]eval.Value{
			"Group": eval.Just(resource.Group), "Version": a.orUnknown("v1"), "Kind": eval.Just(resource.Kind), "Resource": eval.Just(resource.Plural),
		})
	})
}

// orUnknown is for a text that is good enough to name a resource by, but not to decide a branch.
func (a *API) orUnknown(text string) eval.Value {
	return eval.Join(eval.Just(text), a.m.Unknown(types.Typ[types.String], nil))
}

func (a *API) namespaceOf(object eval.Value) eval.Value {
	return object.Except(eval.Nil{}).Map(func(alt eval.Alt) eval.Value {
		one := eval.Value{alt}
		if namespace := a.m.Field(one, "Namespace"); namespace != nil && !strings.HasSuffix(typeName(alt.DynamicType()), "ApplyConfiguration") {
			return namespace
		}
		if set := a.m.Deref(a.m.Attachment(one, "Namespace")).Except(eval.Nil{}); len(set) > 0 {
			return set
		}
		if _, ok := alt.Atom.(*eval.Unknown); ok && !isGeneric(alt.DynamicType()) {
			return a.namespaceFrom(handleOf(alt.Origin()))
		}
		if from := handleIn(a.m.Field(one, "Object")); from.isObject {
			return a.namespaceFrom(from)
		}
		metadata, _ := a.m.Lookup(a.m.Field(one, "Object"), eval.Just("metadata"))
		if inMap, _ := a.m.Lookup(metadata, eval.Just("namespace")); inMap != nil {
			return inMap
		}
		return a.m.Unknown(types.Typ[types.String], nil)
	})
}

func (a *API) setNamespace(object, namespace eval.Value) {
	a.m.Store(a.m.FieldAddress(object, "Namespace"), namespace)
	a.m.Store(a.m.Attachment(object, "Namespace"), namespace)
}

// callObject knows the methods and helpers that read and write an object's kind and namespace.
func (a *API) callObject(c *eval.Call) []eval.Value {
	one := func(value eval.Value) []eval.Value { return []eval.Value{value} }
	switch c.Name {
	case "DeepCopy", "DeepCopyObject":
		return one(a.m.Clone(c.Receiver))
	case "DeepCopyInto":
		a.m.Store(c.Arg(0), a.m.Deref(c.Receiver))
		return handled
	case "ReadFile":
		if path, _ := c.Arg(0).Text(); strings.HasSuffix(path, "kubernetes.io/serviceaccount/namespace") {
			return []eval.Value{eval.Just(ownNamespace), eval.Just(eval.Nil{})}
		}
	}
	if !strings.HasPrefix(c.Package, machinery) && !strings.HasPrefix(c.Package, runtimePkg+"client") {
		return a.callApplyConfiguration(c)
	}
	switch c.Name {
	case "GetNamespace":
		return one(a.namespaceOf(c.Receiver))
	case "GetKind":
		return one(a.resourcesOf(c.Receiver).Map(func(alt eval.Alt) eval.Value {
			resource, _ := alt.Atom.(Resource)
			return a.orUnknown(resource.Kind).Except("")
		}))
	case "SetNamespace":
		a.setNamespace(c.Receiver, c.Arg(0))
	case "GetObjectKind", "GetObjectMeta":
		return one(c.Receiver)
	case "Accessor", "ApplyConfigurationFromUnstructured":
		return one(c.Arg(0))
	case "SetGroupVersionKind":
		a.m.Store(a.m.Attachment(c.Receiver, "kind"), a.resourcesOfNames(c.Arg(0)))
	case "SetKind", "SetAPIVersion":
		a.m.Store(a.m.Attachment(c.Receiver, strings.TrimPrefix(c.Name, "Set")), c.Arg(0))
	case "GroupVersionKind":
		return one(a.namesOf(a.resourcesOf(c.Receiver), c.Result()))
	case "GVKForObject", "GroupVersionKindFor":
		return one(a.namesOf(a.resourcesOf(c.Arg(0)), c.Result()))
	case "ObjectKeyFromObject":
		return one(a.m.Struct(c.Result(), map[string]eval.Value{"Namespace": a.namespaceOf(c.Arg(0)), "Name": a.m.Unknown(types.Typ[types.String], nil)}))
	case "ToUnstructured":
		return a.m.Returning(c, handle{resources: a.box(a.resourcesOf(c.Arg(0))), namespace: a.box(a.namespaceOf(c.Arg(0))), isObject: true})
	case "ExtractList":
		return one(eval.Choose(eval.Undecided, a.m.List(c.Result(), a.itemOf(c.Arg(0))), eval.Just(eval.Nil{})))
	case "EachListItem", "EachListItemWithAlloc":
		a.m.IfVaguely(eval.Undecided, "for each item of a list", func() { a.m.Invoke(c.Arg(1), a.itemOf(c.Arg(0))) })
	case "New":
		if c.Type != "Scheme" {
			return nil
		}
		return a.m.Returning(c, handle{resources: a.box(a.resourcesOfNames(c.Arg(0))), isObject: true})
	default:
		return nil
	}
	return handled
}

// itemOf points to any item of a list.
func (a *API) itemOf(list eval.Value) eval.Value {
	var items eval.Value
	for _, element := range a.m.Elements(a.m.Field(list, "Items")) {
		items = eval.Join(items, element.Address.Under(element.Present.Yes))
	}
	return items
}

// callApplyConfiguration keeps the namespace through corev1ac.Pod(name, namespace).WithLabels(labels).
func (a *API) callApplyConfiguration(c *eval.Call) []eval.Value {
	switch {
	case !strings.HasSuffix(typeName(c.Result()), "ApplyConfiguration") || len(c.Results) != 1:
		return nil
	case c.Type == "" && c.ArgNamed("namespace") != nil:
		object := a.m.Unknown(c.Result(), nil)
		a.m.Store(a.m.Attachment(object, "Namespace"), c.ArgNamed("namespace"))
		return []eval.Value{object}
	case c.Type == typeName(c.Result()):
		return []eval.Value{c.Receiver}
	}
	return nil
}
