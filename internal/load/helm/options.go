// Package helm renders Helm charts in-process, and traces the objects back to their templates.
package helm

import (
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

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
	// Root holds every file that a chart may read.
	Root boundary.Root
	// Edited has content that stands in for the disk's, by a file's name as locations spell it.
	Edited map[string][]byte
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
	// Partial says why the chart was rendered only in part, and is "" if it is whole. Unchecked lists the parts.
	Partial string
	// MissingRBAC is set if a template that was left out has a role, a binding or a ServiceAccount.
	MissingRBAC bool
}

// UnreadValue is a key that the user gave and that no template reads.
type UnreadValue = unread.Value

// Unchecked is something that was left out, and the reason.
type Unchecked struct {
	What, Why string
	Location  manifest.Location
}
