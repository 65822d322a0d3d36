package lint

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Neighbours has the bindings through which one install of a run uses the roles and accounts of another. A change to
// those reaches subjects that the changed install does not show.
type Neighbours struct {
	// borrowers has, by role or account, the bindings of the installs that name it and do not define it.
	borrowers map[kindAndName][]*manifest.Object
	// sums has the aggregated roles, which may take the rules of any install's.
	sums []*manifest.Object
	// byName has every binding, by the role that it names.
	byName map[kindAndName][]*manifest.Object
}

type kindAndName struct{ kind, name string }

// NewNeighbours indexes installs under their default values. Tests and examples are not deployed, and are left out.
func NewNeighbours(installs []*Install) Neighbours {
	n := Neighbours{borrowers: map[kindAndName][]*manifest.Object{}, byName: map[kindAndName][]*manifest.Object{}}
	for _, install := range installs {
		if install.ValuesSet != "" || install.Fixture || len(installs) == 1 {
			continue
		}
		defined := map[kindAndName]bool{}
		for _, object := range install.Objects {
			defined[kindAndName{object.Kind, object.Name}] = true
		}
		for _, object := range install.Objects {
			if _, aggregated := object.Lookup(manifest.Path{}.Key("aggregationRule")); aggregated {
				n.sums = append(n.sums, object)
			}
			for i, named := range references(object) {
				if i == 0 {
					n.byName[named] = append(n.byName[named], object)
				}
				if !defined[named] {
					n.borrowers[named] = append(n.borrowers[named], object)
				}
			}
		}
	}
	return n
}

// references lists a binding's role, and then its subjects.
func references(object *manifest.Object) (named []kindAndName) {
	if !strings.HasSuffix(object.Kind, "RoleBinding") {
		return nil
	}
	var root manifest.Path
	for path, i := root.Key("roleRef"), 0; ; path, i = root.Key("subjects").Index(i), i+1 {
		if _, exists := object.Lookup(path); !exists {
			return named
		}
		kind, _ := object.Lookup(path.Key("kind"))
		name, _ := object.Lookup(path.Key("name"))
		kindText, _ := kind.(ast.String)
		nameText, _ := name.(ast.String)
		named = append(named, kindAndName{string(kindText), string(nameText)})
	}
}

// OfRoles returns the other installs' bindings to an install's roles.
func (n Neighbours) OfRoles(install *Install) []*manifest.Object {
	return withoutOwn(n.borrowing(install, "Role", "ClusterRole"), install)
}

// Aggregating returns the other installs' aggregated roles with their bindings, if the install has a ClusterRole for
// them to select.
func (n Neighbours) Aggregating(install *Install) (found []*manifest.Object) {
	if slices.ContainsFunc(install.Objects, func(object *manifest.Object) bool { return object.Kind == "ClusterRole" }) {
		for _, sum := range n.sums {
			found = append(append(found, sum), n.byName[kindAndName{sum.Kind, sum.Name}]...)
		}
	}
	return withoutOwn(found, install)
}

// OfAccounts returns the other installs' bindings that may name one of an install's accounts.
func (n Neighbours) OfAccounts(install *Install) []*manifest.Object {
	return withoutOwn(n.borrowing(install, "ServiceAccount"), install)
}

func (n Neighbours) borrowing(install *Install, kinds ...string) (found []*manifest.Object) {
	seen := map[kindAndName]bool{}
	for _, object := range install.Objects {
		if key := (kindAndName{object.Kind, object.Name}); !seen[key] && slices.Contains(kinds, object.Kind) {
			seen[key], found = true, append(found, n.borrowers[key]...)
		}
	}
	return found
}

func withoutOwn(objects []*manifest.Object, install *Install) []*manifest.Object {
	if len(objects) == 0 {
		return nil
	}
	own := map[[3]string]bool{}
	for _, object := range install.Objects {
		own[[3]string{object.Kind, object.Namespace, object.Name}] = true
	}
	return slices.DeleteFunc(objects, func(object *manifest.Object) bool { return own[[3]string{object.Kind, object.Namespace, object.Name}] })
}
