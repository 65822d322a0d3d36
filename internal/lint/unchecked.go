package lint

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/model"
)

// ErrNoObjects says that the paths hold nothing to judge.
var ErrNoObjects = errors.New("no Kubernetes object found")

// Unchecked lists the installs that the last visit could not build.
func (w *Workspace) Unchecked() []model.Unchecked {
	return append([]model.Unchecked{}, w.unchecked...)
}

// noteFailures lists the sources that cannot be built. It fails where that leaves nothing to say.
func (w *Workspace) noteFailures() error {
	var failures []error
	var unchecked []model.Unchecked
	objects, onlyNamed := 0, true
	for _, source := range w.sources {
		installs, err := source.Load()
		for _, install := range installs {
			objects += len(install.Objects)
		}
		if err != nil {
			failures, onlyNamed = append(failures, err), onlyNamed && source.Named
			unchecked = append(unchecked, model.Unchecked{
				Install: source.Name, Reason: reasonOf(err), Required: source.Named && source.Kind == load.Files,
			})
		}
	}
	switch {
	case objects > 0:
	case len(failures) == 0:
		return fmt.Errorf("%s: %w%s", strings.Join(w.names(), ", "), ErrNoObjects, w.skippedHint())
	case onlyNamed:
		return errors.Join(failures...)
	default:
		// A run that checked nothing never passes.
		unchecked[0].Required = true
	}
	w.unchecked = unchecked
	return nil
}

// reasonOf is the same for all overlays of a broken base.
func reasonOf(err error) string {
	if broken, ok := errors.AsType[*kustomize.BaseError](err); ok {
		return fmt.Sprintf("the base %s cannot be built: %v", broken.Base, broken.Err)
	}
	return err.Error()
}

func (w *Workspace) skippedHint() string {
	for _, install := range w.baseInstalls() {
		if len(install.Unchecked) > 0 {
			return fmt.Sprintf("; %s was skipped, since %s", install.Unchecked[0].What, install.Unchecked[0].Why)
		}
	}
	return ""
}

func (w *Workspace) names() []string {
	names := slices.Clone(w.opts.Paths)
	if i := slices.Index(names, "-"); i >= 0 {
		names[i] = load.StdinName
	}
	return names
}

// baseInstalls returns each source that can be built, under its base values.
func (w *Workspace) baseInstalls() (all []load.Install) {
	for _, source := range w.sources {
		if installs, _ := source.Load(); len(installs) > 0 {
			all = append(all, installs[0])
		}
	}
	return all
}

// Unseen lists what Flux and Argo CD deploy from outside the repository.
func (w *Workspace) Unseen() (unseen []model.Unseen) {
	for _, install := range w.baseInstalls() {
		unseen = append(unseen, install.Unseen...)
	}
	return unseen
}

// partlyChecked lists the charts that lack a value or a dependency.
func (w *Workspace) partlyChecked() (partial []model.Unchecked) {
	for _, install := range w.baseInstalls() {
		if i := slices.IndexFunc(install.Gaps, func(gap model.Gap) bool { return gap.Detail != "" }); i >= 0 {
			partial = append(partial, model.Unchecked{Install: install.Name, Reason: install.Gaps[i].Detail, Partial: true})
		}
	}
	return partial
}
