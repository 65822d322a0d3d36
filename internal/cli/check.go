package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/config/baseline"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [PATH|-]...",
		Aliases: []string{"test"},
		Short:   "Predict which requests will be denied",
		Long: `Read manifests, charts or kustomizations, and report each request that will be denied, with its cause and fix.

Each chart, each top kustomization and all that a Flux or Argo CD object deploys is an install of its own. Loose files
are judged together where they belong together. PATH defaults to the paths of .rbaclint.yaml, or else to ".".`,
		Example: `  rbaclint check deploy/
  rbaclint check ./chart -n operators --set rbac.cluster=false
  rbaclint check ./chart --source ./cmd/manager --explore
  rbaclint check ./chart -n shop --installer ci/deployer --context platform-rbac/
  rbaclint check --base origin/main
  kustomize build . | rbaclint check - -o sarif
  rbaclint check --cluster`,
	}
	inputs := addInputFlags(cmd)
	output := newChoice(cmd, "output", "o", "format", "text", "json", "sarif", "junit", "github")
	failOn := newChoice(cmd, "fail-on", "", "least severity that exits 1", "error", "warning", "never")
	addSwitch(cmd.Flags(), &inputs.Notes, "notes", "show notes in text output and GitHub annotations too")
	cmd.Flags().StringVar(&inputs.Base, "base", "", "report only what is new since this git `REF`")
	writeBaseline := cmd.Flags().String("write-baseline", "", "accept today's errors and warnings in this `FILE`, and exit 0")
	cmd.MarkFlagsMutuallyExclusive("baseline", "write-baseline")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *writeBaseline != "" {
			inputs.Baseline, inputs.IgnoreBaseline = *writeBaseline, true
		}
		w, err := inputs.open(cmd, inputs.orWorkingDirectory(paths))
		if err != nil {
			return err
		}
		checked, err := checkSinceBase(cmd, inputs, w)
		if err != nil {
			return err
		}
		if *writeBaseline != "" {
			if err := baseline.Write(*writeBaseline, checked.Baseline); err != nil {
				return err
			}
			summary := checked.Result.Summary
			fmt.Fprintf(cmd.ErrOrStderr(), "accepted %s in %s\n", report.Counted(summary.Errors+summary.Warnings, "finding"), *writeBaseline)
			return nil
		}
		opts := w.Options()
		run := report.Run{Result: checked.Result, Version: version(), Notes: opts.Notes.On()}
		if !cmd.Flags().Changed("fail-on") && opts.FailOn != "" {
			failOn.value = opts.FailOn
		}
		if failOn.value != "never" {
			run.FailOn = model.Severity(failOn.value)
		}
		if err := printRun(cmd, w, run, output.value); err != nil {
			return err
		}
		if slices.ContainsFunc(run.Result.Findings, func(f model.Finding) bool { return run.Fails(f.Severity) }) {
			return errFindings
		}
		return nil
	}
	return cmd
}

func printRun(cmd *cobra.Command, w *lint.Workspace, run report.Run, format string) (err error) {
	out := cmd.OutOrStdout()
	if format != "json" && format != "text" {
		// The other formats show these charts by their notes.
		run.Result.Unchecked = slices.DeleteFunc(slices.Clone(run.Result.Unchecked), func(u model.Unchecked) bool { return u.Partial })
	}
	switch format {
	case "json":
		return report.JSON(out, run.Result)
	case "junit":
		return report.JUnit(out, run)
	case "github":
		return report.GitHub(out, run)
	case "sarif":
		if run.Rules, err = w.Engine.Rules(); err != nil {
			return err
		}
		return report.SARIF(out, run)
	default:
		return report.Text(out, run.Result, report.TextOptions{Colour: inColour(out), Notes: run.Notes})
	}
}
