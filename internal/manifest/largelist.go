package manifest

import (
	"bytes"

	"go.yaml.in/yaml/v3"
)

// A cluster is usually dumped as one List, whose nodes would take many times the size of its text. So a large List is
// parsed without its items, and then one item at a time. Where that fails, it is parsed whole, to give the true result.

// largeList is the size in bytes from which that pays.
const largeList = 256 << 10

// loadYAMLByItem reports false, having added nothing, unless doc is a list whose items stand alone.
func (l *loader) loadYAMLByItem(doc document) bool {
	all, items := findItems(doc)
	if len(items) == 0 {
		return false
	}
	head := newSource(doc, []cut{all}, true)
	root := l.common.parse(head)
	if root == nil || root.Kind != yaml.MappingNode {
		return false
	}
	t, field, isList := listOf(head, root)
	if !isList || !head.wereDropped([]cut{all}, []entry{field}) {
		return false
	}
	parsed, aliased := l.parsed, l.aliased
	l.list = &t
	defer func() { l.list = nil }()
	for _, item := range items {
		// An anchor may be one that another item defines again.
		if l.loadBlock(item) != nil || l.aliased != aliased {
			l.parsed, l.aliased = parsed, aliased
			return false
		}
	}
	return true
}

// listOf returns the type of a mapping and the entry of its items, if it is a list.
func listOf(s *source, mapping *yaml.Node) (objectType, entry, bool) {
	fields, err := s.readEntries(mapping)
	t := typeOf(fields, objectType{})
	items, hasItems := fields.find("items")
	return t, items, err == nil && hasItems && t.isList(fields)
}

// findItems returns the lines that look like the sequence under a top-level "items", as a whole and item by item.
func findItems(doc document) (all cut, items []document) {
	if all.key = findLine(doc.text, "items:"); all.key < 0 {
		return all, nil
	}
	all.start = min(lineEnd(doc.text, all.key)+1, len(doc.text))
	all.end = all.start
	firstLine, indent := doc.line+bytes.Count(doc.text[:all.start], []byte("\n")), leadingSpaces(doc.text[all.start:])
	for line := range bytes.Lines(doc.text[all.start:]) {
		spaces := leadingSpaces(line)
		rest := bytes.TrimRight(line[spaces:], "\r\n")
		if spaces == indent && bytes.HasPrefix(rest, []byte("- ")) {
			items = append(items, document{line: firstLine + all.lines, offset: doc.offset + all.end})
		} else if len(items) == 0 || spaces <= indent && len(rest) > 0 && rest[0] != '#' {
			break
		}
		all.end, all.lines = all.end+len(line), all.lines+1
		last := &items[len(items)-1]
		last.text = doc.text[last.offset-doc.offset : all.end]
	}
	return all, items
}

// loadJSONByItem is loadYAMLByItem for the checked JSON value at an offset.
func (l *loader) loadJSONByItem(at int) bool {
	walker := jsonWalker{source: l.source, at: at, skipsItems: true}
	root := walker.next()
	if root.Kind != yaml.MappingNode || walker.skipped == nil {
		return false
	}
	t, field, isList := listOf(l.source, root)
	if !isList || field.value != walker.skipped || l.measure(root, 0) != nil {
		return false
	}
	parsed := l.parsed
	for _, start := range walker.itemStarts {
		const depth = 2
		if item := jsonNodes(l.source, start); l.measure(item, depth) != nil || l.collect(item, t) != nil {
			l.parsed = parsed
			return false
		}
	}
	return true
}

// skipItems passes the array that starts here, and notes where each of its objects starts. It returns an array with no
// content, or nil if an item is no object.
func (w *jsonWalker) skipItems() *yaml.Node {
	var starts []int
	for at, depth := w.at+1, 0; ; at++ {
		switch c := w.text[at]; {
		case depth == 0 && c == ']':
			w.at, w.itemStarts, w.skipped = at+1, starts, &yaml.Node{Kind: yaml.SequenceNode}
			return w.skipped
		case depth == 0 && c == '{':
			starts, depth = append(starts, at), 1
		case depth == 0 && c != ',' && !isSpace(c):
			return nil
		case c == '"':
			at = quotedEnd(w.text, at) - 1
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
}
