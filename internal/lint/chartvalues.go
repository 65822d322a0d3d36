package lint

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/model"
)

// trials is what the installs of a run learn by trying a change, so that each is tried once.
type trials struct {
	// chartValues has a *chartValues for each source's ID.
	chartValues sync.Map
}

// CheckInstall runs every rule on one install. Where a chart leaves a need unmet, it looks for a value that meets it.
func (w *Workspace) CheckInstall(ctx context.Context, install *Install) (engine.Outcome, error) {
	if err := w.addBrokenWorkloads(ctx, install); err != nil {
		return engine.Outcome{}, err
	}
	outcome, err := w.Engine.Check(ctx, install.Input)
	if err != nil {
		return outcome, err
	}
	var denied []model.Request
	for _, found := range outcome.Findings {
		for _, need := range found.Unmet {
			denied = append(denied, need.Request)
		}
	}
	if found, err := w.addChartValues(ctx, install, denied); err != nil || !found {
		return outcome, err
	}
	return w.Engine.Check(ctx, install.Input)
}

// whyInstall explains the install's requests, and looks for a chart value that allows them.
func (w *Workspace) whyInstall(ctx context.Context, install *Install) ([]engine.Cause, error) {
	causes, err := w.Engine.Why(ctx, install.Input)
	if err != nil {
		return nil, err
	}
	var denied []model.Request
	for _, cause := range causes {
		if cause.State == "denied" {
			denied = append(denied, cause.Missing...)
		}
	}
	if found, err := w.addChartValues(ctx, install, denied); err != nil || !found {
		return causes, err
	}
	return w.Engine.Why(ctx, install.Input)
}

// addChartValues tells the policy which boolean value makes a chart allow each request, and reports whether one does.
func (w *Workspace) addChartValues(ctx context.Context, install *Install, denied []model.Request) (bool, error) {
	if install.Kind != load.Chart || len(denied) == 0 {
		return false, nil
	}
	shared, _ := w.trials.chartValues.LoadOrStore(install.Source.ID, &chartValues{source: install.Source})
	found, err := shared.(*chartValues).find(ctx, w.Engine, install.Input, denied)
	install.Input.Facts.ChartValues = found
	return len(found) > 0, err
}

// chartValues is what is known of one chart's boolean values. Its sets of values mostly lack the same things.
type chartValues struct {
	sync.Mutex
	source load.Source
	// flips has the chart under its base values, and then under each flipped one. Rendering them takes a while.
	flips []load.Install
	// granting has "" for a request that no value grants.
	granting map[model.Request]string
}

func (c *chartValues) find(ctx context.Context, e *engine.Engine, input engine.Input, denied []model.Request) ([]engine.ChartValue, error) {
	c.Lock()
	defer c.Unlock()
	if c.granting == nil {
		c.granting = map[model.Request]string{}
		c.flips, _ = c.source.Exploring().Load() // Without flips there is only no value to name.
	}
	open := map[model.Request]bool{}
	for _, request := range denied {
		if _, known := c.granting[request]; !known {
			open[request], c.granting[request] = true, ""
		}
	}
	for _, flip := range c.flips {
		if len(open) == 0 {
			break
		}
		input.Objects = flip.Objects
		granted, err := grantedNarrowly(ctx, e, input, slices.Collect(maps.Keys(open)))
		if err != nil {
			return nil, err
		}
		// What the base values allow is taken away by a set of values, and needs no value to turn it on.
		for _, request := range granted {
			c.granting[request] = flip.ValuesSet
			delete(open, request)
		}
	}
	var found []engine.ChartValue
	for _, request := range denied {
		if value := c.granting[request]; value != "" {
			found = append(found, engine.ChartValue{Request: request, Value: value})
		}
	}
	return found, nil
}

// grantedNarrowly returns the requests that the input allows, but for those of a subject that is allowed every
// resource: a value such as clusterAdmin=true is no advice.
func grantedNarrowly(ctx context.Context, e *engine.Engine, input engine.Input, requests []model.Request) (granted []model.Request, err error) {
	input.Requests = engine.Requests(requests)
	for _, request := range requests {
		request.Group, request.Resource, request.Path = "*", "*", ""
		input.Requests = append(input.Requests, engine.Request{Request: request})
	}
	allowed, err := e.Allowed(ctx, input)
	if err != nil {
		return nil, err
	}
	for i, request := range requests {
		if allowed[i] && !allowed[len(requests)+i] {
			granted = append(granted, request)
		}
	}
	return granted, nil
}
