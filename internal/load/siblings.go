package load

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// mostSiblings bounds how many installs are looked at for one name.
const mostSiblings = 8

// siblings says which other install has each role, account and binding that an install lacks.
func (r *Relations) siblings(install Install, given []*manifest.Object) (found []model.Sibling) {
	own := install.links(install.Objects)
	all := install.links(slices.Concat(install.Objects, install.Context))
	missing, unbound := all.Missing(), all.Unbound()
	extended := slices.DeleteFunc(all.BoundAndUsed(), func(account links.Ref) bool { return !r.binders.Has(account) })
	if len(missing)+len(unbound)+len(extended) == 0 {
		return nil
	}
	around := links.Of(given, "")
	missing, unbound = slices.DeleteFunc(missing, links.SetOf(around.Defines).Has), slices.DeleteFunc(unbound, links.SetOf(around.Bound).Has)
	search := siblingSearch{install: install, own: own, runsAs: links.SetOf(own.RunAs), shared: map[*member]bool{}, holders: holdersByRole(install.Objects)}
	for _, ref := range missing {
		m, maker := search.best(r.definers.Find(ref, mostSiblings)), r.unseenMaker(ref)
		if m != nil && (search.isShared(m) || maker == "") {
			found = append(found, search.definedIn(m, ref))
		} else if maker != "" {
			sibling := madeElsewhere(maker, ref)
			if search.runsAs.Has(ref) {
				sibling.Accounts, sibling.Open = []string{ref.Name}, maker != r.unseen[""]
			}
			found = append(found, sibling)
		}
	}
	for _, account := range unbound {
		if m := search.best(r.binders.Find(account, mostSiblings)); m != nil && account.Name != links.DefaultAccount {
			found = append(found, search.boundIn(m, account))
		}
	}
	// Many repositories keep the cluster-wide half of an install's RBAC apart, for an admin to apply.
	for _, account := range extended {
		for _, m := range r.binders.Find(account, mostSiblings) {
			if m.Source.ID != install.Source.ID && search.isShared(m) && !m.defines.Has(account) {
				sibling := search.boundIn(m, account)
				sibling.Adds = true
				found = append(found, sibling)
			}
		}
	}
	return found
}

// label says where loose files lie, since all of them together are named after the user's path.
func (m *member) label() string {
	if m.Kind == Files && m.Deployer == nil && len(m.Name) < len(m.Path) {
		return m.Path
	}
	return m.Name
}

type siblingSearch struct {
	install Install
	own     links.Links
	runsAs  *links.Table[bool]
	// shared remembers which members may be applied together with the install.
	shared map[*member]bool
	// holders has the names of the accounts that the install binds to each role.
	holders map[string][]string
}

func holdersByRole(objects []*manifest.Object) map[string][]string {
	holders := map[string][]string{}
	for _, object := range objects {
		if links.IsBinding(object.Kind) {
			role := tree.Text(object.Value, "roleRef", "name")
			for _, account := range links.Of([]*manifest.Object{object}, "").Bound {
				holders[role] = append(holders[role], account.Name)
			}
		}
	}
	return holders
}

func (s siblingSearch) best(candidates []*member) (best *member) {
	for _, m := range candidates {
		if m.Source.ID != s.install.Source.ID && (best == nil || (s.isShared(m) && !s.isShared(best))) {
			best = m
		}
	}
	return best
}

// isShared is false for a fixture, unless both are, and for an install that has some of the same objects.
func (s siblingSearch) isShared(m *member) bool {
	if _, known := s.shared[m]; !known {
		s.shared[m] = (s.install.Fixture || !m.Fixture) &&
			!slices.ContainsFunc(slices.Concat(s.own.Defines, withoutRelease(s.own.Defines)), func(ref links.Ref) bool {
				// Flavours of one install often differ in their namespace.
				ref.Namespace = ""
				return links.IsWorkload(ref.Kind) && m.defines.Has(ref)
			})
	}
	return s.shared[m]
}

func (s siblingSearch) definedIn(m *member, ref links.Ref) model.Sibling {
	sibling := model.Sibling{
		Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Shared: s.isShared(m), Guessed: m.NamespaceGuessed && ref.Kind != links.ClusterRole,
		Where:  fmt.Sprintf("%s %s is in the install %s", ref.Kind, ref.Name, m.label()),
		Remedy: fmt.Sprintf("if both are installed, nothing is wrong; --context %s checks this one with it", m.Path),
	}
	if m.NamespaceGuessed && ref.Namespace != "" {
		sibling.Where += fmt.Sprintf(", if that goes to namespace %q", ref.Namespace)
	}
	spellings := []links.Ref{{Kind: ref.Kind, Name: ref.Name}, {Kind: ref.Kind, Name: helm.DefaultRelease + "-" + ref.Name}}
	asked, holders := links.Links{Roles: spellings}, s.holders[ref.Name]
	if ref.Kind == links.Account && !s.runsAs.Has(ref) {
		return sibling
	}
	if ref.Kind == links.Account {
		asked, holders = links.Links{RunAs: spellings}, []string{ref.Name}
	}
	if sibling.Rules, sibling.Open = rulesIn(m.pool().For(asked)); len(sibling.Rules) > 0 || sibling.Open {
		sibling.Accounts = holders
	}
	return sibling
}

func (s siblingSearch) boundIn(m *member, account links.Ref) model.Sibling {
	sibling := s.definedIn(m, account)
	sibling.Kind, sibling.Where = "", fmt.Sprintf("the install %s binds that account", m.label())
	return sibling
}

// rulesIn returns the rules of the roles among objects. They are open if a binding there has a role that is not.
func rulesIn(objects []*manifest.Object) (rules []model.PolicyRule, open bool) {
	roles := map[string]bool{}
	for _, object := range objects {
		if object.Kind == links.Role || object.Kind == links.ClusterRole {
			roles[object.Name] = true
			for _, item := range tree.Items(object.Value, "rules") {
				rule, err := manifest.Convert[model.PolicyRule](item)
				rules, open = append(rules, rule), open || err != nil
			}
		}
	}
	return rules, open || slices.ContainsFunc(objects, func(object *manifest.Object) bool {
		return tree.Get(object.Value, "aggregationRule") != nil ||
			(links.IsBinding(object.Kind) && !roles[tree.Text(object.Value, "roleRef", "name")])
	})
}

// cloudControllers are the accounts that a cloud controller manager makes for its loops.
var cloudControllers = []string{"cloud-node-controller", "cloud-provider", "node-controller", "pvl-controller", "route-controller", "service-controller"}

// unseenMaker names something that is known to be installed, that was not seen, and that may well make the object.
func (r *Relations) unseenMaker(ref links.Ref) string {
	switch {
	case r.unseen[ref.Namespace] != "" && ref.Namespace != "":
		return r.unseen[ref.Namespace]
	case strings.HasPrefix(ref.Namespace, "openshift-"), ref.Name == "cluster-monitoring-view":
		return "OpenShift"
	case ref.Namespace == "flux-system" && strings.HasSuffix(ref.Name, "-controller"):
		return "Flux"
	case ref.Kind == links.Account && ref.Namespace == "kube-system" && slices.Contains(cloudControllers, ref.Name):
		return "the cloud controller manager"
	case ref.Kind == links.Account && ref.Name == "prometheus-k8s":
		return "kube-prometheus"
	}
	return r.unseen[""]
}

func madeElsewhere(maker string, ref links.Ref) model.Sibling {
	return model.Sibling{
		Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Shared: true, Guessed: true,
		Where:  fmt.Sprintf("%s may create %s %s, and was not seen", maker, ref.Kind, ref.Name),
		Remedy: "to have this checked, pass a pulled chart with --charts, or the objects with --context",
	}
}
