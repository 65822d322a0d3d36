package report

import "github.com/rbaclint/rbaclint/internal/model"

// Run is what a format is given to print.
type Run struct {
	Result  model.Result
	Rules   []model.Rule
	Version string
	// Notes says that the user asked to see notes.
	Notes bool
	// FailOn is the least severity that fails the run; empty means that none does.
	FailOn model.Severity
}

// Fails reports whether a finding of this severity fails the run.
func (r Run) Fails(severity model.Severity) bool {
	switch r.FailOn {
	case model.Error:
		return severity == model.Error
	case model.Warning:
		return severity == model.Error || severity == model.Warning
	}
	return r.FailOn == model.Note
}
