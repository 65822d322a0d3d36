package helm

import (
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
	"github.com/rbaclint/rbaclint/internal/suggest"
)

// reader is a chart and the keys that it reads.
type reader struct {
	*loaded
	top   *scope
	reads *reads
	// spelt is set if the chart computes its keys. It has all text that a key could come from.
	spelt string
}

func (c *loaded) reader(layers []*layer) reader {
	a := newAnalysis(c.program(layers))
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
	r := reader{loaded: c, top: a.top, reads: a.reads}
	if a.computesKeys {
		r.spelt = c.allText(layers)
	}
	return r
}

// allText joins the chart's files and the user's values, less the user's keys.
func (c *loaded) allText(layers []*layer) string {
	var text strings.Builder
	for _, file := range c.files {
		text.Write(file.data)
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
		add(l.values)
	}
	return text.String()
}

// mayCompute reports whether a chart that computes its keys could mean this one: it could, unless the key is a slip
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

// findUnread returns the keys of layers that none of charts reads, by the path of the chart that comes nearest.
func findUnread(charts []*loaded, base, layers []*layer) map[string][]UnreadValue {
	readers := make([]reader, len(charts))
	for i, c := range charts {
		readers[i] = c.reader(slices.Concat(base, layers))
	}
	unread := map[string][]UnreadValue{}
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
			// A subchart's values may be meant for another version of it, so only a slip is worth a word.
			if nearest == nil && slices.ContainsFunc(readers, func(r reader) bool { return r.subchartOf(keys) != r.top }) {
				continue
			}
			unread[best.path] = append(unread[best.path], l.report(best, keys, nearest))
		}
	}
	return unread
}

// unreadKeys returns the highest keys below prefix of which nothing is read.
func (l *layer) unreadKeys(readers []reader, prefix []string) (unread [][]string) {
	table, _ := valueAt(l.values, prefix).(values)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		keys := append(slices.Clone(prefix), key)
		switch {
		case slices.ContainsFunc(readers, func(r reader) bool { return r.reads.covers(keys) }):
			unread = append(unread, l.unreadKeys(readers, keys)...)
		case l.holdsAnchor(keys):
		case slices.ContainsFunc(readers, func(r reader) bool { return r.repeatsDefault(keys, table[key]) }):
		default:
			// Of a lone chain of keys, the user knows the full name.
			for below, _ := table[key].(values); len(below) == 1; below, _ = valueAt(l.values, keys).(values) {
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

func (l *layer) holdsAnchor(keys []string) bool {
	var anchored func(*yaml.Node) bool
	anchored = func(node *yaml.Node) bool { return node.Anchor != "" || slices.ContainsFunc(node.Content, anchored) }
	return slices.ContainsFunc(l.documents, func(d yamldoc.Document) bool {
		_, value, depth := d.Find(yamldoc.Keys(keys...))
		return depth == len(keys) && anchored(value)
	})
}

// repeatsDefault is true of a copy of values.yaml, whose dead keys are not the user's doing.
func (r reader) repeatsDefault(keys []string, value any) bool {
	return slices.ContainsFunc([]*scope{r.top, r.subchartOf(keys)}, func(s *scope) bool {
		own := keys[len(s.prefix):]
		table, _ := valueAt(s.chart.Values, own[:len(own)-1]).(values)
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

// nearest mends the misspelt parts of a key or, failing that, finds the one place where it belongs.
func (r reader) nearest(keys []string) []string {
	var mended []string
	for node := r.reads; len(mended) < len(keys); {
		if node.whole || len(node.children) == 0 {
			return append(mended, keys[len(mended):]...)
		}
		key := keys[len(mended)]
		if node.children[key] == nil {
			var found bool
			if key, found = suggest.Nearest(key, slices.Collect(maps.Keys(node.children))); !found {
				if places := r.reads.endingIn(keys, nil); len(places) == 1 {
					return places[0]
				}
				return nil
			}
		}
		mended, node = append(mended, key), node.children[key]
	}
	return mended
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

func (l *layer) report(r reader, keys, nearest []string) UnreadValue {
	unread := UnreadValue{Key: dotted(keys), Nearest: dotted(nearest), Source: l.String()}
	if l.flag == fileFlag {
		unread.Source, unread.Location = l.argument, manifest.Location{File: l.argument}
		if location, depth := deepest(l.documents, keys); depth > 0 {
			unread.Location = location
		}
		return unread
	}
	if nearest != nil {
		keys = nearest
	}
	unread.Location = r.locateDefault(keys)
	return unread
}

// locateDefault finds a key, or the most of it, in the chart's values.yaml or in that of the subchart that owns it.
func (r reader) locateDefault(keys []string) manifest.Location {
	best, most := manifest.Location{File: filepath.Join(r.path, MetadataFile)}, -1
	for _, s := range []*scope{r.top, r.subchartOf(keys)} {
		file := r.files[rawFile(s.chart, "values.yaml")]
		if file == nil {
			continue
		}
		documents, _ := yamldoc.Parse(file.name, file.data) // Helm has accepted it; at worst there is no line.
		if location, depth := deepest(documents, keys[len(s.prefix):]); depth > 0 && len(s.prefix)+depth > most {
			best, most = location, len(s.prefix)+depth
		} else if most < 0 {
			best, most = manifest.Location{File: file.name}, 0
		}
	}
	return best
}

func deepest(documents []yamldoc.Document, keys []string) (location manifest.Location, most int) {
	for _, document := range documents {
		if _, _, depth := document.Find(yamldoc.Keys(keys...)); depth >= most {
			location, most = document.Locate(yamldoc.Keys(keys...)), depth
		}
	}
	return location, most
}
