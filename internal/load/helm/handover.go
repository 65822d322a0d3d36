package helm

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// handsOver reports whether a flip only says "I will make these RBAC objects myself", which is no fault.
func handsOver(f unread.Switch, before, after []*manifest.Object) bool {
	name := strings.ToLower(f.Keys[len(f.Keys)-1])
	switchesOff := !f.To && chartdata.ContainsAny(name, "create", "enable", "install", "manage") ||
		!f.To && slices.Contains([]string{"rbac", "serviceaccount"}, name) ||
		f.To && chartdata.ContainsAny(name, "existing", "skip", "disable", "external")
	if !switchesOff || countAccess(after) >= countAccess(before) {
		return false
	}
	// These mean it by convention, whatever else they touch.
	if whole := strings.ToLower(strings.Join(f.Keys, ".")); slices.ContainsFunc(
		[]string{"rbac.create", "rbac.enabled", "serviceaccount.create"},
		func(conventional string) bool {
			return whole == conventional || strings.HasSuffix(whole, "."+conventional)
		}) {
		return true
	}
	var accounts []string
	for _, object := range before {
		if object.Kind == "ServiceAccount" && !slices.ContainsFunc(after, func(other *manifest.Object) bool {
			return other.Kind == object.Kind && other.Name == object.Name
		}) {
			accounts = append(accounts, object.Name)
		}
	}
	// All that is left must have been there, and all that is gone must be about access.
	gone := slices.Clone(before)
	for _, object := range after {
		i := slices.IndexFunc(gone, func(old *manifest.Object) bool {
			return old == object || old.Kind == object.Kind && sameButAccount(old.Value, object.Value, accounts)
		})
		if i < 0 {
			return false
		}
		gone = slices.Delete(gone, i, i+1)
	}
	return countAccess(gone) == len(gone)
}

// countAccess counts the objects that make an identity or give it rights.
func countAccess(objects []*manifest.Object) (count int) {
	for _, object := range objects {
		switch object.Kind {
		case "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding", "ServiceAccount", "PodSecurityPolicy", "SecurityContextConstraints":
			count++
		case "Secret":
			if kind, _ := object.Lookup(yamldoc.Keys("type")); kind == ast.String("kubernetes.io/service-account-token") {
				count++
			}
		}
	}
	return count
}

// sameButAccount compares two values, allowing for another ServiceAccount and for names made from the old one's.
func sameButAccount(before, after ast.Value, accounts []string) bool {
	switch before := before.(type) {
	case ast.String:
		_, isText := after.(ast.String)
		return before.Equal(after) || isText && chartdata.ContainsAny(string(before), accounts...)
	case *ast.Array:
		items, same := after.(*ast.Array)
		same = same && items.Len() == before.Len()
		for i := 0; same && i < before.Len(); i++ {
			same = sameButAccount(before.Elem(i).Value, items.Elem(i).Value, accounts)
		}
		return same
	case ast.Object:
		fields, isObject := after.(ast.Object)
		return isObject && !slices.ContainsFunc(slices.Concat(before.Keys(), fields.Keys()), func(key *ast.Term) bool {
			switch key.Value {
			case ast.String("serviceAccountName"), ast.String("serviceAccount"), ast.String("automountServiceAccountToken"):
				return false
			}
			old, current := before.Get(key), fields.Get(key)
			return old == nil || current == nil || !sameButAccount(old.Value, current.Value, accounts)
		})
	}
	return before.Compare(after) == 0
}
