// Package load turns paths into installs: sets of objects that are deployed, and so judged, together.
package load

import (
	"io"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Options says how paths are read.
type Options struct {
	// Each makes every loose file an install of its own.
	Each bool
	// Exclude has globs, which may use **.
	Exclude []string
	// Stdin is what the path "-" reads.
	Stdin io.Reader
	Chart helm.Options
	// ChartFor, if set, says which charts have options of their own, in place of Chart.
	ChartFor func(chartPath string) (opts helm.Options, own bool)
	// SetsFor, if set, gives more named sets of values for one chart.
	SetsFor func(chartPath string) []helm.ValueSet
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
	Kind Kind
	// Source is what the install was loaded from.
	Source Source
	// Deployer is set where a Flux or Argo CD object deploys the install.
	Deployer *Deployer
	// ValuesSet is "" for the base values, else a set's name, "ci/ha-values.yaml" or "rbac.cluster=false".
	ValuesSet string
	// Namespace is the one that a chart was rendered for.
	Namespace string
	ChartName string
	// Objects may be shared between the values sets of a chart, and must not be changed.
	Objects []*manifest.Object
	// Skipped counts the documents and files that are not Kubernetes objects.
	Skipped   int
	Unread    []helm.UnreadValue
	Unchecked []Unchecked
}

// Deployer is the Flux or Argo CD object that deploys an install.
type Deployer struct {
	// Object is a Kustomization, a HelmRelease or an Application.
	Object *manifest.Object
	// Account is "NAMESPACE/NAME" where the object has a serviceAccountName.
	Account string
}

// Unchecked is something that was left out, such as an explored flip that does not render.
type Unchecked = helm.Unchecked
