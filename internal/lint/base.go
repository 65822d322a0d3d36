package lint

import (
	"context"
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

// CheckSince is Check without the findings that an earlier check had. As with a baseline, a finding that has shrunk is
// not new, and one that has grown is.
func (w *Workspace) CheckSince(ctx context.Context, earlier Checked) (Checked, error) {
	if w.baseline == nil {
		w.baseline = map[string][]model.BaselineEntry{}
	}
	for _, entry := range earlier.Baseline {
		w.baseline[entry.Install] = append(w.baseline[entry.Install], entry)
	}
	checked, err := w.Check(ctx)
	// A baseline has no notes.
	known := map[string]bool{}
	for _, found := range earlier.Result.Findings {
		known[found.Fingerprint] = found.Severity == model.Note
	}
	result, all := &checked.Result, len(checked.Result.Findings)
	result.Findings = slices.DeleteFunc(result.Findings, func(found model.Finding) bool { return known[found.Fingerprint] })
	result.Summary.Notes -= all - len(result.Findings)
	result.Summary.Suppressed += all - len(result.Findings)
	return checked, err
}
