// Package load turns paths into installs: sets of objects that are deployed, and so judged, together.
package load

import (
	"io"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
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

// Source is a chart, a kustomization or a group of loose files, found but not yet read.
type Source struct {
	Name string
	Kind Kind
	// Named says that the user gave this very path, and not only a folder above it.
	Named bool

	files  []looseFile
	charts *helm.Group
	sets   []helm.ValueSet
}

// Install is objects that are judged together. It has none if its files were all skipped, or if it is a chart's base
// values and only the named sets render.
type Install struct {
	Name string
	// Path is the chart, the kustomization, or the file or folder that the objects come from.
	Path string
	Kind Kind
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

// Load reads the source. For a chart, the base values come first, then each set and flip. Sources may be loaded at
// the same time.
func (s Source) Load() ([]Install, error) {
	var parsed manifest.Parsed
	var err error
	switch s.Kind {
	case Chart:
		return s.render()
	case Kustomization:
		parsed, err = kustomize.Build(s.Name)
	default:
		parsed, err = readFiles(s.files)
	}
	if err != nil {
		return nil, err
	}
	return []Install{{Name: s.Name, Path: s.Name, Kind: s.Kind, Objects: parsed.Objects, Skipped: parsed.Skipped}}, nil
}

func (s Source) render() ([]Install, error) {
	variants, err := s.charts.Render(s.Name, s.sets)
	if err != nil {
		return nil, err
	}
	installs := make([]Install, len(variants))
	for i, v := range variants {
		installs[i] = Install{
			Name: s.Name, Path: s.Name, Kind: Chart, ValuesSet: v.Name, Namespace: v.Namespace, ChartName: v.ChartName,
			Objects: v.Objects, Skipped: v.Skipped, Unread: v.Unread, Unchecked: v.Unchecked,
		}
	}
	return installs, nil
}
