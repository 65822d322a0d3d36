// Package model holds the data that other packages share: requests, findings, and what the engine is handed.
package model

import (
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Severity says how much the input proves.
type Severity string

// The severities, from the most certain.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Object names a Kubernetes object.
type Object struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// String gives "Kind namespace/name", as the policies write it.
func (o Object) String() string {
	if o.Namespace == "" {
		return o.Kind + " " + o.Name
	}
	return o.Kind + " " + o.Namespace + "/" + o.Name
}

// Finding is one cause, with every request that it denies.
type Finding struct {
	Rule     string            `json:"rule"`
	Severity Severity          `json:"severity"`
	Message  string            `json:"message"`
	Cause    string            `json:"cause"`
	Remedy   string            `json:"remedy"`
	Object   Object            `json:"object"`
	Location manifest.Location `json:"location"`
	Denied   []Request         `json:"denied"`
	Trace
	// Install is the file, chart or kustomization that was judged, when a run has several.
	Install string `json:"install,omitempty"`
	// Values lists the sets of chart values under which the finding appears; empty for the default set.
	Values []string `json:"values,omitempty"`
	// Fingerprint stays the same when lines move.
	Fingerprint string `json:"fingerprint"`
}

// Summary says what was found, and how much was known.
type Summary struct {
	Errors             int `json:"errors"`
	Warnings           int `json:"warnings"`
	Notes              int `json:"notes"`
	Objects            int `json:"objects"`
	Workloads          int `json:"workloads"`
	WorkloadsWithNeeds int `json:"workloadsWithNeeds"`
	// WorkloadsWithoutRequests counts others, which are known to make no request.
	WorkloadsWithoutRequests int `json:"workloadsWithoutRequests"`
	Installs                 int `json:"installs"`
	// Skipped counts YAML and JSON documents that are not Kubernetes objects.
	Skipped int `json:"skipped"`
	// Suppressed counts findings hidden by an annotation, the config file or the baseline.
	Suppressed int `json:"suppressed"`
	// Unchecked counts the installs that could not be built.
	Unchecked int `json:"unchecked"`
	// PartlyChecked counts the charts that lack a value or a dependency.
	PartlyChecked int `json:"partlyChecked"`
	// Unseen counts the releases and sources that are deployed from outside the repository.
	Unseen int `json:"unseen"`
	SourceSummary
}

// Unchecked is an install that could not be built.
type Unchecked struct {
	Install string `json:"install"`
	Reason  string `json:"reason"`
	// Partial says that it was checked as far as it renders. That does not change the exit status.
	Partial bool `json:"partial,omitempty"`
	// Required says that --allow-unchecked does not excuse it.
	Required bool `json:"-"`
}

// Result is all that one check found.
type Result struct {
	Findings  []Finding   `json:"findings"`
	Unchecked []Unchecked `json:"unchecked"`
	Unseen    []Unseen    `json:"unseen,omitempty"`
	Summary   Summary     `json:"summary"`
}
