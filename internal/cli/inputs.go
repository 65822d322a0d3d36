package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/report"
)

// inputFlags say what to read. Every command that takes PATHs has all of them.
type inputFlags struct {
	lint.Options
	policy policyFlags
}

func addInputFlags(cmd *cobra.Command) *inputFlags {
	f := &inputFlags{}
	flags, chart := cmd.Flags(), &f.Install.Chart
	flags.StringVarP(&chart.Namespace, "namespace", "n", "", "where objects without a namespace go (default: inferred)")
	flags.BoolVar(&f.Install.Each, "each", false, "take every file as an install of its own")
	flags.StringArrayVar(&f.Install.Exclude, "exclude", nil, "skip the paths that match this `GLOB`")
	flags.StringArrayVar(&f.Context, "context", nil, "`PATH` of objects that exist already: consulted, not judged")
	flags.BoolVar(&f.Cluster, "cluster", false, "consult a live cluster, read-only; with no PATH, judge it")
	flags.StringVar(&f.Kubeconfig.Kubeconfig, "kubeconfig", "", "kubeconfig `FILE` for --cluster")
	flags.StringVar(&f.Kubeconfig.Context, "kube-context", "", "kubeconfig context `NAME` for --cluster")
	flags.StringSliceVarP(&chart.Values.Files, "values", "f", nil, "Helm values `FILE`")
	flags.StringArrayVar(&chart.Values.Set, "set", nil, "Helm value, as `KEY=VALUE`")
	flags.StringArrayVar(&chart.Values.SetString, "set-string", nil, "Helm string value, as `KEY=VALUE`")
	flags.StringVar(&chart.Release, "release", "", "Helm release `NAME` (default \"release-name\")")
	flags.StringVar(&chart.KubeVersion, "kube-version", "", "Kubernetes `VERSION` that charts see (default \"v1.34.0\")")
	flags.StringSliceVar(&chart.APIVersions, "api-versions", nil, "further `GROUP/VERSION` that charts see")
	flags.BoolVar(&chart.CI, "matrix", false, "also render each of a chart's ci/*-values.yaml")
	flags.BoolVar(&chart.Explore, "explore", false, "also flip each boolean value that a chart's RBAC templates read")
	flags.StringArrayVar(&f.NeedsFrom, "needs-from", nil, "`PATH` of kubebuilder markers, a reference role or a contract file")
	flags.StringVar(&f.Workload, "workload", "", "the workload that markers are for, as `[KIND/][NAMESPACE/]NAME`")
	flags.StringVar(&f.Config, "config", "", "config `FILE` (default: .rbaclint.yaml, if there is one)")
	flags.StringVar(&f.Baseline, "baseline", "", "hide the findings that this `FILE` accepts")
	f.policy.add(cmd)
	return f
}

func (f *inputFlags) open(cmd *cobra.Command, paths []string) (*lint.Workspace, error) {
	if namespace := f.Install.Chart.Namespace; namespace != "" && len(validation.IsDNS1123Label(namespace)) > 0 {
		return nil, usagef(cmd, "%q is not a valid namespace name", namespace)
	}
	if !f.Cluster && (f.Kubeconfig.Kubeconfig != "" || f.Kubeconfig.Context != "") {
		return nil, usagef(cmd, "--kubeconfig and --kube-context go with --cluster")
	}
	if f.Workload != "" && len(f.NeedsFrom) == 0 {
		return nil, usagef(cmd, "--workload goes with --needs-from")
	}
	opts := f.Options
	opts.Paths, opts.Install.Stdin, opts.Warnings = paths, cmd.InOrStdin(), cmd.ErrOrStderr()
	if isTerminal(cmd.ErrOrStderr()) {
		opts.Progress = progress(cmd.ErrOrStderr(), time.Now().Add(500*time.Millisecond))
	}
	var err error
	if opts.Policy, err = f.policy.load(cmd.Context()); err != nil {
		return nil, err
	}
	return lint.Open(cmd.Context(), opts)
}

// orWorkingDirectory gives the commands that judge manifests their default PATH.
func (f *inputFlags) orWorkingDirectory(paths []string) []string {
	if len(paths) == 0 && !f.Cluster {
		return []string{"."}
	}
	return paths
}

// progress keeps one line up to date once a run has lasted long enough to need it, and clears it at the end.
func progress(w io.Writer, from time.Time) func(done, total int, name string) {
	const clearLine = "\r\x1b[K"
	return func(done, total int, name string) {
		switch {
		case time.Now().Before(from):
		case done == total:
			fmt.Fprint(w, clearLine)
		default:
			fmt.Fprintf(w, "%s%d/%d %.60s", clearLine, done, total, report.Visible(name))
		}
	}
}

// openStream opens a file that a flag names, where "-" is standard input unless a PATH has that.
func (f *inputFlags) openStream(cmd *cobra.Command, name string, paths []string) (io.ReadCloser, error) {
	if name != "-" {
		return os.Open(name)
	}
	if slices.Contains(slices.Concat(paths, f.Context), "-") {
		return nil, usagef(cmd, "standard input can be read only once")
	}
	return io.NopCloser(cmd.InOrStdin()), nil
}

func streamName(name string) string {
	if name == "-" {
		return load.StdinName
	}
	return name
}
