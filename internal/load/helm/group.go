package helm

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
)

// Group is the charts of one run. They share the user's values, which are read once, so that a pipe can serve them
// all, and a key is unread only if no chart reads it. It is safe for concurrent use.
type Group struct {
	paths  []string
	opts   Options
	kept   memo[string, loadResult]
	shared func() (sharedValues, error)
	// unread is by the index of a set of sharedValues, then by chart.
	unread memo[int, map[string][]UnreadValue]
}

type loadResult struct {
	chart *loaded
	err   error
}

type sharedValues struct {
	release release
	// sets starts with the base values.
	sets []namedLayers
}

// NewGroup reads nothing yet. Each path is a chart's directory or archive.
func NewGroup(paths []string, opts Options) *Group {
	g := &Group{paths: paths, opts: opts}
	g.shared = sync.OnceValues(func() (shared sharedValues, err error) {
		if shared.release, err = newRelease(opts); err != nil {
			return shared, err
		}
		base := opts.Values
		base.Name = ""
		shared.sets, err = readSets(opts.Root, append([]ValueSet{base}, opts.Sets...))
		return shared, err
	})
	return g
}

// keep loads a chart that will be needed again.
func (g *Group) keep(path string) (*loaded, error) {
	result := g.kept.get(path, func() (result loadResult) {
		result.chart, result.err = load(path, g.opts)
		return result
	})
	return result.chart, result.err
}

// chart keeps a chart in memory only if there are shared values, whose keys are looked up in all charts.
func (g *Group) chart(path string) (*loaded, error) {
	if g.opts.Values.IsEmpty() && len(g.opts.Sets) == 0 {
		return load(path, g.opts)
	}
	return g.keep(path)
}

// Render renders one of the group's charts: under the base values, the group's sets, its own, and the flips.
func (g *Group) Render(path string, ownSets []ValueSet) ([]Variant, error) {
	return g.render(path, ownSets, false)
}

// RenderPartly is Render for a chart that may lack a value or a dependency. It renders as much as it can, and says in
// each Variant what is missing. It fails where no object is left.
func (g *Group) RenderPartly(path string, ownSets []ValueSet) ([]Variant, error) {
	return g.render(path, ownSets, true)
}

func (g *Group) render(path string, ownSets []ValueSet, partly bool) ([]Variant, error) {
	shared, err := g.shared()
	if err != nil {
		return nil, err
	}
	c, err := g.chart(path)
	if err != nil {
		return nil, err
	}
	own, err := g.ownSets(c, ownSets)
	if err != nil {
		return nil, err
	}
	sets, base := slices.Concat(shared.sets, own), shared.sets[0].layers
	variants, baseRenders := make([]Variant, len(sets)), true
	for i, set := range sets {
		job := rendering{release: shared.release, layers: base, partly: partly}
		if i > 0 {
			job.name, job.layers = cmp.Or(set.name, describe(set.layers)), slices.Concat(base, set.layers)
		}
		// The sets may give what the chart requires.
		leavesToSets := i == 0 && len(sets) > 1 && len(c.obstacles(job.release)) == 0
		job.partly = partly && !leavesToSets
		variants[i], err = c.renderOrSalvage(job)
		switch {
		case err != nil && leavesToSets && !errors.Is(err, boundary.ErrLimit):
			baseRenders, variants[0] = false, c.newVariant(job)
			variants[0].Unchecked = []Unchecked{{
				What: "the chart with " + describe(base), Why: "it renders only with a named set of values: " + errors.Unwrap(err).Error(),
				Location: c.MetadataLocation(),
			}}
		case err != nil:
			return nil, err
		}
		if i < len(shared.sets) {
			variants[i].Unread = g.sharedUnread(i, base, set.layers)[path]
		} else {
			variants[i].Unread = unread.Find([]*chartdata.Chart{c.Chart}, given(base), given(set.layers))[path]
		}
	}
	if g.opts.Explore && baseRenders {
		flips, unchecked := c.explore(shared.release, base, variants[0])
		variants[0].Unchecked = append(variants[0].Unchecked, unchecked...)
		variants = append(variants, flips...)
	}
	return variants, nil
}

func (g *Group) ownSets(c *loaded, sets []ValueSet) ([]namedLayers, error) {
	own, err := readSets(g.opts.Root, sets)
	if err != nil || !g.opts.CI {
		return own, err
	}
	ci, err := c.ciSets(g.opts.Root)
	return append(own, ci...), err
}

func (g *Group) sharedUnread(set int, base, layers []*layer) map[string][]UnreadValue {
	if len(layers) == 0 {
		return nil
	}
	return g.unread.get(set, func() map[string][]UnreadValue {
		charts := make([]*chartdata.Chart, len(g.paths))
		for i, path := range g.paths {
			c, _ := g.keep(path) // Its own Render reports the error.
			if c == nil {
				return nil // It might read any key.
			}
			charts[i] = c.Chart
		}
		return unread.Find(charts, given(base), given(layers))
	})
}
