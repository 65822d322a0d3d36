package engine

import "context"

// UnreadList is a resource that a cluster did not list, or listed only in the namespace Except.
type UnreadList struct {
	Resource string `json:"resource"`
	Except   string `json:"except,omitempty"`
}

// Undecided says for each of the input's requests why the lists that were read cannot decide it, or "".
func (e *Engine) Undecided(ctx context.Context, input Input) ([]string, error) {
	if isOlderBundle := e.Require("api.undecided", "") != nil; isOlderBundle {
		return nil, nil //nolint:nilerr // An older bundle takes every list for read.
	}
	return ask[[]string](ctx, e, "undecided", input)
}
