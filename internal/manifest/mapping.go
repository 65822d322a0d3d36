package manifest

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// entry is one key of a mapping. Its value may be an alias.
type entry struct {
	name       string
	key, value *yaml.Node
	inFlow     bool
}

type entries []entry

// readEntries applies merge keys and lets the last of two equal keys win. As in kubectl, and against the YAML
// specification, a merge also overrides the keys above it. Faulty entries are left out; the first is the error.
func (s *source) readEntries(mapping *yaml.Node) (entries, *Error) {
	reader := entryReader{source: s, entries: make(entries, 0, len(mapping.Content)/2)}
	reader.addAll(mapping)
	return reader.entries, reader.err
}

// searchLimit is the size up to which searching a mapping's keys beats indexing them.
const searchLimit = 32

type entryReader struct {
	source  *source
	entries entries
	index   map[string]int
	err     *Error
}

func (r *entryReader) addAll(mapping *yaml.Node) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		if key.Tag == "!!merge" && key.Value == "<<" {
			r.merge(value)
		} else if name, err := keyText(target(key)); err != nil {
			r.fail(key, err.Error())
		} else {
			r.add(entry{name: name, key: key, value: value, inFlow: mapping.Style&yaml.FlowStyle != 0})
		}
	}
}

func (r *entryReader) merge(value *yaml.Node) {
	mappings := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		mappings = value.Content
	}
	for _, mapping := range slices.Backward(mappings) {
		if target(mapping).Kind == yaml.MappingNode {
			r.addAll(target(mapping))
		} else {
			r.fail(mapping, "the merge key << takes a mapping or a sequence of mappings")
		}
	}
}

func (r *entryReader) add(added entry) {
	at := slices.IndexFunc(r.entries[:min(len(r.entries), searchLimit)], func(e entry) bool { return e.name == added.name })
	if indexed, ok := r.index[added.name]; ok {
		at = indexed
	}
	if at >= 0 {
		r.entries[at] = added
		return
	}
	if len(r.entries) >= searchLimit {
		if r.index == nil {
			r.index = map[string]int{}
		}
		r.index[added.name] = len(r.entries)
	}
	r.entries = append(r.entries, added)
}

func (r *entryReader) fail(node *yaml.Node, cause string) {
	if r.err == nil {
		r.err = r.source.errorAt(node, cause)
	}
}

func (all entries) find(name string) (entry, bool) {
	for _, e := range all {
		if e.name == name {
			return e, true
		}
	}
	return entry{}, false
}

// text returns the value of a key when it is a string.
func (all entries) text(name string) string {
	e, ok := all.find(name)
	if !ok || target(e.value).Kind != yaml.ScalarNode {
		return ""
	}
	value, _ := resolve(target(e.value))
	text, _ := value.(string)
	return text
}

// target follows an alias.
func target(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}
