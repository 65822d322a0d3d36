package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/fix"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newFix() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fix [--log FILE|-] [PATH]...",
		Short: "Print the smallest RBAC that meets every unmet need, or edit the manifests",
		Long: `Print roles and bindings, ready for kubectl apply, that allow every request that is predicted or logged as denied.

--diff and --write edit your own YAML and charts instead. An addition is kept only if all that it newly allows, for
every subject, is an unmet need. A dead rule or a broken reference is corrected only where the intent is clear.

A log is untrusted text: read the result before you apply it. Known routes to escalation are marked ESCALATION RISK.`,
		Example: `  rbaclint fix deploy/ | kubectl apply -f -
  kubectl logs deploy/operator | rbaclint fix --log - deploy/ --diff
  rbaclint fix ./chart --source ./cmd/manager --write
  rbaclint fix ./chart -n shop --installer ci/deployer`,
	}
	inputs := addInputFlags(cmd)
	var opts fix.Options
	logName := cmd.Flags().String("log", "", "also meet the denials in this log `FILE`, or - for standard input")
	diff := cmd.Flags().Bool("diff", false, "show the change to the manifests")
	write := cmd.Flags().Bool("write", false, "make the change to the manifests")
	cmd.Flags().BoolVar(&opts.AllowRisky, "allow-risky", false, "also grant wildcards, and write known routes to escalation")
	cmd.Flags().BoolVar(&opts.TrustAnnotations, "trust-annotations", false, "with --cluster, also grant what its rbaclint/needs annotations ask for")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) == 0 && (*diff || *write) {
			return usagef(cmd, "--diff and --write need the PATH of the manifests")
		}
		if len(paths) == 0 && *logName == "" && !inputs.Cluster {
			return usagef(cmd, "fix needs a PATH, --log or --cluster")
		}
		if *write && slices.Contains(slices.Concat(paths, inputs.Context), "-") {
			return usagef(cmd, "--write cannot read manifests from standard input")
		}
		if *logName != "" {
			log, err := readLog(cmd, inputs, *logName, paths)
			if err != nil {
				return err
			}
			opts.Denials = log.Denials
		}
		if *diff {
			// The edited files are read again, and standard input along with them.
			cmd.SetIn(&repeatedStream{first: cmd.InOrStdin()})
		}
		w, err := inputs.open(cmd, paths)
		if err != nil {
			return err
		}
		if *diff || *write {
			return editManifests(cmd, w, opts, *diff, *write)
		}
		return printGrants(cmd, w, opts)
	}
	return cmd
}

func printGrants(cmd *cobra.Command, w *lint.Workspace, opts fix.Options) error {
	proposal, err := fix.Propose(cmd.Context(), w, opts)
	if err != nil {
		return err
	}
	if err := proposal.Write(cmd.OutOrStdout()); err != nil {
		return err
	}
	if len(proposal.Grants)+len(proposal.Warnings) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "no unmet need calls for a new grant")
	}
	printWarnings(cmd, proposal.Warnings)
	return nil
}

func editManifests(cmd *cobra.Command, w *lint.Workspace, opts fix.Options, diff, write bool) error {
	plan, err := fix.PlanEdits(cmd.Context(), w, opts)
	if err != nil {
		return err
	}
	for _, change := range plan.Changes {
		if diff {
			if _, err := io.WriteString(cmd.OutOrStdout(), change.Diff()); err != nil {
				return err
			}
		}
		if write {
			if err := change.Write(); err != nil {
				return err
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "wrote", report.Visible(withRealPath(change.File)))
		}
	}
	if len(plan.Changes) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "no change to make")
	}
	if err := plan.WriteNotes(cmd.OutOrStdout()); err != nil {
		return err
	}
	printWarnings(cmd, plan.Risks)
	return nil
}

func printWarnings(cmd *cobra.Command, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(cmd.ErrOrStderr(), "rbaclint:", report.Visible(line))
	}
}

// withRealPath also names the file that a link leads to.
func withRealPath(name string) string {
	target := boundary.Resolve(name)
	if target == name || target == filepath.Join(boundary.Resolve("."), name) {
		return name
	}
	return fmt.Sprintf("%s, which is %s", name, target)
}

// repeatedStream starts over each time that it has been read to its end.
type repeatedStream struct {
	first io.Reader
	seen  []byte
	again *bytes.Reader
}

func (r *repeatedStream) Read(buffer []byte) (n int, err error) {
	if r.again != nil {
		n, err = r.again.Read(buffer)
	} else {
		n, err = r.first.Read(buffer)
		r.seen = append(r.seen, buffer[:n]...)
	}
	if errors.Is(err, io.EOF) {
		r.again = bytes.NewReader(r.seen)
	}
	return n, err
}
