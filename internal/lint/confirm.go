package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/report"
)

const (
	// noSource is the source of the policy's problems with markers.
	noSource = -1
	// noWorkloads ends the problem of an install that has no workload at all, which is not worth a warning.
	noWorkloads = "has no workload in the input to apply to"
)

// NoWorkloadError says that some evidence found no workload that it could be for.
type NoWorkloadError struct{ error }

// evidenceOutcome says whether one piece of evidence could be checked in one install.
type evidenceOutcome struct {
	// location is a contract's line, a file or a folder of source. It is zero for markers.
	location manifest.Location
	// what names evidence that is expected to apply to every install of its kind: markers or source.
	what     string
	install  string
	fixture  bool
	problems []engine.Problem
}

func (install *Install) evidenceOutcomes(problems []engine.Problem) (outcomes []evidenceOutcome) {
	bySource := map[int][]engine.Problem{}
	for _, problem := range problems {
		source := noSource
		if problem.Source != nil {
			source = *problem.Source
		}
		bySource[source] = append(bySource[source], problem)
	}
	facts := install.Input.Facts
	if facts.Reference != nil {
		outcomes = append(outcomes, evidenceOutcome{what: "markers", install: install.Name, fixture: install.Fixture, problems: bySource[noSource]})
	}
	for _, line := range facts.Contracts {
		outcomes = append(outcomes, evidenceOutcome{location: install.sources[line.Source], problems: bySource[line.Source]})
	}
	for _, line := range install.evidence.contracts {
		if line.Values != install.ValuesSet {
			problem := engine.Problem{Problem: fmt.Sprintf("no chart was rendered with a set of values named %q", line.Values), Unrelated: true}
			outcomes = append(outcomes, evidenceOutcome{location: line.Location, problems: []engine.Problem{problem}})
		}
	}
	for _, given := range install.evidence.profiles {
		outcome := evidenceOutcome{location: manifest.Location{File: given.path}, problems: bySource[facts.Profiles[given.key].Source]}
		if given.program != nil {
			outcome.location.File, outcome.what, outcome.install, outcome.fixture = given.key, given.key, install.Name, install.Fixture
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes
}

// ConfirmEvidence fails where --needs-from or --source gave something that applies to no install. Check does the same
// by itself; other commands call this, so that none skips evidence in silence.
func (w *Workspace) ConfirmEvidence(ctx context.Context) error {
	if len(w.opts.NeedsFrom)+len(w.opts.Source)+len(w.opts.entries) == 0 {
		return nil
	}
	outcomes, err := Visit(ctx, w, func(install *Install) ([]evidenceOutcome, error) {
		if len(install.evidenceOutcomes(nil)) == 0 {
			return nil, nil
		}
		problems, err := w.Engine.Problems(ctx, install.Input)
		return install.evidenceOutcomes(problems), err
	})
	if err != nil {
		return err
	}
	return w.confirmOutcomes(slices.Concat(outcomes...))
}

// confirmOutcomes fails where a piece of evidence was checked in no install at all, and warns where it skipped one.
func (w *Workspace) confirmOutcomes(outcomes []evidenceOutcome) error {
	var order []manifest.Location
	byLocation := map[manifest.Location][]evidenceOutcome{}
	for _, outcome := range outcomes {
		if byLocation[outcome.location] == nil {
			order = append(order, outcome.location)
		}
		byLocation[outcome.location] = append(byLocation[outcome.location], outcome)
	}
	var failures []error
	for _, location := range order {
		same := byLocation[location]
		if slices.ContainsFunc(same, func(outcome evidenceOutcome) bool { return len(outcome.problems) == 0 }) {
			w.warnOfSkipped(same)
		} else {
			failures = append(failures, failure(same))
		}
	}
	return errors.Join(failures...)
}

// failure tells the problems of evidence that was checked nowhere. Those that say only "not here" come last of all.
func failure(outcomes []evidenceOutcome) error {
	var related, unrelated []string
	for _, outcome := range outcomes {
		for _, problem := range outcome.problems {
			lines := &related
			if problem.Unrelated {
				lines = &unrelated
			}
			if line := cmp.Or(outcome.install, outcome.location.String()) + ": " + problem.Problem; !slices.Contains(*lines, line) {
				*lines = append(*lines, line)
			}
		}
	}
	if len(related) > 0 {
		return errors.New(strings.Join(firstFew(related), "\n"))
	}
	return NoWorkloadError{errors.New(strings.Join(firstFew(unrelated), "\n"))}
}

func (w *Workspace) warnOfSkipped(outcomes []evidenceOutcome) {
	what, told := outcomes[0].what, map[string]bool{}
	if what == "" {
		return
	}
	for _, outcome := range outcomes {
		told[outcome.install] = told[outcome.install] || len(outcome.problems) == 0
	}
	var skipped []string
	for _, outcome := range outcomes {
		switch {
		case len(outcome.problems) == 0, outcome.fixture, strings.HasSuffix(outcome.problems[0].Problem, noWorkloads):
		case !outcome.problems[0].Unrelated:
			if line := outcome.install + ": " + outcome.problems[0].Problem; !told[line] {
				told[line] = true
				fmt.Fprintf(w.opts.Warnings, "rbaclint: %s not applied to %s\n", what, report.Visible(line))
			}
		case !told[outcome.install]:
			told[outcome.install], skipped = true, append(skipped, report.Visible(outcome.install))
		}
	}
	if len(skipped) > 0 {
		fmt.Fprintf(w.opts.Warnings, "rbaclint: %s not applied to %s, where no workload looks like the program's\n", what, strings.Join(firstFew(skipped), ", "))
	}
}

func firstFew(items []string) []string {
	const few = 5
	if len(items) <= few {
		return items
	}
	return append(items[:few:few], fmt.Sprintf("and %d more", len(items)-few))
}
