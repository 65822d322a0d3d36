package kube

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// callWrangler knows the generic controllers of Rancher's wrangler, whose first type argument is the kind.
// Their factory's namespace is not followed.
func (a *API) callWrangler(c *eval.Call) []eval.Value {
	if c.Receiver == nil || unversioned(c.Package) != "github.com/rancher/wrangler/pkg/generic" {
		return nil
	}
	controller := eval.Named(c.Func.Signature().Recv().Type())
	if controller == nil || controller.TypeArgs().Len() != 2 {
		return nil
	}
	resources := eval.Just(unknown{})
	if resource := a.kinds.ofType(controller.TypeArgs().At(0)); resource != nil {
		resources = eval.Just(*resource)
	}
	who := handle{credentials: handleOf(c.Origin()).credentials}
	if action, ok := typedMethods[c.Name]; ok {
		namespace := c.ArgNamed("namespace")
		if namespace == nil {
			namespace = a.namespaceOf(c.Arg(0))
		}
		who.resources, who.namespace = a.box(resources), a.box(namespace)
		return a.request(c, who, action)
	}
	if slices.Contains([]string{"Cache", "OnChange", "OnRemove"}, c.Name) {
		who.cache = unknownCache()
		a.watch(who, resources, false)
	}
	return nil
}
