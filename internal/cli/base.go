package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/diff/revision"
	"github.com/rbaclint/rbaclint/internal/lint"
)

// base is the revision that --base names.
type base struct {
	*revision.Copy
	ref string
	// paths are as the user typed them, and present those that the revision has, as they are spelt inside it.
	paths, present []string
}

func openBase(cmd *cobra.Command, ref string, paths []string) (*base, error) {
	if len(paths) == 0 || slices.Contains(paths, "-") {
		return nil, usagef(cmd, "--base needs PATHs in a git work tree")
	}
	files, err := revision.New(cmd.Context(), ref, paths[0])
	if err != nil {
		return nil, fmt.Errorf("--base %s: %w", ref, err)
	}
	b := &base{Copy: files, ref: ref, paths: paths}
	for _, path := range paths {
		inside, found := files.Path(path)
		_, missing := os.Lstat(path)
		switch {
		case !files.Covers(path):
			err = fmt.Errorf("--base %s: %s is not in the repository of %s", ref, path, paths[0])
		case found:
			b.present = append(b.present, inside)
		case missing != nil:
			err = fmt.Errorf("%s: no such file or directory, now or at %s", path, ref)
		}
		if err != nil {
			b.close()
			return nil, err
		}
	}
	for _, warning := range files.Warnings {
		printWarnings(cmd, []string{fmt.Sprintf("at %s: %s", ref, warning)})
	}
	return b, nil
}

func (b *base) close() {
	_ = b.Close() // What is left of a temporary folder changes no result.
}

// read calls use inside the revision, with the options that the command would have had there. It does not where the
// revision has none of the paths, and takes it for no error that they hold no object.
func (b *base) read(inputs *inputFlags, now lint.Options, use func(lint.Options) error) error {
	if len(b.present) == 0 {
		return nil
	}
	flags := b.flags(inputs.Options)
	// Both sides are judged by today's policy.
	flags.Stdin, flags.Warnings, flags.Policy = now.Stdin, io.Discard, now.Policy
	attempt := func() error {
		opts, err := flags.WithConfig()
		if err != nil {
			return err
		}
		if err := use(opts); !errors.Is(err, lint.ErrNoObjects) {
			return err
		}
		return nil
	}
	// A config that is new says how the old files are to be read too, unless it names what they lack.
	undo, borrowed := b.borrowConfig()
	err := b.Inside(attempt)
	if err != nil && borrowed {
		undo()
		err = b.Inside(attempt)
	}
	if err != nil {
		return fmt.Errorf("at %s: %s", b.ref, b.Outside(err.Error()))
	}
	return nil
}

func (b *base) borrowConfig() (undo func(), borrowed bool) {
	if len(b.paths) == 1 {
		if undo, borrowed = b.Borrow(filepath.Join(b.paths[0], config.FileName)); borrowed {
			return undo, true
		}
	}
	return b.Borrow(config.FileName)
}

// flags points each path at the revision's file, or at the work tree's where it has none.
func (b *base) flags(opts lint.Options) lint.Options {
	inside := func(name string) string {
		if name != "" && name != "-" {
			name, _ = b.Path(name)
		}
		return name
	}
	// Today's evidence would give the old manifests today's findings, and so hide them.
	isNew := func(name string) bool {
		_, found := b.Path(name)
		return !found && b.Covers(name)
	}
	opts.NeedsFrom = slices.DeleteFunc(slices.Clone(opts.NeedsFrom), isNew)
	opts.Source = slices.DeleteFunc(slices.Clone(opts.Source), func(entry string) bool {
		_, dir := config.SplitSource(entry)
		return isNew(dir)
	})
	for _, list := range []*[]string{&opts.Context, &opts.ValuesFiles, &opts.NeedsFrom, &opts.PulledCharts, &opts.Profiles} {
		*list = slices.Clone(*list)
		for i, name := range *list {
			(*list)[i] = inside(name)
		}
	}
	for i, entry := range opts.Source {
		workload, dir := config.SplitSource(entry)
		if opts.Source[i] = inside(dir); workload != "" {
			opts.Source[i] = workload + "=" + opts.Source[i]
		}
	}
	opts.Paths, opts.Config, opts.Root, opts.Kubeconfig = b.present, inside(opts.Config), inside(opts.Root), inside(opts.Kubeconfig)
	// The baseline is not read, but installs are named from its folder.
	opts.IgnoreBaseline = true
	if filepath.IsAbs(opts.Baseline) {
		opts.Baseline = b.Mirror(opts.Baseline)
	}
	return opts
}

// checkSinceBase is Check, less the findings that the revision of --base has too.
func checkSinceBase(cmd *cobra.Command, inputs *inputFlags, w *lint.Workspace) (lint.Checked, error) {
	ctx, opts := cmd.Context(), w.Options()
	// A baseline that is being written must have every finding, and a cluster has no revision.
	if (opts.Base == "" || opts.IgnoreBaseline || len(opts.Paths) == 0) && !cmd.Flags().Changed("base") {
		return w.Check(ctx)
	}
	if opts.IgnoreBaseline {
		return lint.Checked{}, usagef(cmd, "--base does not go with --write-baseline")
	}
	base, err := openBase(cmd, opts.Base, opts.Paths)
	if err != nil {
		return lint.Checked{}, err
	}
	defer base.close()
	var earlier lint.Checked
	check := func(opts lint.Options) error {
		old, err := lint.Open(ctx, opts)
		if err == nil {
			earlier, err = old.Check(ctx)
		}
		return err
	}
	err = base.read(inputs, opts, func(opts lint.Options) error {
		err := check(opts)
		if err == nil || len(opts.Source)+len(opts.NeedsFrom) == 0 || errors.Is(err, lint.ErrNoObjects) {
			return err
		}
		printWarnings(cmd, []string{fmt.Sprintf("at %s, --source and --needs-from are left out: %s", base.ref, base.Outside(err.Error()))})
		opts.Source, opts.NeedsFrom, opts.Workload = nil, nil, ""
		return check(opts)
	})
	// The change may be the one that repairs the revision.
	if err != nil {
		printWarnings(cmd, []string{err.Error(), "every finding counts as new"})
	}
	for _, install := range earlier.Result.Unchecked {
		if !install.Partial {
			printWarnings(cmd, []string{fmt.Sprintf("%s could not be built at %s, so its findings count as new", base.Outside(install.Install), base.ref)})
		}
	}
	return w.CheckSince(ctx, earlier)
}
