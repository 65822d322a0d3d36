package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newNeeds() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "needs [PATH|-]...",
		Short: "List what each workload needs, and what grants it",
		Long: `For each workload, print the requests that it is known to make, the evidence, and the binding that grants each or
the gap. Workloads of which nothing is known are listed too. PATH defaults to ".". It exits 0 whatever it finds.`,
		Example: `  rbaclint needs deploy/
  rbaclint needs ./chart --needs-from ./internal/controller -o json`,
	}
	inputs := addInputFlags(cmd)
	output := newChoice(cmd, "output", "o", "format", "text", "json")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		inputs.Revisit = len(inputs.NeedsFrom) > 0
		w, err := inputs.open(cmd, inputs.orWorkingDirectory(paths))
		if err != nil {
			return err
		}
		if err := w.ConfirmWants(cmd.Context()); err != nil {
			return err
		}
		perInstall, err := lint.VisitDefaults(cmd.Context(), w, func(install *lint.Install) (located []report.Workload, err error) {
			workloads, err := w.Engine.Workloads(cmd.Context(), install.Input)
			for _, workload := range workloads {
				located = append(located, locateWorkload(install, workload))
			}
			return located, err
		})
		if err != nil {
			return err
		}
		workloads := append([]report.Workload{}, slices.Concat(perInstall...)...)
		if output.value == "json" {
			return report.JSON(cmd.OutOrStdout(), map[string][]report.Workload{"workloads": workloads})
		}
		return report.Needs(cmd.OutOrStdout(), workloads, inColour(cmd.OutOrStdout()))
	}
	return cmd
}

func locateWorkload(install *lint.Install, workload engine.Workload) report.Workload {
	located := report.Workload{
		Object: workload.Place.Object, Location: install.Locate(workload.Place), Needs: []report.Need{}, Unchecked: workload.Unchecked,
	}
	for _, need := range workload.Needs {
		row := report.Need{Request: need.Request, Level: need.Level, Evidence: need.Evidence, Gap: need.Gap}
		if need.Binding != nil {
			row.GrantedBy = need.Binding.String()
		}
		located.Needs = append(located.Needs, row)
	}
	return located
}
