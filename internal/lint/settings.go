package lint

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/baseline"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/model"
)

// WithConfig reads the config file, if there is one, and lays the flags in o over it.
func (o Options) WithConfig() (Options, error) {
	var err error
	if o.root, err = boundary.Find(o.Root, o.Paths); err != nil {
		return o, err
	}
	name := cmp.Or(o.Config, findConfig(o.Paths))
	if name == "" {
		return o, nil
	}
	file, err := stored.Open(name)
	if err != nil {
		return o, err
	}
	if o.config, err = config.Parse(file, nil); err != nil {
		return o, err
	}
	if o.Config == "" && (o.config.Cluster || o.config.Kubeconfig != "" || o.config.KubeContext != "") {
		return o, fmt.Errorf("%s: only a config that is named with --config may choose a cluster", name)
	}
	for _, values := range o.config.Values {
		if _, err := os.Stat(values.Chart); values.Chart != "" && err != nil {
			return o, fmt.Errorf("%s: the set of values %q is for a chart that is not there: %w", name, values.Name, err)
		}
	}
	o.flags, o.entries = o.InstallOptions, map[string]config.InstallOptions{}
	for _, install := range o.config.Installs {
		if _, err := os.Stat(install.Path); err != nil {
			return o, fmt.Errorf("%s: an install is not there: %w", name, err)
		}
		o.entries[absolute(install.Path)] = install.InstallOptions
	}
	o.InstallOptions, o.RunOptions = o.flags.Over(o.config.InstallOptions), o.RunOptions.Over(o.config.RunOptions)
	return o, nil
}

func (w *Workspace) checkRuleNames() error {
	if !w.opts.config.NamesRules() {
		return nil
	}
	rules, err := w.Engine.Rules()
	if err != nil {
		return err
	}
	return w.opts.config.CheckRules(model.RuleNames(rules))
}

func (w *Workspace) readBaseline() error {
	if w.opts.Baseline == "" || w.opts.IgnoreBaseline {
		return nil
	}
	file, err := stored.Open(w.opts.Baseline)
	if err != nil {
		return fmt.Errorf("%w; --write-baseline makes one", err)
	}
	entries, err := baseline.Parse(file)
	w.baseline = map[string][]model.BaselineEntry{}
	for _, entry := range entries {
		w.baseline[entry.Install] = append(w.baseline[entry.Install], entry)
	}
	return err
}

func findConfig(paths []string) string {
	candidates := []string{config.FileName}
	if len(paths) == 1 {
		candidates = []string{filepath.Join(paths[0], config.FileName), config.FileName}
	}
	for _, name := range candidates {
		if _, err := os.Stat(name); err == nil {
			return name
		}
	}
	return ""
}

// relative spells a path the same from any working directory: from the baseline's folder.
func (w *Workspace) relative(path string) string {
	if rel, err := filepath.Rel(absolute(filepath.Dir(w.opts.Baseline)), absolute(path)); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
