package load

import (
	"fmt"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/model"
)

// inOwnNamespace is for a chart that the walk found, and that writes one namespace into some of its workloads or
// accounts. It is made for that namespace, so it returns the roles and accounts that would be found there.
func (install Install) inOwnNamespace() (found []model.Sibling) {
	if install.Kind != Chart || install.Source.Named || !install.NamespaceGuessed {
		return nil
	}
	own := links.Of(install.Objects, install.Namespace)
	home := ""
	for _, ref := range own.Defines {
		if ref.Namespace != install.Namespace && (ref.Kind == links.Account || links.IsWorkload(ref.Kind)) {
			if home != "" && home != ref.Namespace {
				return nil
			}
			home = ref.Namespace
		}
	}
	if home == "" {
		return nil
	}
	defined, other := links.SetOf(own.Defines), map[string]string{home: install.Namespace, install.Namespace: home}
	for _, ref := range own.Missing() {
		moved := links.Ref{Kind: ref.Kind, Namespace: other[ref.Namespace], Name: ref.Name}
		if moved.Namespace == "" || !defined.Has(moved) {
			continue
		}
		sibling := model.Sibling{
			Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Shared: true,
			Where:  fmt.Sprintf("%s %s is found if the chart goes to namespace %q, which it writes into other objects", ref.Kind, ref.Name, home),
			Remedy: fmt.Sprintf("check it with -n %s, or take every namespace from the release", home),
		}
		if ref.Kind == links.Account {
			sibling.Accounts = []string{ref.Name}
			sibling.Rules, sibling.Open = rulesIn(install.Objects)
		}
		found = append(found, sibling)
	}
	return found
}
