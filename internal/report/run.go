package report

import "github.com/rbaclint/rbaclint/internal/finding"

// Run is what a format is given to print.
type Run struct {
	Result  finding.Result
	Rules   []finding.Rule
	Version string
	// FailOn is the least severity that fails the run; empty means that none does.
	FailOn finding.Severity
}

// Fails reports whether a finding of this severity fails the run.
func (r Run) Fails(severity finding.Severity) bool {
	switch r.FailOn {
	case finding.Error:
		return severity == finding.Error
	case finding.Warning:
		return severity == finding.Error || severity == finding.Warning
	}
	return r.FailOn == finding.Note
}
