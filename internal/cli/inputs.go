package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/report"
)

// inputFlags say what to read. Every command that takes PATHs has all of them.
type inputFlags struct {
	lint.Options
	policy policyFlags
	// opened is the workspace that the command opened last.
	opened *lint.Workspace
}

func addInputFlags(cmd *cobra.Command) *inputFlags {
	f := &inputFlags{}
	f.Analyses = newAnalyses(cmd)
	f.addInstallFlags(cmd.Flags())
	f.addRunFlags(cmd.Flags())
	f.policy.add(cmd)
	// Commands set RunE later. Wrapping it here means that none can forget an install that was not built.
	cmd.PreRun = func(*cobra.Command, []string) {
		run := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.reportUnchecked(cmd, run(cmd, args)) }
	}
	return f
}

func (f *inputFlags) addInstallFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&f.Namespace, "namespace", "n", "", "where objects without a namespace go (default: inferred)")
	flags.StringArrayVar(&f.Context, "context", nil, "`PATH` of objects that exist already: consulted, not judged")
	flags.StringSliceVarP(&f.ValuesFiles, "values", "f", nil, "Helm values `FILE`")
	flags.StringArrayVar(&f.Set, "set", nil, "Helm value, as `KEY=VALUE`")
	flags.StringArrayVar(&f.SetString, "set-string", nil, "Helm string value, as `KEY=VALUE`")
	flags.StringVar(&f.Release, "release", "", "Helm release `NAME` (default \"release-name\")")
	flags.StringVar(&f.KubeVersion, "kube-version", "", "Kubernetes `VERSION` that charts see (default \"v1.34.0\")")
	flags.StringSliceVar(&f.APIVersions, "api-versions", nil, "further `GROUP/VERSION` that charts see")
	addSwitch(flags, &f.Matrix, "matrix", "also render each of a chart's ci/*-values.yaml")
	addSwitch(flags, &f.Explore, "explore", "also flip each boolean value that a chart's RBAC templates read")
	flags.StringVar(&f.LoadRestrictor, "load-restrictor", "", "as in Kustomize: the `MODE` LoadRestrictionsNone lets a kustomization read any file in the root")
	flags.StringArrayVar(&f.NeedsFrom, "needs-from", nil, "`PATH` of kubebuilder markers, a reference role, a contract, a profile or an audit log")
	flags.StringArrayVar(&f.Source, "source", nil, "the Go main package or module that a workload runs, as `[WORKLOAD=]DIR`")
	flags.StringVar(&f.Workload, "workload", "", "the workload that markers and source are for, as `[KIND/][NAMESPACE/]NAME`, which may hold *")
	flags.StringVar(&f.Installer, "installer", "", "also judge the act of installing, as this `SUBJECT`: NAMESPACE/NAME, or a user")
	flags.StringVar(&f.InstallWith, "install-with", "", "`HOW` it is installed: "+strings.Join(config.InstallMethods, ", ")+" (default: helm for a chart, else kubectl)")
	flags.IntVar(&f.HelmVersion, "helm-version", 0, "the major `VERSION` of the Helm that installs: 3 or 4 (default 4)")
	addSwitch(flags, &f.CreateNamespace, "create-namespace", "the installer creates the namespace, as with Helm's flag")
}

func (f *inputFlags) addRunFlags(flags *pflag.FlagSet) {
	addSwitch(flags, &f.Each, "each", "take every file as an install of its own")
	flags.StringArrayVar(&f.Exclude, "exclude", nil, "skip the paths that match this `GLOB`")
	addSwitch(flags, &f.AllowUnchecked, "allow-unchecked", "an install that cannot be built does not make the exit status 2")
	flags.StringArrayVar(&f.PulledCharts, "charts", nil, "`DIR` of pulled charts, for the releases whose chart is not in the repository")
	flags.StringVar(&f.Root, "root", "", "the `DIR` that input may not reach beyond (default: the git work tree)")
	flags.DurationVar(&f.Timeout, "timeout", 0, "stop the whole run after this `DURATION`")
	flags.BoolVar(&f.Cluster, "cluster", false, "consult a live cluster, read-only; with no PATH, judge it")
	flags.StringVar(&f.Kubeconfig, "kubeconfig", "", "kubeconfig `FILE` for --cluster")
	flags.StringVar(&f.KubeContext, "kube-context", "", "kubeconfig context `NAME` for --cluster")
	flags.StringVar(&f.Config, "config", "", "config `FILE` (default: .rbaclint.yaml, if there is one)")
	flags.StringVar(&f.Baseline, "baseline", "", "hide the findings that this `FILE` accepts")
}

func addSwitch(flags *pflag.FlagSet, value *config.Switch, name, usage string) {
	flags.VarPF(value, name, "", usage).NoOptDefVal = "true"
}

// open reads the config, and finds the installs in paths.
func (f *inputFlags) open(cmd *cobra.Command, paths []string) (*lint.Workspace, error) {
	opts, err := f.options(cmd, paths)
	if err != nil {
		return nil, err
	}
	f.opened, err = lint.Open(cmd.Context(), opts)
	return f.opened, err
}

// options lays the flags over the config file, and loads the user's policy.
func (f *inputFlags) options(cmd *cobra.Command, paths []string) (lint.Options, error) {
	if err := f.Validate(); err != nil {
		return lint.Options{}, usageError(cmd, err)
	}
	opts := f.Options
	opts.Paths, opts.Stdin, opts.Warnings = paths, cmd.InOrStdin(), cmd.ErrOrStderr()
	if isTerminal(cmd.ErrOrStderr()) {
		opts.Progress = progress(cmd.ErrOrStderr(), time.Now().Add(500*time.Millisecond))
	}
	opts, err := opts.WithConfig()
	if err != nil {
		return opts, err
	}
	if opts.Timeout > 0 {
		boundary.SetTimeout(cmd.Context(), opts.Timeout)
	}
	if !opts.Cluster && (opts.Kubeconfig != "" || opts.KubeContext != "") {
		return opts, usagef(cmd, "--kubeconfig and --kube-context go with --cluster")
	}
	if f.Workload != "" && len(opts.NeedsFrom)+len(opts.Source) == 0 {
		return opts, usagef(cmd, "--workload goes with --needs-from or --source")
	}
	opts.Policy, err = f.loadPolicy(cmd, opts.RunOptions)
	return opts, err
}

// loadPolicy loads the config's policies and then those of the flags.
func (f *inputFlags) loadPolicy(cmd *cobra.Command, opts config.RunOptions) (policy.Overlay, error) {
	if opts.PolicyKey != "" && !cmd.Flags().Changed("policy-key") {
		if err := cmd.Flags().Set("policy-key", opts.PolicyKey); err != nil {
			return policy.Overlay{}, err
		}
	}
	all := f.policy
	all.names = slices.Concat(opts.PolicySources, all.names)
	all.registry.PlainHTTP = all.registry.PlainHTTP || opts.PlainHTTP
	return all.load(cmd.Context())
}

// reportUnchecked follows a command's result with the installs that could not be built, and decides how it ends.
func (f *inputFlags) reportUnchecked(cmd *cobra.Command, result error) error {
	if f.opened == nil {
		return result
	}
	if unseen := len(f.opened.Unseen()); unseen > 0 && cmd.Name() != "check" {
		fmt.Fprintf(cmd.ErrOrStderr(), "rbaclint: %s not seen; check says how to pull the charts\n", report.Counted(unseen, "release"))
	}
	unchecked := f.opened.Unchecked()
	for _, install := range report.ByReason(unchecked) {
		for line := range strings.Lines(report.UncheckedText(install)) {
			fmt.Fprintln(cmd.ErrOrStderr(), "rbaclint:", report.Visible(strings.TrimSpace(line)))
		}
	}
	count := report.Counted(len(unchecked), "install")
	switch {
	case len(unchecked) == 0, result != nil && !errors.Is(result, errFindings):
		return result
	case slices.ContainsFunc(unchecked, func(install model.Unchecked) bool { return install.Required }):
		return fmt.Errorf("%s could not be checked", count)
	case f.opened.Options().AllowUnchecked.On():
		return result
	}
	return fmt.Errorf("%s could not be checked; fix what is named above, leave it out with --exclude, or pass --allow-unchecked", count)
}

// orWorkingDirectory gives the commands that judge manifests their default PATH.
func (f *inputFlags) orWorkingDirectory(paths []string) []string {
	if len(paths) == 0 && !f.Cluster {
		f.DefaultPaths = true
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
