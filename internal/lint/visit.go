package lint

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/model"
)

// ErrNoObjects says that the paths hold nothing to judge.
var ErrNoObjects = errors.New("no Kubernetes object found")

// Visit calls ask for every install, on all cores, and returns the answers in the installs' order. An install that
// cannot be built is left for Unchecked to list. Visit fails where the paths hold no Kubernetes object at all.
func Visit[T any](ctx context.Context, w *Workspace, ask func(*Install) (T, error)) ([]T, error) {
	if len(w.opts.Paths) == 0 {
		return askAll(ctx, w, []load.Install{w.around.asInstall()}, ask)
	}
	var (
		answers       = make([][]T, len(w.sources))
		unbuilt       = make([]error, len(w.sources))
		failures      = make([]error, len(w.sources))
		mutex         sync.Mutex
		done, objects int
		group         errgroup.Group
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range w.sources {
		group.Go(func() error {
			var installs []load.Install
			if installs, unbuilt[i] = source.Load(); unbuilt[i] == nil {
				answers[i], failures[i] = askAll(ctx, w, installs, ask)
			}
			mutex.Lock()
			defer mutex.Unlock()
			for _, install := range installs {
				objects += len(install.Objects)
			}
			if done++; w.opts.Progress != nil {
				w.opts.Progress(done, len(w.sources), source.Name)
			}
			return nil
		})
	}
	if err := errors.Join(append(failures, group.Wait())...); err != nil {
		return nil, err
	}
	if objects == 0 {
		if err := errors.Join(unbuilt...); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("%s: %w", strings.Join(w.names(), ", "), ErrNoObjects)
	}
	w.unchecked = nil
	for i, err := range unbuilt {
		if err != nil {
			w.unchecked = append(w.unchecked, model.Unchecked{Install: w.sources[i].Name, Reason: err.Error()})
		}
	}
	return slices.Concat(answers...), nil
}

func askAll[T any](ctx context.Context, w *Workspace, installs []load.Install, ask func(*Install) (T, error)) ([]T, error) {
	answers := make([]T, len(installs))
	for i, loaded := range installs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		install, err := w.newInstall(ctx, loaded)
		if err == nil {
			answers[i], err = ask(install)
		}
		if err != nil && len(w.opts.Paths) > 0 {
			err = fmt.Errorf("%s: %w", loaded.Name, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return answers, nil
}

// VisitDefaults is Visit for questions that have one answer an install: it leaves out a chart's further sets of
// values, and installs with no objects.
func VisitDefaults[T any](ctx context.Context, w *Workspace, ask func(*Install) (T, error)) ([]T, error) {
	answers, err := Visit(ctx, w, func(install *Install) ([]T, error) {
		if install.ValuesSet != "" || (len(install.Objects) == 0 && len(w.opts.Paths) > 0) {
			return nil, nil
		}
		answer, err := ask(install)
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
