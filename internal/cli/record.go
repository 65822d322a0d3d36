package cli

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/evidence/traffic"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/report"
)

// exitStatus ends the process with the status of the command that it ran, and prints nothing.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

type recordFlags struct {
	output, image, kubeconfig, context string
}

func newRecord() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record -o FILE --image IMAGE -- COMMAND...",
		Short: "Run a program, and write what it asks of the cluster as a profile",
		Long: `Run COMMAND with a KUBECONFIG that points at a proxy on loopback. The proxy passes every request on to your current
cluster, with your credentials, and FILE gets a profile of what was asked. Give that to check with --needs-from.

Recording again adds to FILE, and keeps your edits. It exits as COMMAND did.`,
		Example: `  rbaclint record -o needs.yaml --image acme/kiln -- make run
  rbaclint check ./chart --needs-from needs.yaml`,
	}
	var f recordFlags
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	flags.StringVarP(&f.output, "output", "o", "", "the profile `FILE` to write or to add to")
	flags.StringVar(&f.image, "image", "", "the `IMAGE` in which the program is shipped, by which check finds its workload")
	flags.StringVar(&f.kubeconfig, "kubeconfig", "", "kubeconfig `FILE` of the cluster (default: as kubectl)")
	flags.StringVar(&f.context, "kube-context", "", "kubeconfig context `NAME` (default: the current one)")

	cmd.RunE = func(cmd *cobra.Command, command []string) error {
		switch {
		case f.output == "" || f.output == "-":
			return usagef(cmd, "record needs -o FILE; standard output belongs to the command")
		case f.image == "":
			return usagef(cmd, "record needs --image IMAGE, by which check finds the program's workload")
		case model.ImageName(f.image) == "":
			return usagef(cmd, "%q is not the name of an image", f.image)
		case len(command) == 0:
			return usagef(cmd, "record needs a command to run, after --")
		}
		return f.record(cmd, command)
	}
	return cmd
}

func (f recordFlags) record(cmd *cobra.Command, command []string) error {
	if err := traffic.CheckFile(f.output); err != nil {
		return err
	}
	cluster, err := traffic.FindCluster(f.kubeconfig, f.context)
	if err != nil {
		return err
	}
	// From here on a signal must not end this process: it has a kubeconfig to remove, and a file to write.
	signals := make(chan os.Signal, len(traffic.Signals))
	signal.Notify(signals, traffic.Signals...)
	defer signal.Stop(signals)
	proxy, err := traffic.StartProxy(cmd.Context(), cluster)
	if err != nil {
		return err
	}
	child := exec.CommandContext(context.WithoutCancel(cmd.Context()), command[0], command[1:]...)
	child.Stdin, child.Stdout, child.Stderr = cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr()
	child.Env = proxy.Environment(os.Environ())
	status, err := traffic.RunChild(child, signals)
	if closeErr := proxy.Close(); closeErr != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "rbaclint:", report.Visible(closeErr.Error()))
	}
	if err != nil {
		return err
	}
	saved, err := proxy.Save(f.output, model.ImageName(f.image))
	if err != nil {
		return err
	}
	f.summarise(cmd, saved, proxy.Unwritable())
	if status != 0 {
		return exitStatus(status)
	}
	return nil
}

func (f recordFlags) summarise(cmd *cobra.Command, saved traffic.Saved, unwritable int) {
	out := cmd.ErrOrStderr()
	fmt.Fprintf(out, "rbaclint: recorded %s, %d new in %s\n", report.Counted(saved.Seen, "permission"), saved.New, report.Visible(f.output))
	if saved.Seen == 0 {
		fmt.Fprintln(out, "rbaclint: the command asked for nothing that takes a permission; does it read $KUBECONFIG?")
	}
	if unwritable > 0 {
		fmt.Fprintf(out, "rbaclint: left out %s that a profile cannot spell\n", report.Counted(unwritable, "request"))
	}
}
