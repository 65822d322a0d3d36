// Package lint is one run, from options to result. It finds the installs, makes the policy's input for each, asks the
// policy, and locates and merges the answers.
package lint

import (
	"context"
	"sync"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Workspace is everything that a command was pointed at.
type Workspace struct {
	Engine *engine.Engine
	opts   Options
	// baseline is by Install.Key.
	baseline      map[string][]model.BaselineEntry
	looseBaseline func() map[string][]model.BaselineEntry
	sources       []load.Source
	relations     *load.Relations
	unchecked     []model.Unchecked
	around        surroundings
	evidence      evidenceSet
	trials        *trials
}

// Open finds the installs, and reads what they share.
func Open(ctx context.Context, opts Options) (*Workspace, error) {
	w := &Workspace{Engine: engine.New(opts.Policy), opts: opts, trials: &trials{}}
	w.looseBaseline = sync.OnceValue(w.looseEntries)
	if err := w.checkRuleNames(); err != nil {
		return nil, err
	}
	if err := w.readBaseline(); err != nil {
		return nil, err
	}
	if err := w.discover(); err != nil {
		return nil, err
	}
	var err error
	if w.around, err = readSurroundings(ctx, opts); err != nil {
		return nil, err
	}
	if err := w.readEvidence(ctx); err != nil {
		return nil, err
	}
	return w, nil
}

// Options returns the options in force for the whole run.
func (w *Workspace) Options() Options { return w.opts }

// Root returns the boundary that input may not reach beyond.
func (w *Workspace) Root() boundary.Root { return w.opts.root }

func (w *Workspace) discover() (err error) {
	if len(w.opts.Paths) == 0 {
		return nil
	}
	if w.sources, err = load.Discover(w.opts.Paths, w.opts.loadOptions()); err != nil {
		return err
	}
	load.Preload(w.sources, w.opts.Progress)
	if !w.opts.Each.On() {
		w.relations = load.Relate(w.sources)
	}
	return nil
}
