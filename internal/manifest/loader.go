package manifest

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// loader reads one file.
type loader struct {
	builder
	file   string
	parsed Parsed
	// aliased counts the values that aliases have added so far.
	aliased int
	common  commonParser
	// fullParser turns every fast path off, and largeList is the size from which a list is read item by item.
	fullParser bool
	largeList  int
	// list is the type of the list whose items are being read one by one.
	list *objectType
	// onObject, when set, sees each object's node, and the root of its document.
	onObject func(object *Object, node, root *yaml.Node)
	root     *yaml.Node
}

func newLoader(file string) *loader {
	return &loader{file: file, largeList: largeList, builder: builder{values: newSharedValues()}}
}

func (l *loader) load(data []byte) (Parsed, error) {
	if len(data) > MaxFileSize {
		return Parsed{}, tooLarge(l.file)
	}
	text, err := decode(data)
	if err == nil {
		err = l.loadText(text)
	}
	if err != nil {
		err.File = l.file
		return Parsed{}, err
	}
	return l.parsed, nil
}

func (l *loader) loadText(text []byte) *Error {
	for doc := range documents(withoutHelmOutput(withLineFeeds(text))) {
		if err := l.loadDocument(doc); err != nil {
			return withHint(err, doc)
		}
	}
	return nil
}

func (l *loader) loadDocument(doc document) *Error {
	start := doc.content()
	if start == len(doc.text) {
		return nil
	}
	if first := doc.text[start]; first == '{' || first == '[' {
		return l.loadFlow(doc, start)
	}
	if l.isLarge(len(doc.text)) && l.loadYAMLByItem(doc) {
		return nil
	}
	return l.loadBlock(doc)
}

func (l *loader) isLarge(size int) bool {
	return size >= l.largeList && !l.fullParser && l.onObject == nil
}

func (l *loader) loadBlock(doc document) *Error {
	if !l.fullParser && l.loadWithoutSchemas(doc) {
		return nil
	}
	return l.loadYAML(newSource(doc, nil, true))
}

// loadFlow tries JSON first, since not all of it is YAML 1.1.
func (l *loader) loadFlow(doc document, start int) *Error {
	l.source = newSource(doc, nil, false)
	starts, jsonErr := splitJSON(l.source, start)
	if jsonErr == nil {
		for _, at := range starts {
			if len(starts) == 1 && l.isLarge(len(doc.text)) && l.loadJSONByItem(at) {
				continue
			}
			if err := l.loadRoot(jsonNodes(l.source, at)); err != nil {
				return err
			}
		}
		return nil
	}
	err := l.loadYAML(newSource(doc, nil, true))
	if err != nil && looksLikeJSON(doc.text[start:]) {
		return jsonErr
	}
	return err
}

// loadWithoutSchemas is the fast path for CRDs. It reports false, having added nothing, unless the parse proves that each cut
// was a schema that would have been dropped.
func (l *loader) loadWithoutSchemas(doc document) bool {
	cuts := findSchemas(doc.text)
	if len(cuts) == 0 {
		return false
	}
	parsed, aliased := l.parsed, l.aliased
	l.droppedSchemas = nil
	// An alias could carry a schema to a place where it is kept.
	if l.loadYAML(newSource(doc, cuts, true)) == nil && l.aliased == aliased && l.source.wereDropped(cuts, l.droppedSchemas) {
		return true
	}
	l.parsed, l.aliased = parsed, aliased
	return false
}

func (l *loader) loadYAML(s *source) *Error {
	l.source = s
	// Those who ask for the nodes keep them.
	if !l.fullParser && l.onObject == nil {
		if root := l.common.parse(s); root != nil {
			return l.loadRoot(root)
		}
	}
	decoder := yaml.NewDecoder(strings.NewReader(s.text))
	for {
		var root yaml.Node
		if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return s.syntaxError(err)
		}
		if err := l.loadRoot(root.Content[0]); err != nil {
			return err
		}
	}
}

// measure holds a node at some depth to the limits.
func (l *loader) measure(node *yaml.Node, depth int) *Error {
	limits := limiter{source: l.source, aliased: l.aliased}
	_, err := limits.measure(node, depth)
	l.aliased = limits.aliased
	return err
}

func (l *loader) loadRoot(root *yaml.Node) *Error {
	if l.list != nil {
		if err := l.measure(root, 1); err != nil {
			return err
		}
		return l.collectItems(root, *l.list)
	}
	if err := l.measure(root, 0); err != nil {
		return err
	}
	l.root = root
	if root.Kind != yaml.SequenceNode {
		return l.collect(root, objectType{})
	}
	before := l.parsed
	if err := l.collectItems(root, objectType{}); err != nil {
		return err
	}
	if len(l.parsed.Objects) == len(before.Objects) {
		// A sequence of other things, such as a JSON patch, is one document.
		l.parsed.Skipped = min(l.parsed.Skipped, before.Skipped+1)
	}
	return nil
}

// collect adds the object that node is, or those that it lists.
func (l *loader) collect(node *yaml.Node, list objectType) *Error {
	if isNull(node) || node.Kind != yaml.ScalarNode && len(node.Content) == 0 {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		l.parsed.Skipped++
		return nil
	}
	fields, err := l.source.readEntries(node)
	t := typeOf(fields, list)
	switch isList := t.isList(fields); {
	case !isList && !t.isObject(fields):
		l.parsed.Skipped++
		return l.checkTypeIsText(fields)
	case err != nil:
		return err
	case isList:
		return l.collectList(fields, t)
	}
	object, err := l.object(node, fields, t)
	if err != nil {
		return err
	}
	object.File = l.file
	l.parsed.Objects = append(l.parsed.Objects, object)
	if l.onObject != nil {
		l.onObject(object, node, l.root)
	}
	return nil
}

// checkTypeIsText keeps "kind: {{ .Values.kind }}", which is well-formed YAML, from being skipped as something else.
func (l *loader) checkTypeIsText(fields entries) *Error {
	_, hasVersion := fields.find("apiVersion")
	kind, hasKind := fields.find("kind")
	if !hasVersion || !hasKind || kind.value.Kind != yaml.MappingNode {
		return nil
	}
	_, err := l.source.readEntries(kind.value)
	return err
}

func (l *loader) collectList(fields entries, t objectType) *Error {
	items, ok := fields.find("items")
	if !ok || isNull(target(items.value)) {
		return nil
	}
	if target(items.value).Kind != yaml.SequenceNode {
		return l.source.errorAt(items.key, "the items of a list must be a sequence")
	}
	return l.collectItems(target(items.value), t)
}

func (l *loader) collectItems(sequence *yaml.Node, list objectType) *Error {
	for _, item := range sequence.Content {
		if err := l.collect(target(item), list); err != nil {
			return err
		}
	}
	return nil
}
