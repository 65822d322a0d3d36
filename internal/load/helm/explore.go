package helm

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

const maxFlips = 300

// flip sets one boolean value to its opposite.
type flip struct {
	keys []string
	to   bool
	// direct is set if a template names the key, and does not just print a map that holds it.
	direct bool
}

func (f flip) String() string {
	return dotted(f.keys) + "=" + strconv.FormatBool(f.to)
}

// explore renders each flip on top of the base values, and returns those that are worth judging.
func (c *loaded) explore(r release, layers []*layer, base Variant) (variants []Variant, unchecked []Unchecked) {
	p := c.program(layers)
	flips := c.flips(p, r, layers)
	if len(flips) > maxFlips {
		unchecked = append(unchecked, Unchecked{
			What:     fmt.Sprintf("%d boolean values, from %s on", len(flips)-maxFlips, flips[maxFlips]),
			Why:      fmt.Sprintf("at most %d are explored for one chart", maxFlips),
			Location: manifest.Location{File: filepath.Join(c.path, MetadataFile)},
		})
		flips = flips[:maxFlips]
	}
	rendered, failures := make([]Variant, len(flips)), make([]error, len(flips))
	var renders errgroup.Group
	renders.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range flips {
		renders.Go(func() error {
			rendered[i], failures[i] = c.render(r, f.String(), append(slices.Clone(layers), &layer{flag: setFlag, argument: f.String()}))
			return nil
		})
	}
	_ = renders.Wait() // Each flip keeps its own failure.
	for i, f := range flips {
		switch {
		case failures[i] != nil:
			unchecked = append(unchecked, Unchecked{
				What: f.String(), Why: "the chart does not render: " + failures[i].Error(),
				Location: reader{loaded: c, top: p.top}.locateDefault(f.keys),
			})
		case !sameObjects(base.Objects, rendered[i].Objects) && !f.handsOver(base.Objects, rendered[i].Objects):
			variants = append(variants, rendered[i])
		}
	}
	return variants, unchecked
}

// flips lists the booleans that templates of RBAC objects read, and those that enable subcharts with such templates.
func (c *loaded) flips(p *program, r release, layers []*layer) []flip {
	chart, top, err := c.prepare(r, layers)
	if err != nil {
		return nil // The base values have rendered, so this does not happen.
	}
	// A disabled subchart's own defaults, its switch among them, are missing from the prepared values.
	declared, _ := commonutil.CoalesceValues(clone(c.root), nil)
	finder := flipFinder{current: valuesOf(top), declared: declared, enabled: map[string]bool{}, found: map[string]flip{}}
	for _, sub := range tree(chart) {
		finder.enabled[sub.ChartFullPath()] = true
	}
	finder.search(p, p.top)
	return slices.SortedFunc(maps.Values(finder.found), func(a, b flip) int {
		if a.direct != b.direct && a.direct {
			return -1
		} else if a.direct != b.direct {
			return 1
		}
		return cmp.Compare(a.String(), b.String())
	})
}

type flipFinder struct {
	current, declared values
	// enabled is by a scope's dir.
	enabled map[string]bool
	found   map[string]flip
}

// search reports whether the chart, or one below it, writes RBAC.
func (f flipFinder) search(p *program, s *scope) (writesRBAC bool) {
	for _, file := range s.chart.Templates {
		a := newAnalysis(p)
		if a.file(s, file.Name); a.writesRBAC && f.enabled[s.dir] {
			f.collect(s, a.reads, f.current, nil)
		}
		writesRBAC = writesRBAC || a.writesRBAC
	}
	for _, sub := range s.subcharts {
		writesRBAC = f.search(p, sub) || writesRBAC
	}
	for _, keys := range s.switches {
		for _, all := range []values{f.current, f.declared} {
			if on, isBool := valueAt(all, keys).(bool); isBool && writesRBAC {
				f.add(flip{keys, !on, true})
				break
			}
		}
	}
	return writesRBAC
}

// collect walks the values and the reads side by side. Below a value that is used whole, read is nil.
func (f flipFinder) collect(s *scope, read *reads, value any, keys []string) {
	switch value := value.(type) {
	case bool:
		// A subchart's global values are set at the top.
		if len(keys) > len(s.prefix) && slices.Equal(keys[:len(s.prefix)+1], s.key("global")) {
			keys = keys[len(s.prefix):]
		}
		f.add(flip{keys, !value, read != nil})
	case values:
		for key, child := range value {
			below := append(slices.Clone(keys), key)
			if read == nil || read.whole && read.children[anyKey] == nil {
				f.collect(s, nil, child, below)
			}
			for _, name := range []string{key, anyKey} {
				if read != nil && read.children[name] != nil {
					f.collect(s, read.children[name], child, below)
				}
			}
		}
	}
}

func (f flipFinder) add(found flip) {
	found.direct = found.direct || f.found[found.String()].direct
	f.found[found.String()] = found
}

func sameObjects(a, b []*manifest.Object) bool {
	return slices.EqualFunc(a, b, func(a, b *manifest.Object) bool { return a == b || a.Value.Compare(b.Value) == 0 })
}
