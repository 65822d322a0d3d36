package lint

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/baseline"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/model"
)

func (w *Workspace) readSettings() error {
	if err := w.readConfig(cmp.Or(w.opts.Config, findConfig(w.opts.Paths))); err != nil {
		return err
	}
	w.opts.Baseline = cmp.Or(w.opts.Baseline, w.config.Baseline)
	if w.opts.Baseline == "" || w.opts.IgnoreBaseline {
		return nil
	}
	file, err := stored.Open(w.opts.Baseline)
	if err != nil {
		return fmt.Errorf("%w; --write-baseline makes one", err)
	}
	w.baseline, err = baseline.Parse(file)
	return err
}

func (w *Workspace) readConfig(name string) error {
	if name == "" {
		return nil
	}
	file, err := stored.Open(name)
	if err != nil {
		return err
	}
	rules, err := w.Engine.Rules()
	if err != nil {
		return err
	}
	if w.config, err = config.Parse(file, model.RuleNames(rules)); err != nil {
		return err
	}
	for _, values := range w.config.Values {
		if _, err := os.Stat(values.Chart); values.Chart != "" && err != nil {
			return fmt.Errorf("%s: the set of values %q is for a chart that is not there: %w", name, values.Name, err)
		}
	}
	return nil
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
