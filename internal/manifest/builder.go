package manifest

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"
)

// builder makes an object's value and places in one walk over its nodes.
type builder struct {
	source *source
	values sharedValues
	// parts has the keys and values of the collections that are being built.
	parts  []shared
	places []place
	// droppedSchemas are what the fast path checks its cuts against.
	droppedSchemas []entry
}

func (b *builder) object(node *yaml.Node, fields entries, t objectType) (*Object, *Error) {
	b.places = b.places[:0]
	if kind, ok := fields.find("kind"); ok && !isEmpty(kind.value) {
		b.addPlace(noKey, kind.key, kind.value)
	} else {
		b.addPlace(noKey, node, node)
	}
	root := rootRegion(t)
	b.parts = b.parts[:0]
	if err := b.addFields(fields, root); err != nil {
		return nil, err
	}
	value := newObject(b.parts)
	b.places[0].descendants = int32(len(b.places) - 1)
	for _, inherited := range [][2]string{{"apiVersion", t.apiVersion}, {"kind", t.kind}} {
		if key, text := inherited[0], inherited[1]; text != "" && fields.text(key) == "" {
			value.Insert(b.values.text(key).term, b.values.text(text).term)
		}
	}
	if root == secretRoot && node.Style&yaml.FlowStyle != 0 {
		// Any of its lines may also hold the data.
		for i := range b.places {
			b.places[i].excerpt = 0
		}
	}
	object := &Object{Value: value, places: slices.Clone(b.places), texts: b.values.texts.table}
	// The strings of t may be slices of the source, which must not be kept.
	object.APIVersion, object.Kind = object.stringAt(Path{{Key: "apiVersion"}}), object.stringAt(Path{{Key: "kind"}})
	object.Name = object.stringAt(Path{{Key: "metadata"}, {Key: "name"}})
	object.Namespace = object.stringAt(Path{{Key: "metadata"}, {Key: "namespace"}})
	return object, nil
}

// addFields adds a mapping's keys and values to parts.
func (b *builder) addFields(fields entries, within region) *Error {
	for _, field := range fields {
		switch inner := within.field(field.name); inner {
		case dropped:
			if field.name == schemaKey {
				b.droppedSchemas = append(b.droppedSchemas, field)
			}
		case emptied:
			b.parts = append(b.parts, b.values.text(field.name), b.values.text(""))
		default:
			shown := field.value
			if target(shown).Kind != yaml.ScalarNode || isEmpty(shown) {
				shown = field.key
			}
			key := b.values.text(field.name)
			b.parts = append(b.parts, key)
			if err := b.addValue(key.id, shown, field.value, inner); err != nil {
				return err
			}
		}
	}
	return nil
}

// addValue adds node to parts, and places it at shown.
func (b *builder) addValue(key int32, shown, node *yaml.Node, within region) *Error {
	at, firstPart := len(b.places), len(b.parts)
	b.addPlace(key, shown, shown)
	if within == secretData {
		b.places[at].excerpt = 0
	}
	value, err := b.content(target(node), within)
	b.places[at].descendants = int32(len(b.places) - at - 1)
	b.parts = append(b.parts[:firstPart], value)
	return err
}

func (b *builder) content(node *yaml.Node, within region) (shared, *Error) {
	firstPart := len(b.parts)
	switch {
	case node.Kind == yaml.MappingNode:
		fields, err := b.source.readEntries(node)
		if err == nil {
			err = b.addFields(fields, within)
		}
		if err != nil {
			return shared{}, err
		}
		return b.values.object(b.parts[firstPart:]), nil
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			if err := b.addValue(noKey, item, item, within.item()); err != nil {
				return shared{}, err
			}
		}
		return b.values.array(b.parts[firstPart:]), nil
	case isString(node):
		return b.values.text(node.Value), nil
	}
	value, err := scalarValue(node)
	if err != nil {
		return shared{}, b.source.errorAt(node, err.Error())
	}
	if text, isText := value.(ast.String); isText {
		return b.values.text(string(text)), nil
	}
	return b.values.scalar(value), nil
}

// addPlace records the text from the start of first to the end of last.
func (b *builder) addPlace(key int32, first, last *yaml.Node) {
	s := b.source
	start := s.start(first)
	lastStart := start
	if last != first {
		lastStart = s.start(last)
	}
	end := s.end(last, lastStart)
	line, endLine := s.lineAt(start, first.Line-1), s.lineAt(end, last.Line-1)
	added := place{
		key:  key,
		line: s.lines[line].number, column: int32(s.column(line, start)) + 1,
		endLine: s.lines[endLine].number, endColumn: int32(s.column(endLine, end)) + 1,
	}
	if bounds := s.lines[line]; bounds.end-bounds.start <= maxExcerpt {
		added.excerpt = b.values.texts.add(s.text[bounds.start:bounds.end])
	}
	b.places = append(b.places, added)
}
