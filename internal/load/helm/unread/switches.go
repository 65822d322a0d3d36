package unread

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// Switch is a boolean value, and its opposite.
type Switch struct {
	Keys []string
	To   bool
	// direct is set if a template names the key, and does not just print a map that holds it.
	direct bool
}

// String spells the change as --set reads it.
func (s Switch) String() string {
	return chartdata.Dotted(s.Keys) + "=" + strconv.FormatBool(s.To)
}

// Resolved is a chart under some values.
type Resolved struct {
	// Current is what templates see. Declared also has the defaults of subcharts that are disabled.
	Current, Declared chartdata.Values
	// Enabled has the ChartFullPath of each chart that is rendered.
	Enabled map[string]bool
}

// RBACSwitches lists the booleans that templates of RBAC objects read, and those that enable subcharts with such
// templates. Those that a template names come first.
func RBACSwitches(c *chartdata.Chart, layers []Layer, resolved Resolved) []Switch {
	p, finder := newProgram(c, layers), switchFinder{Resolved: resolved, found: map[string]Switch{}}
	finder.search(p, p.top)
	return slices.SortedFunc(maps.Values(finder.found), func(a, b Switch) int {
		switch {
		case a.direct == b.direct:
			return cmp.Compare(a.String(), b.String())
		case a.direct:
			return -1
		}
		return 1
	})
}

type switchFinder struct {
	Resolved
	found map[string]Switch
}

// search reports whether the chart, or one below it, writes RBAC.
func (f switchFinder) search(p *program, s *scope) (writesRBAC bool) {
	for _, file := range s.chart.Templates {
		a := newAnalysis(p)
		if a.file(s, file.Name); a.writesRBAC && f.Enabled[s.dir] {
			f.collect(s, a.reads, f.Current, nil)
		}
		writesRBAC = writesRBAC || a.writesRBAC
	}
	for _, sub := range s.subcharts {
		writesRBAC = f.search(p, sub) || writesRBAC
	}
	for _, keys := range s.switches {
		for _, all := range []values{f.Current, f.Declared} {
			if on, isBool := chartdata.ValueAt(all, keys).(bool); isBool && writesRBAC {
				f.add(Switch{keys, !on, true})
				break
			}
		}
	}
	return writesRBAC
}

// collect walks the values and the reads side by side. Below a value that is used whole, read is nil.
func (f switchFinder) collect(s *scope, read *reads, value any, keys []string) {
	switch value := value.(type) {
	case bool:
		// A subchart's global values are set at the top.
		if len(keys) > len(s.prefix) && slices.Equal(keys[:len(s.prefix)+1], s.key("global")) {
			keys = keys[len(s.prefix):]
		}
		f.add(Switch{keys, !value, read != nil})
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

func (f switchFinder) add(found Switch) {
	found.direct = found.direct || f.found[found.String()].direct
	f.found[found.String()] = found
}
