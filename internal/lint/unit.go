package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/shell"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Unit is one install, under one set of values, ready for the policy.
type Unit struct {
	Input engine.Input
	// Name is the install's path, and Variant its set of values; empty for the default ones.
	Name, Variant string
	// Key names the install in a baseline.
	Key     string
	Skipped int
	// sources are the places that the input's facts refer to by index.
	sources []manifest.Location
}

func (w *Workspace) newUnit(loaded load.Install, kind load.Kind) *Unit {
	u := &Unit{Name: loaded.Name, Variant: loaded.Variant, Skipped: loaded.Skipped, Input: engine.Input{
		Objects:   loaded.Objects,
		Context:   w.around.objects,
		Namespace: cmp.Or(loaded.Namespace, w.opts.Install.Chart.Namespace),
		Complete:  w.around.complete,
		Config:    engine.Config{Overrides: w.config.Overrides},
		Facts:     engine.Facts{Discovered: w.around.live.Resources},
	}}
	u.Input.NamespaceGuessed = kind == load.Chart && w.opts.Install.Chart.Namespace == ""
	if kind != load.Files || (w.opts.Install.Each && len(w.opts.Paths) > 0) {
		u.Key = w.relative(loaded.Name)
	}
	for _, entry := range w.baseline {
		if entry.Install == u.Key {
			u.Input.Config.Baseline = append(u.Input.Config.Baseline, entry)
		}
	}
	facts, thing := &u.Input.Facts, engine.Thing{Kind: "Chart", Name: loaded.ChartName}
	for _, value := range loaded.Unread {
		facts.UnreadValues = append(facts.UnreadValues, engine.UnreadValue{
			Chart: thing, Key: value.Key, Nearest: value.Nearest, Origin: value.Source, Source: u.source(value.Location),
		})
	}
	if kind != load.Chart {
		thing = engine.Thing{Kind: "Input", Name: loaded.Name}
	}
	for _, part := range slices.Concat(loaded.Unchecked, w.around.unchecked) {
		facts.Unchecked = append(facts.Unchecked, engine.Unchecked{
			Input: thing, What: part.What, Why: part.Why, Source: u.source(part.Location),
		})
	}
	facts.Commands = []engine.Command{}
	for _, command := range shell.Find(slices.Concat(u.Input.Context, u.Input.Objects), len(u.Input.Context), u.Input.Namespace) {
		facts.Commands = append(facts.Commands, engine.Command{Command: command, Source: u.source(command.Location)})
	}
	if len(loaded.Objects) > 0 {
		u.addWants(w.wants, w.opts.Workload)
	}
	return u
}

func (u *Unit) addWants(w wants, workload string) {
	facts := &u.Input.Facts
	if len(w.rules) > 0 {
		facts.Reference = &engine.Reference{Workload: workload}
	}
	for _, wanted := range w.rules {
		facts.Reference.Rules = append(facts.Reference.Rules, engine.ReferenceRule{
			Rule: wanted.rule, Namespace: wanted.namespace, Source: u.source(wanted.location),
			Origin: fmt.Sprintf("the %s at %s", wanted.what, wanted.location),
		})
	}
	for _, line := range w.contracts {
		if line.Values == u.Variant {
			facts.Contracts = append(facts.Contracts, engine.ContractLine{
				Subject: line.Subject, Text: line.Text, Allow: line.Allow, Source: u.source(line.Location),
			})
		}
	}
}

func (u *Unit) source(location manifest.Location) int {
	u.sources = append(u.sources, location)
	return len(u.sources) - 1
}

// Locate finds a place in the user's files. It is the zero Location for a built-in object.
func (u *Unit) Locate(place engine.Place) manifest.Location {
	if object := u.Input.Object(place); object != nil {
		return object.Locate(place.Path)
	}
	return manifest.Location{}
}

// Cause is an explanation's cause, with the file and line after the first mention of each object.
func (u *Unit) Cause(explanation engine.Explanation) string {
	cause, placed := explanation.Cause, map[string]bool{}
	for _, place := range explanation.Related {
		label := place.String()
		end := mention(cause, label)
		if location := u.Locate(place); end >= 0 && location.Line > 0 && !placed[label] {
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
