// Package lint turns a command's paths and flags into the policy's inputs, one for each install.
package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/cluster"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
)

// Options are the flags that every command that reads manifests shares.
type Options struct {
	Paths   []string
	Install load.Options
	// Context has paths of objects that exist already.
	Context []string
	// Cluster is read as context or, with no Paths, is what is judged.
	Cluster    bool
	Kubeconfig cluster.Options
	NeedsFrom  []string
	Workload   string
	// Config is found by itself when empty. Baseline replaces the config's; IgnoreBaseline reads none.
	Config, Baseline string
	IgnoreBaseline   bool
	Policy           policy.Modules
	// Revisit keeps the installs in memory for a command that visits them twice, as a pipe cannot be read again.
	Revisit bool
	// Progress, if set, is told of each source that is done.
	Progress func(done, total int, name string)
	// Warnings takes what the user should know, but that is no finding.
	Warnings io.Writer
}

// Workspace is everything that a command was pointed at. Installs are loaded only while they are visited.
type Workspace struct {
	Engine   *engine.Engine
	opts     Options
	config   config.Config
	baseline []model.BaselineEntry
	sources  []load.Source
	loaders  []func() ([]load.Install, error)
	around   surroundings
	wants    wants
}

// Open finds the installs, and reads what they share.
func Open(ctx context.Context, opts Options) (*Workspace, error) {
	w := &Workspace{Engine: engine.New(opts.Policy), opts: opts}
	if err := w.readSettings(); err != nil {
		return nil, err
	}
	var err error
	if len(opts.Paths) > 0 {
		discovery := opts.Install
		discovery.Exclude = slices.Concat(discovery.Exclude, w.config.Exclude)
		discovery.SetsFor = w.setsFor
		if w.sources, err = load.Discover(opts.Paths, discovery); err != nil {
			return nil, err
		}
	}
	for _, source := range w.sources {
		load := source.Load
		if opts.Revisit {
			load = sync.OnceValues(load)
		}
		w.loaders = append(w.loaders, load)
	}
	if w.around, err = readSurroundings(ctx, opts); err != nil {
		return nil, err
	}
	w.wants, err = readWants(opts.NeedsFrom)
	return w, err
}

// Visit calls ask for every install, on all cores, and returns the answers in the installs' order.
// It fails where the paths hold no Kubernetes object at all.
func Visit[T any](ctx context.Context, w *Workspace, ask func(*Unit) (T, error)) ([]T, error) {
	if len(w.opts.Paths) == 0 {
		answer, err := ask(w.newUnit(w.around.asInstall(), load.Files))
		return []T{answer}, err
	}
	var (
		answers       = make([][]T, len(w.sources))
		failures      = make([]error, len(w.sources))
		mutex         sync.Mutex
		done, objects int
		group         errgroup.Group
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range w.sources {
		group.Go(func() error {
			installs, err := w.loaders[i]()
			found := 0
			for _, loaded := range installs {
				if err = cmp.Or(err, ctx.Err()); err != nil {
					break
				}
				var answer T
				if answer, err = ask(w.newUnit(loaded, source.Kind)); err != nil {
					err = fmt.Errorf("%s: %w", source.Name, err)
				}
				answers[i], found = append(answers[i], answer), found+len(loaded.Objects)
			}
			mutex.Lock()
			defer mutex.Unlock()
			failures[i], done, objects = err, done+1, objects+found
			if w.opts.Progress != nil {
				w.opts.Progress(done, len(w.sources), source.Name)
			}
			return nil
		})
	}
	if err := errors.Join(append(failures, group.Wait())...); err != nil {
		return nil, err
	}
	if objects == 0 {
		return nil, fmt.Errorf("%s: no Kubernetes object found", strings.Join(w.names(), ", "))
	}
	return slices.Concat(answers...), nil
}

// VisitDefaults is Visit for questions that have one answer an install: it leaves out a chart's further sets of
// values, and installs with no objects.
func VisitDefaults[T any](ctx context.Context, w *Workspace, ask func(*Unit) (T, error)) ([]T, error) {
	answers, err := Visit(ctx, w, func(u *Unit) ([]T, error) {
		if u.Variant != "" || (len(u.Input.Objects) == 0 && len(w.opts.Paths) > 0) {
			return nil, nil
		}
		answer, err := ask(u)
		return []T{answer}, err
	})
	if err != nil {
		return nil, err
	}
	if flat := slices.Concat(answers...); len(flat) > 0 {
		return flat, nil
	}
	return nil, fmt.Errorf("%s: the default values give no Kubernetes object", strings.Join(w.names(), ", "))
}

func (w *Workspace) names() []string {
	names := slices.Clone(w.opts.Paths)
	if i := slices.Index(names, "-"); i >= 0 {
		names[i] = load.StdinName
	}
	return names
}

func (w *Workspace) setsFor(chartPath string) []helm.ValueSet {
	var sets []helm.ValueSet
	for _, values := range w.config.Values {
		if values.Chart == "" || absolute(values.Chart) == absolute(chartPath) {
			sets = append(sets, values.ValueSet)
		}
	}
	return sets
}
