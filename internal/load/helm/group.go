package helm

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Group is the charts of one run. They share the user's values, which are read once, so that a pipe can serve them
// all, and a key is unread only if no chart reads it. It is safe for concurrent use.
type Group struct {
	paths  []string
	opts   Options
	charts map[string]func() (*loaded, error)
	shared func() (sharedValues, error)
	// unread is by the index of a set of sharedValues, then by chart.
	unread memo[int, map[string][]UnreadValue]
}

type sharedValues struct {
	release release
	// sets starts with the base values.
	sets []namedLayers
}

// NewGroup reads nothing yet. Each path is a chart's directory or archive.
func NewGroup(paths []string, opts Options) *Group {
	g := &Group{paths: paths, opts: opts, charts: map[string]func() (*loaded, error){}}
	for _, path := range paths {
		g.charts[path] = sync.OnceValues(func() (*loaded, error) { return load(path) })
	}
	g.shared = sync.OnceValues(func() (shared sharedValues, err error) {
		if shared.release, err = newRelease(opts); err != nil {
			return shared, err
		}
		base := opts.Values
		base.Name = ""
		shared.sets, err = readSets(append([]ValueSet{base}, opts.Sets...))
		return shared, err
	})
	return g
}

func readSets(sets []ValueSet) (read []namedLayers, err error) {
	read = make([]namedLayers, len(sets))
	for i, set := range sets {
		if read[i], err = readSet(set); err != nil {
			return nil, err
		}
	}
	return read, nil
}

// Render renders one of the group's charts: under the base values, the group's sets, its own, and the flips.
func (g *Group) Render(path string, ownSets []ValueSet) ([]Variant, error) {
	shared, err := g.shared()
	if err != nil {
		return nil, err
	}
	c, err := g.installable(path, shared.release)
	if err != nil {
		return nil, err
	}
	own, err := readSets(ownSets)
	if err != nil {
		return nil, err
	}
	if g.opts.CI {
		ci, err := c.ciSets()
		if err != nil {
			return nil, err
		}
		own = append(own, ci...)
	}
	sets, base := slices.Concat(shared.sets, own), shared.sets[0].layers
	variants, baseRenders := make([]Variant, len(sets)), true
	for i, set := range sets {
		layers := base
		if i > 0 {
			layers = slices.Concat(base, set.layers)
			set.name = cmp.Or(set.name, describe(set.layers))
		}
		variants[i], err = c.render(shared.release, set.name, layers)
		switch {
		case err != nil && i == 0 && len(sets) > 1: // The sets may give what the chart requires.
			baseRenders, variants[0].Objects = false, nil
			variants[0].Unchecked = []Unchecked{{
				What: "the chart with " + describe(base), Why: "it renders only with a named set of values: " + err.Error(),
				Location: manifest.Location{File: filepath.Join(path, MetadataFile)},
			}}
		case err != nil:
			return nil, fmt.Errorf("%s does not render with %s: %w", path, describe(layers), err)
		}
		if i < len(shared.sets) {
			variants[i].Unread = g.sharedUnread(i, base, set.layers)[path]
		} else {
			variants[i].Unread = findUnread([]*loaded{c}, base, set.layers)[path]
		}
	}
	if g.opts.Explore && baseRenders {
		flips, unchecked := c.explore(shared.release, base, variants[0])
		variants[0].Unchecked = append(variants[0].Unchecked, unchecked...)
		variants = append(variants, flips...)
	}
	return variants, nil
}

func (g *Group) installable(path string, r release) (*loaded, error) {
	c, err := g.charts[path]()
	if err != nil {
		return nil, err
	}
	wanted, version := c.root.Metadata.KubeVersion, r.capabilities.KubeVersion
	if wanted != "" && !chartutil.IsCompatibleRange(wanted, version.String()) {
		return nil, fmt.Errorf("%s: chart requires kubeVersion: %s which is incompatible with Kubernetes %s (pass --kube-version)",
			path, wanted, version.Version)
	}
	return c, c.checkInstallable()
}

func (g *Group) sharedUnread(set int, base, layers []*layer) map[string][]UnreadValue {
	if len(layers) == 0 {
		return nil
	}
	return g.unread.get(set, func() map[string][]UnreadValue {
		charts := make([]*loaded, len(g.paths))
		for i, path := range g.paths {
			var err error
			if charts[i], err = g.charts[path](); err != nil {
				return nil // It might read any key, and its own Render reports the error.
			}
		}
		return findUnread(charts, base, layers)
	})
}
