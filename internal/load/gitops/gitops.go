// Package gitops builds what Flux and Argo CD deploy from a repository.
//
// It starts at objects that someone applies by hand, and follows each Kustomization, HelmRelease, Application and
// ApplicationSet to the objects that it deploys, which may hold more of them. All that one start leads to is taken for
// one cluster. Nothing is downloaded: what comes from another repository is reported as unseen, unless it is a chart
// in one of the folders of pulled charts. Revisions are ignored, and the files on disk stand for every branch.
package gitops

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/placeholder"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// A Kustomization can deploy renamed copies of itself. These limits end that.
const (
	mostLevels      = 32
	mostDeployments = 20000
)

// Options says what may be read, and how charts are rendered.
type Options struct {
	Root boundary.Root
	// Paths are the folders that the user named.
	Paths []string
	// Chart gives KubeVersion and APIVersions.
	Chart helm.Options
	// PulledCharts are folders of charts that are not in the repository.
	PulledCharts []string
	// Excludes reports whether the user left a path out.
	Excludes func(path string) bool
}

// Tool is what turns a source into objects.
type Tool int

// The tools. Plain reads manifests as they are.
const (
	Plain Tool = iota
	Helm
	Kustomize
)

// Deployment is what one Flux or Argo CD object deploys.
type Deployment struct {
	Object *manifest.Object
	// Account is "NAMESPACE/NAME" where Flux applies as a ServiceAccount.
	Account string
	// Path is the folder or chart that it deploys; the first, if there are several.
	Path string
	Tool Tool
	// Namespace is where objects without one go; "" if that is not known.
	Namespace, ChartName string
	// Clusters names each cluster that gets this very deployment.
	Clusters []string
	// Covers has the kustomizations, charts and loose files that it is built from.
	Covers    []string
	Objects   []*manifest.Object
	Skipped   int
	Unread    []helm.UnreadValue
	Unchecked []helm.Unchecked
	Gaps      []model.Gap
	// Unknown has the names that stand in for variables with no value.
	Unknown map[string]string
	Unseen  []model.Unseen
	// Err says why it could not be built.
	Err error

	build  func(*Deployment) error
	edited map[string][]byte
}

// WithEdits builds the deployment again, as if these files had this content.
func (d *Deployment) WithEdits(files map[string][]byte) *Deployment {
	again := &Deployment{Object: d.Object, Clusters: d.Clusters, Unknown: d.Unknown, build: d.build, edited: files}
	again.Err = d.build(again)
	return again
}

// Resolver follows the Flux and Argo CD objects of one run.
type Resolver struct {
	opts    Options
	charts  *helm.Group
	pulled  func() pulledCharts
	sources sources
	names   placeholder.Names
	// found has the deployments by their plan's key, and order has them as they were found.
	found map[[sha256.Size]byte]*Deployment
	order []*Deployment
}

// NewResolver is given the objects of all files that hold Flux or Argo CD objects, as they are written. From them it
// learns which source is this repository.
func NewResolver(opts Options, written []*manifest.Object) *Resolver {
	opts.Chart.Root = opts.Root.With(opts.PulledCharts...)
	r := &Resolver{opts: opts, charts: helm.NewGroup(nil, opts.Chart), found: map[[sha256.Size]byte]*Deployment{}}
	r.pulled = sync.OnceValue(func() pulledCharts { return findPulledCharts(opts.PulledCharts, opts.Chart.Root) })
	r.sources = surveySources(opts, written)
	return r
}

// Deploys reports whether the object is one that this package follows.
func Deploys(object *manifest.Object) bool {
	group, _, _ := strings.Cut(object.APIVersion, "/")
	switch object.Kind {
	case "Kustomization":
		return group == "kustomize.toolkit.fluxcd.io"
	case "HelmRelease":
		return group == "helm.toolkit.fluxcd.io"
	case "Application", "ApplicationSet":
		return group == "argoproj.io"
	}
	return false
}

// Start is objects that are applied to a cluster by hand.
type Start struct {
	// Dir is the folder that they lie in, and names the cluster.
	Dir     string
	Objects []*manifest.Object
	// Namespace is where those without one go, if that is known.
	Namespace string
	// Example says that they only show how to deploy something, so that their paths need not exist.
	Example bool
	// Unknown has the names in them that stand in for unknown values.
	Unknown map[string]string
}

// Follow builds all that a start leads to, and returns the deployments that no earlier start led to.
func (r *Resolver) Follow(start Start) []*Deployment {
	before := len(r.order)
	for _, spelling := range start.Unknown {
		r.names.For(spelling)
	}
	c := &cluster{name: start.Dir, repository: r.sources.repositoryFor(start), planned: map[[sha256.Size]byte]bool{}}
	waiting := c.add(start.Objects, start.Namespace, c.name, 0)
	// A folder that deploys itself may patch its other objects, so those are taken from what it builds.
	var itself []request
	for _, next := range waiting {
		if r.sources.deploysItself(next.object) {
			itself = append(itself, next)
		}
	}
	if len(itself) > 0 {
		waiting = itself
	}
	for len(waiting) > 0 {
		var ready []plan
		ready, waiting = r.planAll(c, waiting)
		waiting = append(waiting, r.buildAll(c, ready)...)
	}
	return r.order[before:]
}

// request is a Flux or Argo CD object that was applied to a cluster.
type request struct {
	object *manifest.Object
	// beside has the objects that came with it, which are looked at first.
	beside  *inventory
	cluster string
	level   int
}

// plan is a deployment that is yet to be built.
type plan struct {
	request
	// inputs is all that the result depends on, besides the object.
	inputs string
	// early says that it refers to an object that another deployment may yet bring.
	early bool
	build func(*Deployment) error
}

// planAll returns the plans that can be built now, and the requests that had better wait.
func (r *Resolver) planAll(c *cluster, requests []request) (ready []plan, waiting []request) {
	var early []plan
	for _, next := range requests {
		for _, p := range r.plans(c, next) {
			if p.early {
				early, waiting = append(early, p), append(waiting, next)
			} else {
				ready = append(ready, p)
			}
		}
	}
	if len(ready) > 0 {
		return ready, waiting
	}
	// Nothing else will come. Releases still wait, since a Kustomization may bring their values.
	waiting = nil
	for _, p := range early {
		if p.object.Kind == "HelmRelease" {
			waiting = append(waiting, p.request)
		} else {
			ready = append(ready, p)
		}
	}
	if len(ready) > 0 {
		return ready, waiting
	}
	return early, nil
}

func (r *Resolver) plans(c *cluster, next request) []plan {
	switch next.object.Kind {
	case "Kustomization":
		return []plan{r.planKustomization(c, next)}
	case "HelmRelease":
		return []plan{r.planRelease(c, next)}
	case "Application":
		return []plan{r.planApplication(c, next)}
	}
	return r.planApplicationSet(c, next)
}

// buildAll builds each plan that is new, on all cores, and returns the requests that the results hold.
func (r *Resolver) buildAll(c *cluster, plans []plan) (requests []request) {
	var builders errgroup.Group
	builders.SetLimit(runtime.GOMAXPROCS(0))
	deployments := make([]*Deployment, len(plans))
	for i, p := range plans {
		key := sha256.Sum256(fmt.Appendf(nil, "%s\n%s", p.object.Value, p.inputs))
		if c.planned[key] {
			continue
		}
		if c.planned[key] = true; r.found[key] == nil {
			d := &Deployment{Object: p.object, build: p.build}
			r.found[key], r.order = d, append(r.order, d)
			if p.level > mostLevels || len(r.order) > mostDeployments {
				d.Err = fmt.Errorf("%s: the objects deploy each other without end, or number over %d", p.object.Locate(nil), mostDeployments)
				continue
			}
			builders.Go(func() error {
				d.Err = p.build(d)
				d.Unknown = r.names.Used(d.Objects, d.Namespace)
				if d.Tool == Helm && len(d.Gaps) > 0 {
					d.Unknown[helm.Placeholder] = RequiredValue
				}
				return nil
			})
		}
		deployments[i] = r.found[key]
	}
	_ = builders.Wait() // Each failure is kept with its deployment.
	for i, d := range deployments {
		if d != nil {
			d.Clusters = append(d.Clusters, plans[i].cluster)
			requests = append(requests, c.add(d.Objects, d.Namespace, plans[i].cluster, plans[i].level+1)...)
		}
	}
	return requests
}

// Label names a Flux or Argo CD object in messages.
func Label(object *manifest.Object) string {
	return model.Object{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}.String()
}

// unseen records a source that cannot be read here.
func (d *Deployment) unseen(reason, pull string) {
	d.Unseen = append(d.Unseen, model.Unseen{Install: Label(d.Object), File: d.Object.Locate(nil).File, Reason: reason, Pull: pull})
}

// gap records a part that could not be read, which makes every finding a guess.
func (d *Deployment) gap(what, why string, at manifest.Location) {
	d.Unchecked = append(d.Unchecked, helm.Unchecked{What: what, Why: why, Location: at})
	d.Gaps = append(d.Gaps, model.Gap{Why: what + " could not be read"})
}

// use records a path that the deployment is built from.
func (d *Deployment) use(path string, tool Tool) {
	if d.Path == "" {
		d.Path, d.Tool = path, tool
	}
	if tool != Plain {
		d.Covers = append(d.Covers, path)
	}
}
