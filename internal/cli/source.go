package cli

import (
	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/lint"
)

func newAnalyses(*cobra.Command) *lint.Analyses { return &lint.Analyses{} }
