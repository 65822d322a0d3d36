package engine

import (
	"context"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// EvidenceFacts is what --source and --needs-from give as profiles.
type EvidenceFacts struct {
	Profiles map[string]GivenProfile `json:"profiles,omitempty"`
}

// Target is what the policy knows when it chooses the workload that some evidence is for.
type Target struct {
	// Workload is the user's choice. An empty one leaves the choice to the policy.
	Workload string `json:"workload"`
	// Program is the name of the binary, and Project that of its module.
	Program string `json:"program,omitempty"`
	Project string `json:"project,omitempty"`
	// Resources are those that the evidence asks for, in kubectl's spelling.
	Resources []string `json:"resources,omitempty"`
	// AmongOthers says that the run has other installs, so this one must show that it is meant. A Fixture never is.
	AmongOthers bool `json:"among_others,omitempty"`
	Fixture     bool `json:"fixture,omitempty"`
}

// GivenProfile is a profile that must be applied to some workload of the run.
type GivenProfile struct {
	// Profile is nil for one that the engine has already, and recognises like a built-in one.
	Profile *profile.Profile `json:"profile,omitempty"`
	// Flag is how the user gave it, and Source its place. The profiles of one file or log share both.
	Flag   string `json:"flag"`
	Source int    `json:"source"`
	// Target is set where the policy chooses the workload, unless a container has one of Images.
	Target *Target  `json:"target,omitempty"`
	Images []string `json:"images,omitempty"`
	// Account is the NAMESPACE/NAME of an audit log. UniqueName says that no other account there has its name.
	Account    string `json:"account,omitempty"`
	UniqueName bool   `json:"unique_name,omitempty"`
	// Markers are the kubebuilder markers of the source.
	Markers []model.PolicyRule `json:"markers,omitempty"`
	// Unread are the parts of the source that are not in the profile.
	Unread []UnreadPart `json:"unread,omitempty"`
}

// UnreadPart is a call or a package of which the needs are not known.
type UnreadPart struct {
	What   string `json:"what"`
	Why    string `json:"why"`
	Remedy string `json:"remedy"`
	Source int    `json:"source"`
}

// Origin is the place in a program that makes a request, as its profile gives it.
type Origin struct {
	From        string   `json:"from"`
	ReachedFrom []string `json:"reached_from"`
	Condition   string   `json:"condition"`
}

// NeedDetails is what Workloads tells of a need besides its request.
type NeedDetails struct {
	Origin
	// Purpose is "election" for a lock.
	Purpose string `json:"purpose"`
	// Anywhere says that the namespace is not known, and AnyName the same of the name.
	Anywhere bool `json:"anywhere"`
	AnyName  bool `json:"any_name"`
	// Guessed says that the need was taken from the workload's own roles.
	Guessed bool `json:"guessed"`
	// Dormant says that the request follows a discovery probe for an API that the install does not mention.
	Dormant bool `json:"dormant"`
}

// WorkloadDetails is what Workloads tells of a workload besides its needs.
type WorkloadDetails struct {
	Subject string `json:"subject"`
	// Image is that of its first container.
	Image string `json:"image"`
	// Given has the container that each given profile is applied to. Referenced says that markers are applied.
	Given      map[string]Container `json:"given"`
	Referenced bool                 `json:"referenced"`
}

// Container is what a container starts. Command is the first word of its command, if it has one.
type Container struct {
	Image   string `json:"image"`
	Command string `json:"command"`
}

// Problems gives the same as Check's Problems, without running any rule.
func (e *Engine) Problems(ctx context.Context, input Input) ([]Problem, error) {
	if e.Require("api.problems", "") != nil {
		outcome, err := e.Check(ctx, input)
		return outcome.Problems, err
	}
	return ask[[]Problem](ctx, e, "problems", input)
}

// Kinds lists the kinds of the catalog, and those that the input defines.
func (e *Engine) Kinds(ctx context.Context, input Input) ([]model.Resource, error) {
	return ask[[]model.Resource](ctx, e, "kinds", input)
}
