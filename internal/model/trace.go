package model

import "github.com/rbaclint/rbaclint/internal/manifest"

// Trace says how a program comes to make the requests of a finding.
type Trace struct {
	// From is the place that a profile file gives. A finding from Go source is located at that place instead.
	From string `json:"from,omitempty"`
	// ReachedFrom has the calls from main to there.
	ReachedFrom []string `json:"reachedFrom,omitempty"`
	// Condition says when the requests are made, where the input cannot decide that.
	Condition string `json:"condition,omitempty"`
	// Related has the lines of the manifests, for a finding that is located in Go source.
	Related []RelatedLocation `json:"related,omitempty"`
}

// RelatedLocation is another place at which a finding can be fixed.
type RelatedLocation struct {
	Object   Object            `json:"object"`
	Location manifest.Location `json:"location"`
}

// SourceSummary says how much of the Go source was understood.
type SourceSummary struct {
	Calls           int `json:"apiCalls,omitempty"`
	CallsUnderstood int `json:"apiCallsUnderstood,omitempty"`
	// GoModule is the folder of a go.mod whose source was not read, while a workload has no known needs.
	GoModule string `json:"-"`
}
