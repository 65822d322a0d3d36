// Package olm makes the objects that the Operator Lifecycle Manager (v0) makes from a ClusterServiceVersion.
//
// OLM turns each entry of permissions into a Role and a RoleBinding in the operator's namespace. It copies them into
// each target namespace, or to the cluster scope where the operator watches all namespaces. Each entry of
// clusterPermissions becomes a ClusterRole and a ClusterRoleBinding. OLM ends their names with a hash, which is left
// out here, as is the version, so that a baseline outlasts a release. Target namespaces get made-up names.
package olm

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// The install modes.
const (
	OwnNamespace    = "OwnNamespace"
	SingleNamespace = "SingleNamespace"
	MultiNamespace  = "MultiNamespace"
	AllNamespaces   = "AllNamespaces"
)

// modes starts with the one that grants least, since commands with one answer an install use the first.
var modes = []string{OwnNamespace, SingleNamespace, MultiNamespace, AllNamespaces}

// Install is some objects once OLM has installed the ClusterServiceVersions among them, in one mode.
type Install struct {
	Mode      string
	Namespace string
	// Objects are the given ones, and then those that the ClusterServiceVersions spell out.
	Objects []*manifest.Object
	// Added are the roles and bindings that OLM copies or adds by itself.
	Added []*manifest.Object
	// ClusterWide names the Roles whose rules also hold at the cluster scope.
	ClusterWide []string
}

// Expand returns an install for each supported mode, or nothing if no object is a ClusterServiceVersion that installs
// something. With an empty namespace, it is taken from the objects.
func Expand(objects []*manifest.Object, namespace string) (installs []Install) {
	var csvs []*manifest.Object
	for _, object := range objects {
		if installsSomething(object) {
			csvs = append(csvs, object)
		}
	}
	if len(csvs) == 0 {
		return nil
	}
	given := links.Of(objects, "")
	namespace = cmp.Or(namespace, likelyNamespace(csvs[0], given))
	for _, mode := range modes {
		if !slices.ContainsFunc(csvs, func(csv *manifest.Object) bool { return slices.Contains(supportedModes(csv), mode) }) {
			continue
		}
		install := Install{Mode: mode, Namespace: namespace, Objects: slices.Clone(objects)}
		defined := links.SetOf(given.Defines)
		for _, csv := range csvs {
			m := maker{csv: csv, install: &install, defined: defined, mode: mode}
			if supported := supportedModes(csv); !slices.Contains(supported, mode) {
				m.mode = supported[0]
			}
			m.makeAll()
		}
		installs = append(installs, install)
	}
	return installs
}

// Spelt returns objects with those that their ClusterServiceVersions spell out, in no particular namespace.
func Spelt(objects []*manifest.Object) []*manifest.Object {
	install := Install{Objects: slices.Clip(objects)}
	for _, object := range objects {
		if installsSomething(object) {
			m := maker{csv: object, install: &install, defined: links.SetOf(), mode: OwnNamespace}
			m.makeAll()
		}
	}
	return install.Objects
}

func installsSomething(object *manifest.Object) bool {
	if object.Kind != "ClusterServiceVersion" || !strings.HasPrefix(object.APIVersion, "operators.coreos.com/") {
		return false
	}
	// OLM puts a copy into each target namespace, only to show that the operator is there.
	if tree.Text(object.Value, "status", "reason") == "Copied" {
		return false
	}
	return slices.ContainsFunc([]string{"deployments", "permissions", "clusterPermissions"}, func(key string) bool {
		return len(tree.Items(object.Value, "spec", "install", "spec", key)) > 0
	})
}

func supportedModes(csv *manifest.Object) (supported []string) {
	for _, mode := range modes {
		for _, entry := range tree.Items(csv.Value, "spec", "installModes") {
			if value := tree.Get(entry, "supported"); tree.Text(entry, "type") == mode && value != nil && value.String() == "true" {
				supported = append(supported, mode)
			}
		}
	}
	if len(supported) == 0 {
		return []string{OwnNamespace}
	}
	return supported
}

// likelyNamespace prefers the namespace in which the other bindings expect the operator's account.
func likelyNamespace(csv *manifest.Object, given links.Links) string {
	own := links.SetOf(links.Of(Spelt([]*manifest.Object{csv}), "").Bound)
	for _, account := range given.Bound {
		if account.Namespace != "" && account.Name != links.DefaultAccount && own.Has(account) {
			return account.Namespace
		}
	}
	if csv.Namespace != "" && csv.Namespace != "placeholder" {
		return csv.Namespace
	}
	return cmp.Or(tree.Text(csv.Value, "metadata", "annotations", "operatorframework.io/suggested-namespace"), "operators")
}
