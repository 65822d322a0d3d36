package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/diff"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newDiff() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | --base REF [PATH]...",
		Short: "List the permissions that a change takes away and adds",
		Long: `Compare what two versions allow, for every subject. Both are read as check reads them.

Splitting, renaming or reordering roles is no change, and a renamed account is followed through its workload. A loss
that a known need depends on comes first, and a gain that is a route to escalation is marked. Exits 1 on any change.`,
		Example: `  rbaclint diff --base origin/main
  rbaclint diff --base origin/main ./chart --explore -o markdown
  rbaclint diff kiln-1.4.0.tgz kiln-1.5.0.tgz -n ops`,
	}
	inputs := addInputFlags(cmd)
	output := newChoice(cmd, "output", "o", "format", "text", "json", "markdown")
	cmd.Flags().StringVar(&inputs.Base, "base", "", "compare PATH with what it was at this git `REF`; PATH defaults as for check")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if slices.Contains(inputs.Context, "-") {
			cmd.SetIn(&repeatedStream{first: cmd.InOrStdin()})
		}
		read := readSinceBase
		if !cmd.Flags().Changed("base") && len(paths) == 2 {
			read = readTwoPaths
		}
		sides, err := read(cmd, inputs, paths)
		if err != nil {
			return err
		}
		result, err := diff.Compare(cmd.Context(), engine.New(sides.options.Policy), sides.before, sides.after)
		if err != nil {
			return err
		}
		if err := printDiff(cmd, result, output.value); err != nil {
			return err
		}
		for _, install := range result.Unchecked {
			printWarnings(cmd, []string{fmt.Sprintf("%s was not compared: %s", install.Install, install.Reason)})
		}
		switch {
		case len(result.Unchecked) > 0 && !sides.options.AllowUnchecked.On():
			return fmt.Errorf("%s could not be built; fix or --exclude them, or pass --allow-unchecked", report.Counted(len(result.Unchecked), "install"))
		case len(result.Changes) > 0:
			return errFindings
		}
		return nil
	}
	return cmd
}

func printDiff(cmd *cobra.Command, result diff.Result, format string) error {
	switch out := cmd.OutOrStdout(); format {
	case "json":
		return report.JSON(out, result)
	case "markdown":
		return result.Markdown(out)
	default:
		return result.Text(out, inColour(out))
	}
}

// sides is the two versions, with the options of the new one.
type sides struct {
	before, after diff.Side
	options       lint.Options
}

func readTwoPaths(cmd *cobra.Command, inputs *inputFlags, paths []string) (s sides, err error) {
	if paths[0] == "-" && paths[1] == "-" {
		return s, usagef(cmd, "standard input can be read only once")
	}
	for i, side := range []*diff.Side{&s.before, &s.after} {
		if s.options, err = inputs.options(cmd, paths[i:i+1]); err != nil {
			return s, err
		}
		if paths[i] == os.DevNull {
			continue
		}
		if *side, err = readSide(cmd, s.options, side == &s.after); err != nil {
			return s, err
		}
		side.Prefix = filepath.Clean(paths[i])
	}
	return s, nil
}

// readSide leaves out the evidence of the old side: only what is needed now matters.
func readSide(cmd *cobra.Command, opts lint.Options, isNew bool) (diff.Side, error) {
	if opts.IgnoreBaseline = true; !isNew {
		opts.NeedsFrom, opts.Source = nil, nil
	}
	w, err := lint.Open(cmd.Context(), opts)
	if err != nil {
		return diff.Side{}, err
	}
	if isNew {
		if err := w.ConfirmEvidence(cmd.Context()); err != nil {
			return diff.Side{}, err
		}
	}
	return diff.Read(cmd.Context(), w)
}

// readSinceBase takes a side with no objects for one where all was added or removed.
func readSinceBase(cmd *cobra.Command, inputs *inputFlags, paths []string) (s sides, err error) {
	if len(paths) == 0 {
		if paths, err = configuredPaths(inputs.Options); err != nil {
			return s, err
		}
	}
	present := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		_, err := os.Lstat(path)
		return errors.Is(err, os.ErrNotExist) && path != "-"
	})
	if s.options, err = inputs.options(cmd, present); err != nil {
		return s, err
	}
	if s.options.Base == "" {
		return s, usagef(cmd, "diff needs OLD and NEW, or --base REF")
	}
	base, err := openBase(cmd, s.options.Base, paths)
	if err != nil {
		return s, err
	}
	defer base.close()
	err = base.read(inputs, s.options, func(opts lint.Options) (err error) {
		s.before, err = readSide(cmd, opts, false)
		return err
	})
	if err != nil {
		return s, err
	}
	s.before.Revision, s.before.Outside = base.ref, base.Outside
	if len(present) > 0 {
		if s.after, err = readSide(cmd, s.options, true); !errors.Is(err, lint.ErrNoObjects) {
			return s, err
		}
	}
	return s, nil
}

// configuredPaths are what a bare check reads.
func configuredPaths(opts lint.Options) ([]string, error) {
	opts.Paths, opts.DefaultPaths = []string{"."}, true
	opts, err := opts.WithConfig()
	return opts.Paths, err
}
