package lint

import (
	"context"
	"sync"

	"github.com/rbaclint/rbaclint/internal/engine"
)

// trials is what the installs of a run learn by trying a change, so that each is tried once.
type trials struct {
	chartValues sync.Map
}

// CheckInstall runs every rule on one install.
func (w *Workspace) CheckInstall(ctx context.Context, install *Install) (engine.Outcome, error) {
	return w.Engine.Check(ctx, install.Input)
}

// whyInstall explains the install's requests.
func (w *Workspace) whyInstall(ctx context.Context, install *Install) ([]engine.Cause, error) {
	return w.Engine.Why(ctx, install.Input)
}
