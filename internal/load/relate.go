package load

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/load/gitops"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Relations is what the installs of one run know of each other. A nil Relations knows nothing.
type Relations struct {
	crds crdIndex
	// definers has the installs by the roles and accounts that they define, and binders by the accounts that they bind.
	definers, binders links.Table[*member]
	// clusters has the objects of all that is deployed to one cluster.
	clusters map[string]*links.Pool
	// unseen names something that is installed and was not seen, for each namespace that has any, and under "".
	unseen map[string]string
}

// member is an install under its base values.
type member struct {
	Install
	defines *links.Table[bool]
	pool    func() *links.Pool
}

// Relate indexes sources that are loaded.
func Relate(sources []Source) *Relations {
	if len(sources) < 2 {
		return nil
	}
	r := &Relations{clusters: map[string]*links.Pool{}, unseen: map[string]string{}}
	// Those that are no fixtures come first, since a search gives up after a few.
	r.addLoaded(sources, false)
	for _, base := range hiddenBases(sources) {
		r.add(base)
	}
	r.addLoaded(sources, true)
	return r
}

func (r *Relations) addLoaded(sources []Source, fixtures bool) {
	for _, source := range sources {
		if installs, _ := source.Load(); len(installs) > 0 && source.Fixture == fixtures {
			r.add(installs[0])
		}
	}
}

func (r *Relations) add(install Install) {
	own := install.links(install.Objects)
	m := &member{Install: install, defines: links.SetOf(own.Defines, withoutRelease(own.Defines))}
	m.pool = sync.OnceValue(func() *links.Pool {
		pool := &links.Pool{}
		pool.Add(install.Objects, install.Namespace)
		return pool
	})
	r.crds.add(install)
	r.definers.Add(m, slices.Concat(own.Defines, withoutRelease(own.Defines))...)
	r.binders.Add(m, slices.DeleteFunc(own.Bound, links.SetOf(own.RunAs).Has)...)
	r.addUnseen(install)
	if install.Deployer == nil {
		return
	}
	for _, name := range install.Deployer.Clusters {
		if r.clusters[name] == nil {
			r.clusters[name] = &links.Pool{}
		}
		r.clusters[name].Add(install.Objects, install.Namespace)
	}
}

// addUnseen notes releases from elsewhere, and the operators that OLM is asked to install.
func (r *Relations) addUnseen(install Install) {
	add := func(namespace, what string) {
		r.unseen[namespace] = cmp.Or(r.unseen[namespace], what)
		r.unseen[""] = cmp.Or(r.unseen[""], "a release or an operator from outside the repository")
	}
	if install.Fixture {
		return
	}
	if len(install.Unseen) > 0 {
		add(install.Namespace, gitops.Label(install.Deployer.Object))
	}
	for _, object := range install.Objects {
		if object.Kind == "Subscription" && strings.HasPrefix(object.APIVersion, "operators.coreos.com/") {
			add(cmp.Or(object.Namespace, install.Namespace), "the operator of "+gitops.Label(object))
		}
	}
}

// links leaves open a namespace that is only a guess.
func (install Install) links(objects []*manifest.Object) links.Links {
	own := links.Of(objects, install.Namespace)
	if install.NamespaceGuessed {
		for _, refs := range [][]links.Ref{own.Defines, own.Roles, own.Bound, own.RunAs} {
			for i := range refs {
				if refs[i].Namespace == install.Namespace {
					refs[i].Namespace = ""
				}
			}
		}
	}
	return own
}

// withoutRelease gives the names that a chart's objects have where the release is named after the chart.
func withoutRelease(refs []links.Ref) (short []links.Ref) {
	for _, ref := range refs {
		if name, prefixed := strings.CutPrefix(ref.Name, helm.DefaultRelease+"-"); prefixed {
			ref.Name = name
			short = append(short, ref)
		}
	}
	return short
}

// Complete adds to an install what the others know: their CRDs, what it needs of its cluster, and which of them has a
// role or an account that it still lacks. given is the context that the user gave. With allCRDs it gets every CRD, and
// otherwise those that its objects could mean.
func (r *Relations) Complete(install Install, given []*manifest.Object, allCRDs bool) Install {
	if r == nil || len(install.Objects) == 0 {
		return install
	}
	if install.Deployer != nil {
		install.Context = slices.Concat(install.Context, r.fromCluster(install))
	}
	install.Siblings = slices.Concat(install.inOwnNamespace(), r.siblings(install, given))
	install.Context = slices.Concat(r.crds.forInstall(install, given, allCRDs), install.Context)
	return install
}

// fromCluster returns what a deployed install needs of the others in its cluster, its installer's rights included.
func (r *Relations) fromCluster(install Install) []*manifest.Object {
	own := links.Of(slices.Concat(install.Objects, install.Context), install.Namespace)
	namespace, name, hasInstaller := strings.Cut(install.Deployer.Account, "/")
	installer := links.Ref{Kind: links.Account, Namespace: namespace, Name: name}
	if hasInstaller {
		own.RunAs, own.Reads = append(own.RunAs, installer), append(own.Reads, links.EveryAccount(namespace))
	}
	objects := r.clusters[install.Deployer.Clusters[0]].For(own)
	if !hasInstaller {
		return objects
	}
	// What is applied by hand is in no cluster's pool, and that is where a tenant's account is often made.
	for _, m := range slices.Concat(r.binders.Find(installer, mostSiblings), r.definers.Find(installer, mostSiblings)) {
		if m.Deployer == nil && (!m.Fixture || install.Fixture) {
			own.Add(links.Of(objects, ""))
			objects = append(objects, m.pool().For(own)...)
		}
	}
	return objects
}
