package load

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// completeBase is for a kustomization that leaves the namespace to an overlay in another repository. Kustomize then
// also writes it into the subjects of ClusterRoleBindings, where the API server requires one.
func (install *Install) completeBase(dir, namespace string) {
	if slices.Contains(strings.Split(filepath.ToSlash(dir), "/"), "overlays") ||
		slices.ContainsFunc(install.Objects, func(object *manifest.Object) bool { return object.Namespace != "" }) {
		return
	}
	defined := links.SetOf(links.Of(install.Objects, "").Defines)
	for i, object := range install.Objects {
		if object.Kind != "ClusterRoleBinding" {
			continue
		}
		completed := false
		value := tree.Replace(object.Value, func(subject ast.Value) ast.Value {
			ref := links.Ref{Kind: tree.Text(subject, "kind"), Name: tree.Text(subject, "name")}
			if ref.Kind != links.Account || tree.Text(subject, "namespace") != "" || !defined.Has(ref) {
				return nil
			}
			completed = true
			return tree.With(subject, ast.String(namespace), "namespace")
		})
		if completed {
			install.Objects[i] = tree.Rewritten(object, value)
			install.Unchecked = append(install.Unchecked, Unchecked{
				What:     "the subjects' namespace in ClusterRoleBinding " + object.Name,
				Why:      "they have none, so " + dir + " can only be applied through an overlay that sets one",
				Location: object.Locate(tree.Path("subjects")),
			})
		}
	}
}

// guessNamespace is for custom resources that name an account and no namespace, beside RBAC that has one. The policy
// infers a namespace only from built-in kinds.
func (install *Install) guessNamespace() {
	isOpenCustom := func(object *manifest.Object) bool {
		return object.Namespace == "" && !links.IsWorkload(object.Kind) && len(links.Of([]*manifest.Object{object}, "").RunAs) > 0
	}
	if install.Namespace != "" || !slices.ContainsFunc(install.Objects, isOpenCustom) {
		return
	}
	own := links.Of(slices.Concat(install.Objects, install.Context), "")
	if slices.ContainsFunc(own.Defines, func(ref links.Ref) bool { return ref.Namespace == "" && !links.IsClusterScoped(ref.Kind) }) {
		return
	}
	open := links.SetOf(slices.DeleteFunc(own.RunAs, func(ref links.Ref) bool { return ref.Namespace != "" }))
	known := slices.Concat(own.Bound, own.Defines)
	if i := slices.IndexFunc(known, open.Has); i >= 0 && known[i].Namespace != helm.DefaultNamespace {
		install.Namespace, install.NamespaceGuessed = known[i].Namespace, true
	}
}
