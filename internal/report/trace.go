package report

import (
	"fmt"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// traceFields passes each labelled line of a trace to add, which leaves out those that have no text.
func traceFields(trace model.Trace, add func(label, text string)) {
	add("condition", trace.Condition)
	add("asked at", trace.From)
	add("reached from", strings.Join(trace.ReachedFrom, " → "))
}

// callsUnderstood is a summary's words on Go source, with the separator before them; empty where none was read.
func callsUnderstood(s model.SourceSummary) string {
	if s.Calls == 0 {
		return ""
	}
	return fmt.Sprintf("; %d of %s understood", s.CallsUnderstood, Counted(s.Calls, "API call"))
}

func (p page) sourceHint(s model.SourceSummary) {
	if s.GoModule != "" {
		fmt.Fprintf(p, "%s there is a go.mod: --source %s reads what a workload needs from its Go source\n", p.paint(bold, "hint:"), Visible(s.GoModule))
	}
}
