package lint

import (
	"context"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Analyses reads each Go program once, however many times a command opens its input.
type Analyses struct{}

type evidenceSet struct{}

type installEvidence struct{}

type evidenceOutcome = wantOutcome

func (w *Workspace) readEvidence(ctx context.Context) (err error) {
	if w.wants, err = readWants(w.opts.NeedsFrom); err != nil {
		return err
	}
	return w.addProfiles(ctx, w.wants.profiles)
}

func (w *Workspace) addEvidence(_ context.Context, install *Install) error {
	if len(install.Objects) > 0 {
		install.addWants(w.wants, install.Options.Workload)
	}
	return nil
}

func (*Install) traced(finding model.Finding, _ engine.Finding) model.Finding { return finding }

func (*Workspace) summariseSource(*model.Summary) {}

func (install *Install) evidenceOutcomes(problems []engine.Problem) []evidenceOutcome {
	return install.wantOutcomes(problems)
}

func (w *Workspace) confirmOutcomes(outcomes []evidenceOutcome) error {
	return w.confirmWants(outcomes)
}

// ConfirmEvidence fails where --needs-from or --source gave something that applies to no install.
func (w *Workspace) ConfirmEvidence(ctx context.Context) error { return w.ConfirmWants(ctx) }
