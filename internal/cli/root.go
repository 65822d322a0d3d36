// Package cli is the command line: flags, streams and exit codes.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/report"
)

// The exit codes never blur: a script can tell findings from a run that failed.
const (
	exitClean    = 0
	exitFindings = 1
	exitFailed   = 2
)

// errFindings ends a command whose result, already printed, is a finding or a "no".
var errFindings = errors.New("findings")

// Main runs the process's command line and returns its exit code.
func Main() int {
	// Helm logs remarks about charts that are not this program's output.
	log.SetOutput(io.Discard)
	keepHeapRoom()
	return Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := NewRoot()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := boundary.Supervise(ctx, root.ExecuteContext)
	var status exitStatus
	switch {
	case errors.As(err, &status):
		return int(status)
	case err == nil:
		return exitClean
	case errors.Is(err, errFindings):
		return exitFindings
	}
	for line := range strings.Lines(strings.TrimSpace(err.Error())) {
		if line = strings.TrimSpace(line); line != "" {
			fmt.Fprintln(stderr, "rbaclint:", report.Visible(line))
		}
	}
	return exitFailed
}

// NewRoot builds the command tree.
func NewRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "rbaclint",
		Short: "Find the Kubernetes Forbidden error before the deploy",
		Long: `rbaclint proves from manifests which request will be denied, why, and how to fix it.

Exit status: 0 clean (or yes), 1 findings (or no, a denial, a change), 2 it could not do the job.`,
		Example: `  rbaclint check .
  rbaclint check ./chart --source ./cmd/manager
  kubectl logs deploy/app | rbaclint why --log - ./chart`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(usageError)
	root.SetUsageTemplate(usageTemplate())
	root.AddCommand(newCheck(), newCanI(), newWhy(), newFix(), newDiff(), newNeeds(), newRecord(), newInit(), newRules(), newBundle(), newVersion())
	return root
}

// usageTemplate is cobra's, but prints a switch by its name alone.
var usageTemplate = sync.OnceValue(func() string {
	const optionalValue = "[=true|false]"
	cobra.AddTemplateFunc("plainSwitches", func(usages string) string {
		return strings.ReplaceAll(usages, optionalValue, strings.Repeat(" ", len(optionalValue)))
	})
	return strings.ReplaceAll(new(cobra.Command).UsageTemplate(), ".FlagUsages", ".FlagUsages | plainSwitches")
})

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nsee '%s --help'", err, cmd.CommandPath())
}

func usagef(cmd *cobra.Command, format string, args ...any) error {
	return usageError(cmd, fmt.Errorf(format, args...))
}

// untilInterrupted is for commands that must end cleanly on a signal; all others simply die of it.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func inColour(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// releaseVersion is set by the release build.
var releaseVersion string

func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "rbaclint version", version())
			return err
		},
	}
}
