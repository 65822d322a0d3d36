// Package load turns paths into installs: sets of objects that are deployed, and so judged, together.
//
// Discover walks the paths, and finds charts, kustomizations and loose files. It follows Flux and Argo CD objects to
// what they deploy, and splits the loose files that are left. Relate then tells each install what the others know.
package load

import (
	"io"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Options says how paths are read.
type Options struct {
	// Each makes every loose file an install of its own, and follows no Flux or Argo CD object.
	Each bool
	// Exclude has globs, which may use **.
	Exclude []string
	// Stdin is what the path "-" reads.
	Stdin io.Reader
	Root  boundary.Root
	// Chart and Unrestricted hold for each install that has no Entry. Unrestricted is Kustomize's LoadRestrictionsNone.
	Chart        helm.Options
	Unrestricted bool
	// EntryFor, if set, finds the options that the user gave for the install at a path.
	EntryFor func(path string) (Entry, bool)
	// SetsFor, if set, gives more named sets of values for one chart.
	SetsFor func(chartPath string) []helm.ValueSet
	// Follow also builds what Flux and Argo CD objects deploy, with the charts in the folders of PulledCharts.
	Follow       bool
	PulledCharts []string
	// Progress, if set, is told of each source that is read.
	Progress func(done, total int, name string)
}

// Entry is the options for what lies at or below Path. The loose files there are one install.
type Entry struct {
	Path         string
	Chart        helm.Options
	Unrestricted bool
}

// entryFor returns the options for a path. Its Path is "" where they are those of the whole run.
func (o Options) entryFor(path string) Entry {
	entry := Entry{Chart: o.Chart, Unrestricted: o.Unrestricted}
	if o.EntryFor != nil {
		if own, found := o.EntryFor(path); found {
			entry = own
		}
	}
	entry.Chart.Root = o.Root
	return entry
}

// Kind is the form in which a source is written.
type Kind int

// The kinds of source.
const (
	Files Kind = iota
	Chart
	Kustomization
)

// Install is objects that are judged together. It has none if its files were all skipped, or if it is a chart's base
// values and only the named sets render.
type Install struct {
	Name string
	// Path is the chart, the kustomization, or the file or folder that the objects come from.
	Path string
	// Anchor is the path that names the install in a baseline; "" for loose files.
	Anchor string
	Kind   Kind
	// Source is what the install was loaded from.
	Source Source
	// Deployer is set where a Flux or Argo CD object deploys the install.
	Deployer *Deployer
	// ValuesSet is "" for the base values and for OLM's first install mode. Otherwise it is a set's name,
	// "ci/ha-values.yaml", "rbac.cluster=false" or "install mode AllNamespaces".
	ValuesSet string
	// Mode is the install mode, spelt as for ValuesSet, where OLM supports several.
	Mode string
	// Namespace is where objects without one go, if the source says. NamespaceGuessed says that it is only a default.
	Namespace        string
	NamespaceGuessed bool
	ChartName        string
	// Objects may be shared between the values sets of a chart, and must not be changed. Context is only consulted.
	Objects, Context []*manifest.Object
	// Skipped counts the documents and files that are not Kubernetes objects.
	Skipped   int
	Unread    []helm.UnreadValue
	Unchecked []Unchecked
	Unseen    []model.Unseen
	// Repository says whether it is a Fixture, and what is unknown about it.
	model.Repository
}

// Deployer is the Flux or Argo CD object that deploys an install.
type Deployer struct {
	// Object is a Kustomization, a HelmRelease or an Application.
	Object *manifest.Object
	// Account is "NAMESPACE/NAME" where the object has a serviceAccountName.
	Account string
	// Clusters are names that the installs of one cluster have in common.
	Clusters []string
}

// Unchecked is something that was left out, such as an explored flip that does not render.
type Unchecked = helm.Unchecked
