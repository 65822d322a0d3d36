package kustomize

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Loader says what kustomizations may read.
type Loader struct {
	Root boundary.Root
	// Unrestricted is Kustomize's LoadRestrictionsNone: a kustomization may name files outside its own directory.
	// They must still lie inside the root.
	Unrestricted bool
}

// Build returns what `kustomize build dir` prints, with each object located in the files that it was made from.
func (l Loader) Build(dir string) (manifest.Parsed, error) {
	p := newPlanner(l)
	top, err := p.layer(dir)
	if err != nil {
		return manifest.Parsed{}, err
	}
	if top == nil {
		return manifest.Parsed{}, fmt.Errorf("%s: no kustomization.yaml", dir)
	}
	return p.build(top)
}

func (p *planner) build(top *layer) (manifest.Parsed, error) {
	sources, err := p.accumulate(top, nil)
	if err != nil {
		if p.atFault != top {
			err = &BaseError{Overlay: top.dir, Base: p.atFault.dir, Err: err}
		}
		return manifest.Parsed{}, err
	}
	resources, err := p.run(top)
	if err != nil {
		return manifest.Parsed{}, fmt.Errorf("%s: %w", top.file, err)
	}
	return p.convert(resources, top, sources)
}

// BaseError is the fault of a kustomization that another includes. Overlays of one base have the same Err.
type BaseError struct {
	Overlay, Base string
	Err           error
}

func (e *BaseError) Error() string {
	return fmt.Sprintf("%s includes %s, which does not build: %v", e.Overlay, e.Base, e.Err)
}

func (e *BaseError) Unwrap() error { return e.Err }

// One build runs at a time, because Kustomize keeps its OpenAPI schema in a global.
var (
	turn = make(chan struct{}, 1)
	// turnBegan is in Unix nanoseconds, and 0 between builds.
	turnBegan atomic.Int64
)

// takeTurn waits for the build that is running, unless that was left behind at its limit and still does not end.
func takeTurn() error {
	for {
		select {
		case turn <- struct{}{}:
			turnBegan.Store(time.Now().UnixNano())
			return nil
		case <-time.After(100 * time.Millisecond):
			if began := turnBegan.Load(); began != 0 && time.Since(time.Unix(0, began)) > 2*boundary.RenderLimits.Time {
				return errors.New("not built, because another kustomization does not end: leave that one out with --exclude")
			}
		}
	}
}

func endTurn() {
	turnBegan.Store(0)
	<-turn
}

func (p *planner) run(top *layer) (resmap.ResMap, error) {
	if err := takeTurn(); err != nil {
		return nil, err
	}
	return boundary.Render(top.file, func(ctx context.Context) (resmap.ResMap, error) {
		defer endTurn()
		defer p.resetSchema()
		defer p.silenceWarnings()()
		goOffline()
		options := krusty.MakeDefaultOptions()
		if p.Unrestricted {
			options.LoadRestrictions = types.LoadRestrictionsNone
		}
		files := &disk{FileSystem: filesys.MakeFsInMemory(), ctx: ctx, planner: p}
		// An absolute path is never taken for a URL.
		built, err := krusty.MakeKustomizer(options).Run(files, Canonical(top.dir))
		if refused := refusedURL.Load(); refused != nil {
			return nil, errors.New(remoteCause(refused.String()) + pipeAdvice(top.dir, ""))
		}
		if err != nil {
			return nil, cmp.Or(files.refusal, explain(err, top.dir))
		}
		return built, nil
	})
}

func (p *planner) resetSchema() {
	for _, l := range p.layers {
		if len(l.OpenAPI) > 0 {
			openapi.ResetOpenAPI()
		}
	}
}

// silenceWarnings hides what Kustomize prints about deprecated fields, straight to os.Stderr and with no file name.
func (p *planner) silenceWarnings() (restore func()) {
	for _, l := range p.layers {
		if len(*l.CheckDeprecatedFields()) == 0 {
			continue
		}
		if nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
			stderr := os.Stderr
			os.Stderr = nowhere
			return func() {
				os.Stderr = stderr
				_ = nowhere.Close()
			}
		}
	}
	return func() {}
}

// explain spells paths as the user does, and names the option that lifts Kustomize's own restriction.
func explain(err error, dir string) error {
	message := strings.TrimSpace(err.Error())
	if _, file, restricted := strings.Cut(message, "security; file '"); restricted {
		file, _, _ = strings.Cut(file, "' is not in or below")
		if relative, err := filepath.Rel(Canonical("."), file); err == nil && !filepath.IsAbs(dir) {
			file = relative
		}
		return fmt.Errorf("%s is outside the directory of the kustomization that names it: "+
			"if you build with --load-restrictor LoadRestrictionsNone, pass that here too", file)
	}
	// Kustomize repeats the whole way down for each layer, and only the last layer is at fault.
	const recursed = "recursed accumulation of path '"
	if at := strings.LastIndex(message, recursed); at >= 0 {
		base, cause, _ := strings.Cut(message[at+len(recursed):], "': ")
		if relative, err := filepath.Rel(Canonical(dir), base); err == nil {
			message = fmt.Sprintf("in %s: %s", filepath.Join(dir, relative), strings.ReplaceAll(cause, base, filepath.Join(dir, relative)))
		}
	}
	return errors.New(strings.ReplaceAll(message, Canonical(dir), dir))
}
