package engine

import (
	"context"
	"strconv"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// ID is an object's position in the input, context first; -1 for anything else.
type ID int

// UnmarshalJSON reads the name by which the policy knows a built-in object as -1.
func (id *ID) UnmarshalJSON(data []byte) error {
	*id = -1
	if position, err := strconv.Atoi(string(data)); err == nil {
		*id = ID(position)
	}
	return nil
}

// Place is a value in an object.
type Place struct {
	model.Object
	ID   ID            `json:"id"`
	Path manifest.Path `json:"path"`
}

// Edit is a change to a manifest that fixes a fault beyond doubt.
type Edit struct {
	Place Place            `json:"place"`
	Op    string           `json:"op"`
	Value string           `json:"value"`
	Rule  model.PolicyRule `json:"rule"`
}

// Explanation is a cause with its remedy. Related has the places that the two name.
type Explanation struct {
	Cause  string `json:"cause"`
	Remedy string `json:"remedy"`
	// Narrowing is the part of the remedy that needs no new grant, if there is one.
	Narrowing string  `json:"narrowing"`
	Related   []Place `json:"related"`
	Edits     []Edit  `json:"edits"`
	// OtherFix says that a new grant would only hide the fault, or that the input does not prove one.
	OtherFix bool `json:"other_fix"`
}

// Need is a request that a workload makes.
type Need struct {
	NeedDetails
	Request  model.Request `json:"request"`
	Level    string        `json:"level"`
	Evidence string        `json:"evidence"`
	// Exact says that the request must be granted as it stands, with its name, its namespace and any wildcard.
	Exact bool `json:"exact"`
	// Binding grants the request; where there is none, Gap says why.
	Binding *Place `json:"binding"`
	Gap     string `json:"gap"`
}

// Finding is a finding as the policy gives it, before it is located.
type Finding struct {
	Explanation
	Origin
	Rule     string         `json:"rule"`
	Severity model.Severity `json:"severity"`
	Message  string         `json:"message"`
	Place    Place          `json:"place"`
	// Source, where set, locates the finding in place of Place.
	Source *int            `json:"source"`
	Denied []model.Request `json:"denied"`
	// Unmet are the needs that a new grant would meet.
	Unmet []Need   `json:"unmet"`
	About []string `json:"about"`
	// Remarks are for whoever applies the new grant.
	Remarks []string `json:"remarks"`
}

// Problem keeps a contract line, or with no Source the markers, from being checked.
type Problem struct {
	Problem string `json:"problem"`
	Source  *int   `json:"source"`
	// Unrelated says only that the evidence is not for this install.
	Unrelated bool `json:"unrelated"`
}

// Outcome is the answer to Check.
type Outcome struct {
	Findings []Finding     `json:"findings"`
	Summary  model.Summary `json:"summary"`
	Problems []Problem     `json:"problems"`
	// Installer is nil under a policy that knows of no installers.
	Installer *model.InstallerState `json:"installer"`
}

// Check runs every rule.
func (e *Engine) Check(ctx context.Context, input Input) (Outcome, error) {
	return ask[Outcome](ctx, e, "check", input)
}

// Allowed answers each of the input's requests.
func (e *Engine) Allowed(ctx context.Context, input Input) ([]bool, error) {
	return ask[[]bool](ctx, e, "allowed", input)
}

// Answer is the answer to a request as a person typed it.
type Answer struct {
	Explanation
	Request model.Request `json:"request"`
	Allowed bool          `json:"allowed"`
	Problem string        `json:"problem"`
	Warning string        `json:"warning"`
}

// CanI answers and explains each of the input's requests.
func (e *Engine) CanI(ctx context.Context, input Input) ([]Answer, error) {
	return ask[[]Answer](ctx, e, "can_i", input)
}

// Cause explains the logged denials at the positions Members.
type Cause struct {
	Explanation
	Members []int `json:"members"`
	// State is denied, allowed (by the manifests), stranger (the subject is not in them), alone (there are none),
	// or vague (the log says too little, or RBAC cannot help).
	State string `json:"state"`
	// Next will be denied once the members are allowed. Missing is all that is left to grant.
	Next    []model.Request `json:"next"`
	Missing []model.Request `json:"missing"`
}

// Why explains the input's requests, which a log reports as denied.
func (e *Engine) Why(ctx context.Context, input Input) ([]Cause, error) {
	return ask[[]Cause](ctx, e, "why", input)
}

// Workload is what is known of one workload's needs.
type Workload struct {
	WorkloadDetails
	Place     Place    `json:"place"`
	Needs     []Need   `json:"needs"`
	Unchecked []string `json:"unchecked"`
	// NoRequests says how it is known that the workload makes no request; it is empty for any other.
	NoRequests string `json:"no_requests"`
}

// Workloads lists every workload with its needs.
func (e *Engine) Workloads(ctx context.Context, input Input) ([]Workload, error) {
	return ask[[]Workload](ctx, e, "workloads", input)
}
