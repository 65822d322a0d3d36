package lint

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Checked is the result of a check, with the baseline that would accept all of it.
type Checked struct {
	Result   model.Result
	Baseline []model.BaselineEntry
}

// installResult is what the policy found in one install.
type installResult struct {
	source                int
	name, valuesSet, mode string
	findings              []model.Finding
	baseline              []model.BaselineEntry
	summary               model.Summary
	installerError        error
	evidence              []evidenceOutcome
}

// Check runs every rule on every install.
func (w *Workspace) Check(ctx context.Context) (Checked, error) {
	results, err := Visit(ctx, w, func(install *Install) (installResult, error) {
		answer, err := w.CheckInstall(ctx, install)
		if moved := install.movedEntries(answer.Findings); len(moved) > 0 && len(w.sources) > 1 {
			install.Input.Config.Baseline = slices.Concat(install.Input.Config.Baseline, moved)
			answer, err = w.CheckInstall(ctx, install)
		}
		return install.result(answer), err
	})
	if err != nil {
		return Checked{}, err
	}
	var outcomes []evidenceOutcome
	for _, result := range results {
		outcomes = append(outcomes, result.evidence...)
	}
	if err := w.confirmOutcomes(outcomes); err != nil {
		return Checked{}, err
	}
	for _, result := range results {
		if result.installerError != nil {
			return Checked{}, result.installerError
		}
	}
	checked := merge(results)
	w.unchecked = append(w.unchecked, w.around.nothingChecked(w.opts)...)
	result, partial := &checked.Result, w.partlyChecked()
	result.Unchecked, result.Unseen = append(w.Unchecked(), partial...), w.Unseen()
	result.Summary.Unchecked, result.Summary.PartlyChecked, result.Summary.Unseen = len(w.unchecked), len(partial), len(result.Unseen)
	w.summariseSource(&checked.Result.Summary)
	return checked, nil
}

func (install *Install) result(answer engine.Outcome) installResult {
	result := installResult{
		source: install.Source.ID, name: install.Name, valuesSet: install.ValuesSet, mode: install.Mode,
		summary: answer.Summary, evidence: install.evidenceOutcomes(answer.Problems),
	}
	result.summary.Skipped = install.Skipped
	result.installerError = install.installerError(answer.Installer)
	for _, found := range answer.Findings {
		result.findings = append(result.findings, install.Finding(found))
		if found.Severity != model.Note {
			result.baseline = append(result.baseline, model.BaselineEntry{
				Rule: found.Rule, Severity: string(found.Severity), Install: install.Key, About: found.About,
				Kind: found.Place.Kind, Namespace: found.Place.Namespace, Name: found.Place.Name,
			})
		}
	}
	return result
}

// Finding locates one of the policy's findings.
func (install *Install) Finding(found engine.Finding) model.Finding {
	location := install.Locate(found.Place)
	if found.Source != nil && *found.Source >= 0 && *found.Source < len(install.sources) {
		location = install.sources[*found.Source]
	}
	denied := append([]model.Request{}, found.Denied...)
	slices.SortFunc(denied, model.CompareRequests)
	identity := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", install.Key, found.Rule, found.Severity, found.Place.Object, found.About))
	return install.traced(model.Finding{
		Rule: found.Rule, Severity: found.Severity, Message: found.Message, Cause: install.Cause(found.Explanation),
		Remedy: found.Remedy, Object: found.Place.Object, Location: location, Denied: slices.Compact(denied),
		Fingerprint: fmt.Sprintf("%x", identity[:16]),
	}, found)
}
