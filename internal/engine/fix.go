package engine

import (
	"context"

	"github.com/rbaclint/rbaclint/internal/model"
)

// ChangeFacts is the part of Facts that comes of trying a change: another value, an edit, or the input itself.
type ChangeFacts struct {
	ChartValues []ChartValue `json:"chart_values,omitempty"`
	Corrections []Edit       `json:"corrections,omitempty"`
	Broken      []Broken     `json:"broken,omitempty"`
}

// ChartValue says that a chart allows a request once Value, as KEY=VALUE, is set.
type ChartValue struct {
	Request model.Request `json:"request"`
	Value   string        `json:"value"`
}

// Broken is a need of an existing workload that is met only as long as the input is not applied.
type Broken struct {
	Workload model.Object `json:"workload"`
	Need     Need         `json:"need"`
	// Through has the existing role and binding that meet it, the one that the input most likely replaces first.
	Through []model.Object `json:"through"`
}

// Home is where a new rule for a subject and a namespace can go.
type Home struct {
	// Roles are bound to that subject alone, in just that scope. The best comes first.
	Roles []Place `json:"roles"`
	// Beside has the object that a new role can follow, if there is one.
	Beside []Place `json:"beside"`
}

// Homes answers for the subject and namespace of each of the input's requests.
func (e *Engine) Homes(ctx context.Context, input Input) ([]Home, error) {
	return ask[[]Home](ctx, e.having("homes"), "homes", input)
}

// Doubt says Why a correction may not be what was meant; it is empty where the intent is clear.
type Doubt struct {
	Why string `json:"why"`
	// UnlessNeeded says that the doubt is settled if the correction meets an unmet need.
	UnlessNeeded bool `json:"unless_needed"`
	// OnlyRisk says that the intent is likely, and only too much is at stake.
	OnlyRisk bool `json:"only_risk"`
}

// Doubts answers for each correction of the input's objects.
func (e *Engine) Doubts(ctx context.Context, input Input, corrections []Edit) ([]Doubt, error) {
	input.Facts.Corrections = corrections
	return ask[[]Doubt](ctx, e.having("doubts"), "doubts", input)
}
