package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/shell"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Install is objects that are deployed together, under one set of values, ready for the policy.
type Install struct {
	// Install has the Name, the ValuesSet and all else that the loader knows.
	load.Install
	Input engine.Input
	// Options are those in force: the flags, over this install's entry in the config, over the config's other keys.
	Options config.InstallOptions
	// Own is the install's entry alone.
	Own config.InstallOptions
	// Key names the install in a baseline and in fingerprints.
	Key string
	// sources are the places that the input's facts refer to by index.
	sources  []manifest.Location
	evidence installEvidence
}

// newInstall makes the policy's input. Installs are made at the same time, on all cores.
func (w *Workspace) newInstall(ctx context.Context, loaded load.Install) (*Install, error) {
	install := &Install{Install: loaded, Options: w.opts.forInstall(loaded.Path), Own: w.opts.entryFor(loaded.Path)}
	if loaded.Anchor != "" {
		install.Key = w.relative(loaded.Anchor)
	}
	own, err := w.ownContext(ctx, install)
	if err != nil {
		return nil, err
	}
	given, hasEvidence := slices.Concat(w.around.objects, own), len(install.Options.NeedsFrom)+len(install.Options.Source) > 0
	install.Install = w.relations.Complete(loaded, given, hasEvidence)
	install.Input = engine.Input{
		Objects:          loaded.Objects,
		Context:          slices.Concat(given, install.Context),
		Namespace:        cmp.Or(loaded.Namespace, install.Options.Namespace),
		NamespaceGuessed: loaded.NamespaceGuessed,
		Complete:         w.around.complete,
		Config:           engine.Config{Overrides: w.opts.config.Overrides, Baseline: w.baselineOf(install)},
		Facts:            engine.Facts{Discovered: w.around.live.Resources, Unread: w.around.unread},
	}
	if repository := &install.Repository; !repository.IsZero() {
		install.Input.Facts.Repository = repository
	}
	install.addUnreadValues()
	install.addUnchecked(slices.Concat(loaded.Unchecked, w.around.unchecked))
	install.addCommands()
	install.Input.Installer = install.installer()
	if err := w.addEvidence(ctx, install); err != nil {
		return nil, err
	}
	return install, nil
}

// ownContext reads the objects that the config names as context for this install alone.
func (w *Workspace) ownContext(ctx context.Context, install *Install) ([]*manifest.Object, error) {
	if len(install.Own.Context) == 0 {
		return nil, nil
	}
	opts := w.opts
	opts.Cluster, opts.Context, opts.Namespace = false, install.Own.Context, install.Options.Namespace
	around, err := readSurroundings(ctx, opts)
	return around.objects, err
}

func (install *Install) addUnreadValues() {
	facts := &install.Input.Facts
	for _, value := range install.Unread {
		facts.UnreadValues = append(facts.UnreadValues, engine.UnreadValue{
			Chart: engine.Thing{Kind: "Chart", Name: install.ChartName},
			Key:   value.Key, Nearest: value.Nearest, Origin: value.Source, Source: install.source(value.Location),
		})
	}
}

func (install *Install) addUnchecked(parts []load.Unchecked) {
	facts, thing := &install.Input.Facts, engine.Thing{Kind: "Input", Name: install.Name}
	if install.Kind == load.Chart {
		thing = engine.Thing{Kind: "Chart", Name: install.ChartName}
	}
	for _, part := range parts {
		facts.Unchecked = append(facts.Unchecked, engine.Unchecked{
			Input: thing, What: part.What, Why: part.Why, Source: install.source(part.Location),
		})
	}
}

func (install *Install) addCommands() {
	input := &install.Input
	input.Facts.Commands = []engine.Command{}
	for _, command := range shell.Find(slices.Concat(input.Context, input.Objects), len(input.Context), input.Namespace) {
		input.Facts.Commands = append(input.Facts.Commands, engine.Command{Command: command, Source: install.source(command.Location)})
	}
}

// source keeps a location, and returns the index by which a fact refers to it.
func (install *Install) source(location manifest.Location) int {
	install.sources = append(install.sources, location)
	return len(install.sources) - 1
}

// Locate finds a place in the user's files. It is the zero Location for a built-in object.
func (install *Install) Locate(place engine.Place) manifest.Location {
	if object := install.Input.Object(place); object != nil {
		return object.Locate(place.Path)
	}
	return manifest.Location{}
}

// Cause is an explanation's cause, with the file and line after the first mention of each object.
func (install *Install) Cause(explanation engine.Explanation) string {
	cause, placed := explanation.Cause, map[string]bool{}
	for _, place := range explanation.Related {
		label := place.String()
		end := mention(cause, label)
		if location := install.Locate(place); end >= 0 && location.Line > 0 && !placed[label] {
			cause, placed[label] = fmt.Sprintf("%s (%s)%s", cause[:end], location, cause[end:]), true
		}
	}
	return cause
}

// mention finds the end of label where it stands as whole words; -1 if it does not.
func mention(text, label string) int {
	for start := 0; ; start++ {
		found := strings.Index(text[start:], label)
		if found < 0 {
			return -1
		}
		start += found
		end := start + len(label)
		if (start == 0 || text[start-1] == ' ') && (end == len(text) || strings.ContainsRune(" ,;)", rune(text[end]))) {
			return end
		}
	}
}
