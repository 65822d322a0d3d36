// Package unread finds the keys of Helm values that no template reads, and the booleans that templates of RBAC read.
//
// It walks every branch of every template with shapes in place of data. A shape is a part of .Values, a dict or list
// that a template has built, or a known string. Each field that is taken from a part of .Values is recorded in a tree
// of reads. Where a value goes somewhere that cannot be followed (toYaml, a computed key, an unknown function), all of
// it counts as read. So the reads are over-approximated: an unread key may be missed, but none is invented.
package unread

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
	"github.com/rbaclint/rbaclint/internal/suggest"
)

// Layer is one values file or one flag.
type Layer struct {
	// Source is the flag with its argument, or the file.
	Source    string
	IsFile    bool
	Values    chartdata.Values
	Documents []yamldoc.Document
	// Locate is set for values that are written inside another object.
	Locate func(manifest.Path) manifest.Location
}

// Value is a key that the user gave and that no template reads.
type Value struct {
	// Nearest is the key that was probably meant, or "".
	Key, Nearest string
	// Source is the Layer's.
	Source string
	// Location is the line of the values file or, for a flag, of the nearest key in the chart's values.yaml.
	Location manifest.Location
}

type values = chartdata.Values

// reader is a chart and the keys that it reads.
type reader struct {
	*chartdata.Chart
	top   *scope
	reads *reads
	// spelt is set if the chart computes its keys. It has all text that a key could come from.
	spelt string
}

func newReader(c *chartdata.Chart, layers []Layer) reader {
	a := newAnalysis(newProgram(c, layers))
	a.reads.whole = a.opaque
	a.reads.child("tags").whole = true
	for _, s := range a.top.all() {
		for _, keys := range slices.Concat(s.switches, s.imports, [][]string{s.key("global")}) {
			a.reads.child(keys...).whole = true
		}
		for _, file := range s.chart.Templates {
			a.file(s, file.Name)
		}
		// A dependency of a subchart may be absent, and Helm lets that pass.
		for _, entry := range s.chart.Metadata.Dependencies {
			for _, keys := range s.switchesOf(entry) {
				a.reads.child(keys...)
			}
		}
	}
	r := reader{Chart: c, top: a.top, reads: a.reads}
	if a.computesKeys {
		r.spelt = allText(c, layers)
	}
	return r
}

// allText joins the chart's files and the user's values, less the user's keys.
func allText(c *chartdata.Chart, layers []Layer) string {
	var text strings.Builder
	for _, file := range c.Files {
		text.Write(file.Data)
	}
	var add func(value any)
	add = func(value any) {
		if table, ok := value.(values); ok {
			for _, child := range table {
				add(child)
			}
		} else {
			fmt.Fprintln(&text, value)
		}
	}
	for _, l := range layers {
		add(l.Values)
	}
	return text.String()
}

// mayCompute reports whether a chart that computes its keys could mean this one: it could, unless the key is a typo
// for one that it reads, and is spelt that way nowhere.
func (r reader) mayCompute(keys []string) bool {
	if r.spelt == "" {
		return false
	}
	nearest := r.nearest(keys)
	for i, key := range keys {
		if len(nearest) == len(keys) && key != nearest[i] && !strings.Contains(r.spelt, key) {
			return false
		}
	}
	return true
}

// Find returns the keys of layers that none of charts reads, by the path of the chart that comes nearest.
func Find(charts []*chartdata.Chart, base, layers []Layer) map[string][]Value {
	readers := make([]reader, len(charts))
	for i, c := range charts {
		readers[i] = newReader(c, slices.Concat(base, layers))
	}
	unread := map[string][]Value{}
	for _, l := range layers {
		for _, keys := range l.unreadKeys(readers, nil) {
			if slices.ContainsFunc(readers, func(r reader) bool { return r.mayCompute(keys) }) {
				continue
			}
			best, nearest := readers[0], []string(nil)
			for _, r := range readers {
				if found := r.nearest(keys); nearest == nil && found != nil {
					best, nearest = r, found
				}
			}
			// A subchart's values may be meant for another version of it, so only a typo is worth a word.
			if nearest == nil && slices.ContainsFunc(readers, func(r reader) bool { return r.subchartOf(keys) != r.top }) {
				continue
			}
			unread[best.Path] = append(unread[best.Path], l.report(best, keys, nearest))
		}
	}
	return unread
}

// unreadKeys returns the highest keys below prefix of which nothing is read.
func (l Layer) unreadKeys(readers []reader, prefix []string) (unread [][]string) {
	table, _ := chartdata.ValueAt(l.Values, prefix).(values)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		keys := append(slices.Clone(prefix), key)
		switch {
		case slices.ContainsFunc(readers, func(r reader) bool { return r.reads.covers(keys) }):
			unread = append(unread, l.unreadKeys(readers, keys)...)
		case l.holdsAnchor(keys):
		case slices.ContainsFunc(readers, func(r reader) bool { return r.repeatsDefault(keys, table[key]) }):
		default:
			// Of a lone chain of keys, the user knows the full name.
			for below, _ := table[key].(values); len(below) == 1; below, _ = chartdata.ValueAt(l.Values, keys).(values) {
				keys = slices.AppendSeq(keys, maps.Keys(below))
			}
			unread = append(unread, keys)
		}
	}
	return unread
}

// covers reports whether a key is read, or something below it. All keys of a value count that is only tested.
func (r *reads) covers(keys []string) bool {
	for _, key := range keys {
		if r.whole || len(r.children) == 0 {
			return true
		}
		if r = r.children[key]; r == nil {
			return false
		}
	}
	return true
}

func (l Layer) holdsAnchor(keys []string) bool {
	var anchored func(*yaml.Node) bool
	anchored = func(node *yaml.Node) bool { return node.Anchor != "" || slices.ContainsFunc(node.Content, anchored) }
	return slices.ContainsFunc(l.Documents, func(d yamldoc.Document) bool {
		_, value, depth := d.Find(yamldoc.Keys(keys...))
		return depth == len(keys) && anchored(value)
	})
}

// repeatsDefault is true of a copy of values.yaml, whose dead keys are not the user's doing.
func (r reader) repeatsDefault(keys []string, value any) bool {
	return slices.ContainsFunc([]*scope{r.top, r.subchartOf(keys)}, func(s *scope) bool {
		own := keys[len(s.prefix):]
		table, _ := chartdata.ValueAt(s.chart.Values, own[:len(own)-1]).(values)
		standard, declared := table[own[len(own)-1]]
		return declared && reflect.DeepEqual(standard, value)
	})
}

// subchartOf returns the innermost chart that a key belongs to.
func (r reader) subchartOf(keys []string) *scope {
	for _, s := range r.top.all() {
		if len(s.prefix) < len(keys) && slices.Equal(s.prefix, keys[:len(s.prefix)]) {
			return s
		}
	}
	return r.top
}

// nearest corrects the misspelt parts of a key or, failing that, finds the one place where it belongs.
func (r reader) nearest(keys []string) []string {
	var corrected []string
	for node := r.reads; len(corrected) < len(keys); {
		if node.whole || len(node.children) == 0 {
			return append(corrected, keys[len(corrected):]...)
		}
		key := keys[len(corrected)]
		if node.children[key] == nil {
			var found bool
			if key, found = suggest.Nearest(key, slices.Collect(maps.Keys(node.children))); !found {
				if places := r.reads.endingIn(keys, nil); len(places) == 1 {
					return places[0]
				}
				return nil
			}
		}
		corrected, node = append(corrected, key), node.children[key]
	}
	return corrected
}

func (r *reads) endingIn(suffix, keys []string) (found [][]string) {
	if len(keys) > len(suffix) && slices.Equal(keys[len(keys)-len(suffix):], suffix) {
		found = append(found, keys)
	}
	for key, child := range r.children {
		if key != anyKey {
			found = append(found, child.endingIn(suffix, append(slices.Clone(keys), key))...)
		}
	}
	return found
}
