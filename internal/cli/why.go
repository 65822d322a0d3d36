package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newWhy() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why --log FILE|- [PATH]...",
		Short: "Explain the Forbidden errors in a log",
		Long: `Find every RBAC denial in a pod log, in a tool's output, in Events or in an audit log, and tell its cause.

With PATHs or --cluster, each denial is traced to the grant that almost allowed it. Without, it is listed with what
would grant it. Exits 1 if the log has a denial.`,
		Example: `  kubectl logs deploy/operator | rbaclint why --log - ./chart -n operators
  rbaclint why --log audit.log --cluster -o json`,
	}
	inputs := addInputFlags(cmd)
	logName := cmd.Flags().String("log", "", "the log `FILE`, or - for standard input")
	output := newChoice(cmd, "output", "o", "format", "text", "json")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *logName == "" {
			return usagef(cmd, "why needs --log FILE, or --log - for standard input")
		}
		log, err := readLog(cmd, inputs, *logName, paths)
		if err != nil {
			return err
		}
		w, err := inputs.open(cmd, paths)
		if err != nil {
			return err
		}
		if len(paths) > 0 {
			if err := w.ConfirmEvidence(cmd.Context()); err != nil {
				return err
			}
		}
		explained, err := w.Why(cmd.Context(), log.Denials)
		if err != nil {
			return err
		}
		why := report.Why{Log: log}
		if why.CallSites, err = w.LoggedCallSites(cmd.Context(), explained, log.Denials); err != nil {
			return err
		}
		for _, cause := range explained {
			why.Causes = append(why.Causes, cause.Cause)
		}
		if out := cmd.OutOrStdout(); output.value == "json" {
			err = why.JSON(out)
		} else {
			err = why.Text(out, inColour(out))
		}
		if err == nil && len(log.Denials) > 0 {
			return errFindings
		}
		return err
	}
	return cmd
}

func readLog(cmd *cobra.Command, inputs *inputFlags, name string, paths []string) (logs.Result, error) {
	stream, err := inputs.openStream(cmd, name, paths)
	if err != nil {
		return logs.Result{}, err
	}
	defer func() { _ = stream.Close() }()
	log, err := logs.Read(stream)
	if err != nil {
		return log, fmt.Errorf("%s: %w", streamName(name), err)
	}
	if log.Unread > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "rbaclint: %s: could not read %s of the shape of a denial; was the log cut short?\n",
			streamName(name), report.Counted(log.Unread, "message"))
	}
	if log.Dropped > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "rbaclint: %s: left out %s past the limit of %d\n",
			streamName(name), report.Counted(log.Dropped, "distinct denial"), logs.MaxDenials)
	}
	return log, nil
}
