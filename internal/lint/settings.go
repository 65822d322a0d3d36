package lint

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/model"
)

// WithConfig finds the root, reads the config file if there is one, and lays the flags in o over it.
func (o Options) WithConfig() (Options, error) {
	var err error
	if o.root, err = boundary.Find(o.Root, o.Paths); err != nil {
		return o, err
	}
	if name := cmp.Or(o.Config, findConfig(o.Paths)); name != "" {
		if o.config, err = o.readConfig(name); err != nil && o.config.NamesRules() {
			// Open reports it together with unknown rules, which are known only once the policy is loaded.
			o.configProblems = err
			return o, nil
		} else if err != nil {
			return o, err
		}
		if o.DefaultPaths && len(o.config.Paths) > 0 {
			o.Paths = o.config.Paths
		}
		o.flags, o.entries = o.InstallOptions, map[string]config.InstallOptions{}
		for _, install := range o.config.Installs {
			o.entries[absolute(install.Path)] = install.InstallOptions
		}
		o.InstallOptions, o.RunOptions = o.flags.Over(o.config.InstallOptions), o.RunOptions.Over(o.config.RunOptions)
		if o.root, err = boundary.Find(o.Root, o.Paths); err != nil {
			return o, err
		}
	}
	for _, folder := range o.PulledCharts {
		// A config may name the folder before anything is pulled into it.
		if _, err := os.Stat(folder); err != nil && !o.config.Names(folder) {
			return o, fmt.Errorf("--charts: %w", err)
		}
	}
	return o, nil
}

func (o Options) readConfig(name string) (config.Config, error) {
	if err := o.root.CheckNamed(name); err != nil {
		return config.Config{}, err
	}
	file, err := stored.Open(name)
	if err != nil {
		return config.Config{}, err
	}
	parsed, err := config.Parse(file, nil)
	if err == nil && o.Config == "" {
		err = parsed.Confine(o.root)
	}
	if err != nil {
		return parsed, err
	}
	for _, values := range parsed.Values {
		if _, err := os.Stat(values.Chart); values.Chart != "" && err != nil {
			return parsed, fmt.Errorf("%s: the set of values %q is for a chart that is not there: %w", name, values.Name, err)
		}
	}
	for _, install := range parsed.Installs {
		if _, err := os.Stat(install.Path); err != nil {
			return parsed, fmt.Errorf("%s: an install is not there: %w", name, err)
		}
	}
	return parsed, nil
}

func (w *Workspace) checkRuleNames() error {
	if !w.opts.config.NamesRules() {
		return nil
	}
	rules, err := w.Engine.Rules()
	if err != nil {
		return err
	}
	return errors.Join(w.opts.configProblems, w.opts.config.CheckRules(model.RuleNames(rules)))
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

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
