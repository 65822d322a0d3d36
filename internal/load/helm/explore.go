package helm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

const maxFlips = 300

// explore renders each flip on top of the base values, and returns those that are worth judging.
func (c *loaded) explore(r release, layers []*layer, base Variant) (variants []Variant, unchecked []Unchecked) {
	if base.Partial != "" {
		return nil, []Unchecked{{What: "the flips of --explore", Why: "the chart renders only in part", Location: c.MetadataLocation()}}
	}
	flips := c.flips(r, layers)
	if len(flips) > maxFlips {
		unchecked = append(unchecked, Unchecked{
			What:     fmt.Sprintf("%d boolean values, from %s on", len(flips)-maxFlips, flips[maxFlips]),
			Why:      fmt.Sprintf("at most %d are explored for one chart", maxFlips),
			Location: c.MetadataLocation(),
		})
		flips = flips[:maxFlips]
	}
	rendered, failures := c.renderFlips(r, layers, flips)
	for i, f := range flips {
		switch {
		case failures[i] != nil:
			unchecked = append(unchecked, Unchecked{
				What: f.String(), Why: "the chart does not render: " + failures[i].Error(), Location: unread.LocateDefault(c.Chart, f.Keys),
			})
		case !sameObjects(base.Objects, rendered[i].Objects) && !handsOver(f, base.Objects, rendered[i].Objects):
			variants = append(variants, rendered[i])
		}
	}
	return variants, unchecked
}

// renderFlips gives up once a flip has reached a limit, since each of the others could take as long.
func (c *loaded) renderFlips(r release, layers []*layer, flips []unread.Switch) ([]Variant, []error) {
	rendered, failures := make([]Variant, len(flips)), make([]error, len(flips))
	renders, ctx := errgroup.WithContext(context.Background())
	renders.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range flips {
		renders.Go(func() error {
			if failures[i] = context.Cause(ctx); failures[i] != nil {
				return nil //nolint:nilerr // The failure is kept with its flip.
			}
			flipped := append(slices.Clone(layers), &layer{flag: setFlag, argument: f.String()})
			rendered[i], failures[i] = c.render(rendering{release: r, name: f.String(), layers: flipped})
			if errors.Is(failures[i], boundary.ErrLimit) {
				return fmt.Errorf("with %s, %w", f, failures[i])
			}
			return nil
		})
	}
	_ = renders.Wait() // Each flip keeps its own failure.
	return rendered, failures
}

func (c *loaded) flips(r release, layers []*layer) []unread.Switch {
	chart, top, err := c.prepare(r, layers)
	if err != nil {
		return nil // The base values have rendered, so this does not happen.
	}
	// A disabled subchart's own defaults, its switch among them, are missing from the prepared values.
	declared, _ := commonutil.CoalesceValues(clone(c.Top), nil)
	resolved := unread.Resolved{Current: valuesOf(top), Declared: declared, Enabled: map[string]bool{}}
	for _, sub := range chartdata.Tree(chart) {
		resolved.Enabled[sub.ChartFullPath()] = true
	}
	return unread.RBACSwitches(c.Chart, given(layers), resolved)
}

func sameObjects(a, b []*manifest.Object) bool {
	return slices.EqualFunc(a, b, func(a, b *manifest.Object) bool { return a == b || a.Value.Compare(b.Value) == 0 })
}
