package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// wantOutcome says whether a contract line, or with a zero location the markers, could be checked in one install.
type wantOutcome struct {
	location manifest.Location
	install  string
	problems []string
}

func (install *Install) wantOutcomes(problems []engine.Problem) []wantOutcome {
	bySource := map[int][]string{}
	for _, problem := range problems {
		source := -1
		if problem.Source != nil {
			source = *problem.Source
		}
		bySource[source] = append(bySource[source], problem.Problem)
	}
	var outcomes []wantOutcome
	if install.Input.Facts.Reference != nil {
		outcomes = append(outcomes, wantOutcome{install: install.Name, problems: bySource[-1]})
	}
	for _, line := range install.Input.Facts.Contracts {
		outcomes = append(outcomes, wantOutcome{install.sources[line.Source], install.Name, bySource[line.Source]})
	}
	return outcomes
}

// ConfirmWants does for other commands what Check does by the way, so that none passes over --needs-from in silence.
func (w *Workspace) ConfirmWants(ctx context.Context) error {
	if len(w.opts.NeedsFrom) == 0 {
		return nil
	}
	_, err := w.Check(ctx)
	return err
}

// confirmWants fails where something that --needs-from gave was checked in no install at all.
func (w *Workspace) confirmWants(outcomes []wantOutcome) error {
	tried, checked := map[manifest.Location]bool{}, map[manifest.Location]bool{}
	for _, outcome := range outcomes {
		tried[outcome.location] = true
		checked[outcome.location] = checked[outcome.location] || len(outcome.problems) == 0
	}
	var failures []error
	for _, outcome := range outcomes {
		for _, problem := range outcome.problems {
			failure := fmt.Errorf("%s: %s", cmp.Or(outcome.location.String(), outcome.install), problem)
			if !checked[outcome.location] {
				failures = append(failures, failure)
			} else if outcome.location.File == "" {
				fmt.Fprintln(w.opts.Warnings, "rbaclint: markers not applied to", failure)
			}
		}
	}
	for _, line := range w.wants.contracts {
		if !tried[line.Location] {
			failures = append(failures, fmt.Errorf("%s: no chart was rendered with a set of values named %q", line.Location, line.Values))
		}
	}
	return errors.Join(slices.CompactFunc(failures, func(a, b error) bool { return a.Error() == b.Error() })...)
}
