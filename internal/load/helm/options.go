// Package helm renders Helm charts in-process, and traces the objects back to their templates.
package helm

import "github.com/rbaclint/rbaclint/internal/manifest"

// What `helm template` assumes, but for the Kubernetes version, which is the catalog's.
const (
	DefaultRelease     = "release-name"
	DefaultNamespace   = "default"
	DefaultKubeVersion = "v1.34.0"
)

// ValueSet is values as Helm's -f, --set and --set-string give them.
type ValueSet struct {
	Name                  string
	Files, Set, SetString []string
}

// IsEmpty reports whether the set gives no value.
func (s ValueSet) IsEmpty() bool {
	return len(s.Files)+len(s.Set)+len(s.SetString) == 0
}

// Options says how charts are rendered, and under which values.
type Options struct {
	// Values lies under every set and every flip.
	Values                          ValueSet
	Release, Namespace, KubeVersion string
	APIVersions                     []string
	// Sets are rendered for every chart.
	Sets []ValueSet
	// CI adds a set for each of a chart's ci/*-values.yaml.
	CI bool
	// Explore adds a variant for each boolean value that the RBAC templates read.
	Explore bool
}

// Variant is a chart rendered under one choice of values. Variants share the objects that they have in common, so
// those must not be changed.
type Variant struct {
	// Name is "" for the base values, else a set's name or a flip such as "rbac.cluster=false".
	Name                 string
	ChartName, Namespace string
	Objects              []*manifest.Object
	Skipped              int
	Unread               []UnreadValue
	Unchecked            []Unchecked
}

// UnreadValue is a key that the user gave and that no template reads.
type UnreadValue struct {
	// Nearest is the key that was probably meant, or "".
	Key, Nearest string
	// Source is the flag with its argument, or the values file.
	Source string
	// Location is the line of the values file or, for a flag, of the nearest key in the chart's values.yaml.
	Location manifest.Location
}

// Unchecked is something that was left out, and the reason.
type Unchecked struct {
	What, Why string
	Location  manifest.Location
}
