package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/export"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/report"
)

var exporters = map[string]func(io.Writer, []export.Workload) error{
	"profile": export.Profiles, "role": export.Roles, "annotation": export.Annotations, "markers": export.Markers,
}

// installedWorkload is a workload's needs, with the install that can locate them.
type installedWorkload struct {
	engine.Workload
	install *lint.Install
}

func newNeeds() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "needs [PATH|-]...",
		Short: "List what each workload needs, and what grants it",
		Long: `For each workload, print the requests that it is known to make, the evidence, and the binding that grants each or
the gap. Workloads of which nothing is known are listed too. PATH defaults as for check. It exits 0 whatever it finds.

-o profile, role, annotation and markers print the needs in those forms. With --source or --needs-from and no PATH,
they print all that the program asks under any flags.`,
		Example: `  rbaclint needs deploy/
  rbaclint needs ./chart --needs-from ./internal/controller -o json
  rbaclint needs ./chart --source ./cmd/manager -o role
  rbaclint needs --source ./cmd/manager -o profile > needs.yaml`,
	}
	inputs := addInputFlags(cmd)
	output := newChoice(cmd, "output", "o", "format", "text", "json", "profile", "role", "annotation", "markers")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		write, mayStandAlone := exporters[output.value], len(paths) == 0 && inputs.evidenceMayStandAlone()
		alone := mayStandAlone && write != nil
		w, workloads, err := inputs.workloads(cmd, paths, alone)
		if mayStandAlone && !alone && (errors.Is(err, lint.ErrNoObjects) || errors.As(err, &lint.NoWorkloadError{})) {
			fmt.Fprintln(cmd.ErrOrStderr(), "rbaclint: found no workload for it here, so these are its needs under any flags")
			alone = true
			w, workloads, err = inputs.workloads(cmd, paths, alone)
		}
		if err != nil {
			return err
		}
		if write != nil {
			return exportNeeds(cmd.OutOrStdout(), workloads, write)
		}
		listed := report.NeedsList{Workloads: []report.Workload{}, Sources: listSources(w), Alone: alone}
		for _, workload := range workloads {
			listed.Workloads = append(listed.Workloads, locateWorkload(workload, alone))
		}
		if output.value == "json" {
			return report.JSON(cmd.OutOrStdout(), listed)
		}
		return listed.Text(cmd.OutOrStdout(), inColour(cmd.OutOrStdout()))
	}
	return cmd
}

// evidenceMayStandAlone reports whether the flags give evidence, and name no workload or cluster to apply it to.
func (f *inputFlags) evidenceMayStandAlone() bool {
	namesWorkload := f.Workload != "" || slices.ContainsFunc(f.Source, func(entry string) bool { return strings.Contains(entry, "=") })
	return len(f.Source)+len(f.NeedsFrom) > 0 && !namesWorkload && !f.Cluster
}

// workloads lists the workloads in the paths or, if alone, one that stands in for each piece of evidence.
func (f *inputFlags) workloads(cmd *cobra.Command, paths []string, alone bool) (*lint.Workspace, []installedWorkload, error) {
	if !alone {
		paths = f.orWorkingDirectory(paths)
	}
	w, err := f.open(cmd, paths)
	if err != nil {
		return nil, nil, err
	}
	list := func(install *lint.Install) (listed []installedWorkload, err error) {
		workloads, err := w.Engine.Workloads(cmd.Context(), install.Input)
		for _, workload := range workloads {
			listed = append(listed, installedWorkload{workload, install})
		}
		return listed, err
	}
	if !alone {
		if err := w.ConfirmEvidence(cmd.Context()); err != nil {
			return nil, nil, err
		}
		perInstall, err := lint.VisitDefaults(cmd.Context(), w, list)
		return w, slices.Concat(perInstall...), err
	}
	installs, err := w.Alone(cmd.Context())
	var all []installedWorkload
	for _, install := range installs {
		listed, listErr := list(install)
		all, err = append(all, listed...), errors.Join(err, listErr)
	}
	return w, all, err
}

// exportNeeds writes the workloads that were given evidence or, if none was, all that have needs.
func exportNeeds(out io.Writer, workloads []installedWorkload, write func(io.Writer, []export.Workload) error) error {
	var given, others []export.Workload
	for _, workload := range workloads {
		exported := export.Workload{Workload: workload.Workload, Profiles: workload.install.GivenProfiles(workload.Workload)}
		if len(workload.Given) > 0 || workload.Referenced {
			given = append(given, exported)
		} else if len(workload.Needs) > 0 {
			others = append(others, exported)
		}
	}
	if len(given) > 0 {
		return write(out, given)
	}
	if len(others) == 0 {
		return errors.New("no workload has a known need; --source, --needs-from or `rbaclint record` can give it some")
	}
	return write(out, others)
}

func listSources(w *lint.Workspace) (sources []report.Source) {
	for _, program := range w.Programs() {
		source := report.Source{Dir: program.Dir, Calls: program.Calls, Understood: program.Understood, Unread: []report.UnreadPart{}}
		for _, part := range program.Unread {
			source.Unread = append(source.Unread, report.UnreadPart(part))
		}
		sources = append(sources, source)
	}
	return sources
}

func locateWorkload(workload installedWorkload, alone bool) report.Workload {
	located := report.Workload{
		Object: workload.Place.Object, Needs: []report.Need{}, Unchecked: workload.Unchecked,
		NoRequests: workload.NoRequests,
	}
	if !alone {
		located.Location = workload.install.Locate(workload.Place)
	}
	for _, need := range workload.Needs {
		row := report.Need{
			Request: need.Request, Level: need.Level, Evidence: need.Evidence, Anywhere: need.Anywhere,
			From: need.From, ReachedFrom: need.ReachedFrom, Condition: need.Condition,
		}
		if need.Binding != nil {
			row.GrantedBy = need.Binding.String()
		} else if !alone {
			row.Gap = need.Gap
		}
		located.Needs = append(located.Needs, row)
	}
	return located
}
