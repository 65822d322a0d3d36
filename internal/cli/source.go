package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/report"
)

// newAnalyses reads Go source for a command, and keeps one line of progress up to date on a terminal.
func newAnalyses(cmd *cobra.Command) *lint.Analyses {
	return &lint.Analyses{
		Skip: cmd.Name() == "can-i",
		Progress: func(stage string) {
			if !isTerminal(cmd.ErrOrStderr()) {
				return
			}
			if stage != "" {
				stage = fmt.Sprintf("reading Go source: %.55s", report.Visible(stage))
			}
			fmt.Fprint(cmd.ErrOrStderr(), "\r\x1b[K", stage)
		},
	}
}
