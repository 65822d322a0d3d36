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
)

// Visit calls ask for every install, on all cores, and returns the answers in the installs' order. An install that
// cannot be built is left for Unchecked to list. Visit fails where the paths hold no Kubernetes object at all.
func Visit[T any](ctx context.Context, w *Workspace, ask func(*Install) (T, error)) ([]T, error) {
	if len(w.opts.Paths) == 0 {
		return askAll(ctx, w, []load.Install{w.around.asInstall()}, ask)
	}
	if err := w.noteFailures(); err != nil {
		return nil, err
	}
	var (
		answers  = make([][]T, len(w.sources))
		failures = make([]error, len(w.sources))
		mutex    sync.Mutex
		done     int
		group    errgroup.Group
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range w.sources {
		group.Go(func() error {
			if installs, err := source.Load(); err == nil {
				answers[i], failures[i] = askAll(ctx, w, installs, ask)
			}
			mutex.Lock()
			defer mutex.Unlock()
			if done++; w.opts.Progress != nil {
				w.opts.Progress(done, len(w.sources), source.Name)
			}
			return nil
		})
	}
	if err := errors.Join(append(failures, group.Wait())...); err != nil {
		return nil, err
	}
	return slices.Concat(answers...), nil
}

func askAll[T any](ctx context.Context, w *Workspace, installs []load.Install, ask func(*Install) (T, error)) ([]T, error) {
	var answers []T
	for _, loaded := range installs {
		// Most releases of a fleet are not seen, and there is nothing to ask about those.
		if loaded.Deployer != nil && len(loaded.Objects)+len(loaded.Unchecked) == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		install, err := w.newInstall(ctx, loaded)
		if err == nil {
			var answer T
			answer, err = ask(install)
			answers = append(answers, answer)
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
