package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/fix"
	"github.com/rbaclint/rbaclint/internal/report"
)

// maxRounds bounds --write, in which one correction can bring the next to light.
const maxRounds = 8

func newFix() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fix [--log FILE|-] [PATH]...",
		Short: "Print the smallest RBAC that meets every unmet need, or mend the manifests",
		Long: `Print roles and bindings, ready for kubectl apply, that allow every request that is predicted or logged as denied.

A log is untrusted text: read the result before you apply it. Grants that are known routes to escalation are marked.
--diff and --write change your own plain YAML instead, where only one change can be meant.`,
		Example: `  rbaclint fix deploy/ | kubectl apply -f -
  kubectl logs deploy/operator | rbaclint fix --log - deploy/ --diff
  rbaclint fix deploy/ --write`,
	}
	inputs := addInputFlags(cmd)
	inputs.Revisit = true
	logName := cmd.Flags().String("log", "", "also meet the denials in this log `FILE`, or - for standard input")
	diff := cmd.Flags().Bool("diff", false, "show the change to the manifests")
	write := cmd.Flags().Bool("write", false, "make the change to the manifests")

	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if len(paths) == 0 && (*diff || *write) {
			return usagef(cmd, "--diff and --write need the PATH of the manifests")
		}
		if len(paths) == 0 && *logName == "" && !inputs.Cluster {
			return usagef(cmd, "fix needs a PATH, --log or --cluster")
		}
		if *write && slices.Contains(slices.Concat(paths, inputs.Context), "-") {
			return usagef(cmd, "--write cannot read manifests from standard input")
		}
		var log logs.Result
		if *logName != "" {
			if log, err = readLog(cmd, inputs, *logName, paths); err != nil {
				return err
			}
		}
		find := func() ([]fix.Fault, error) {
			w, err := inputs.open(cmd, paths)
			if err != nil {
				return nil, err
			}
			return fix.Faults(cmd.Context(), w, log.Denials)
		}
		if *diff || *write {
			return editManifests(cmd, find, *diff, *write)
		}
		faults, err := find()
		if err != nil {
			return err
		}
		remarks, grants := fix.Proposal(faults)
		if len(grants) == 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "no unmet need calls for a new grant")
		}
		return fix.WriteGrants(cmd.OutOrStdout(), remarks, grants)
	}
	return cmd
}

func editManifests(cmd *cobra.Command, find func() ([]fix.Fault, error), diff, write bool) error {
	out, written := cmd.OutOrStdout(), map[string]bool{}
	for round := 1; ; round++ {
		faults, err := find()
		if err != nil {
			return err
		}
		// What the log denies and the files now allow has just been mended.
		faults = slices.DeleteFunc(faults, func(fault fix.Fault) bool { return fault.Stale && round > 1 })
		changes, left, err := fix.Edits(faults)
		if err != nil {
			return err
		}
		for _, change := range changes {
			if diff {
				if _, err := io.WriteString(out, change.Diff()); err != nil {
					return err
				}
			}
			if !write {
				continue
			}
			if err := change.Write(); err != nil {
				return err
			}
			if !written[change.File] {
				written[change.File] = true
				fmt.Fprintln(cmd.ErrOrStderr(), "wrote", report.Visible(change.File))
			}
		}
		if write && len(changes) > 0 && round < maxRounds {
			continue
		}
		if round == 1 && len(changes) == 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "no change to make")
		}
		return fix.WriteLeft(out, left, faults)
	}
}
