package manifest

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"
)

// builder makes an object's value and places in one walk over its nodes.
type builder struct {
	source *source
	texts  textIndex
	// terms holds one term for each distinct string of the file.
	terms  map[string]*ast.Term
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
	value, err := b.mapping(fields, root)
	if err != nil {
		return nil, err
	}
	b.places[0].descendants = int32(len(b.places) - 1)
	for _, inherited := range [][2]string{{"apiVersion", t.apiVersion}, {"kind", t.kind}} {
		if key, text := inherited[0], inherited[1]; text != "" && fields.text(key) == "" {
			value.Insert(b.term(key), b.term(text))
		}
	}
	if root == secretRoot && node.Style&yaml.FlowStyle != 0 {
		// Any of its lines may also hold the data.
		for i := range b.places {
			b.places[i].excerpt = 0
		}
	}
	object := &Object{APIVersion: t.apiVersion, Kind: t.kind, Value: value, places: slices.Clone(b.places), texts: b.texts.table}
	object.Name = object.stringAt(Path{{Key: "metadata"}, {Key: "name"}})
	object.Namespace = object.stringAt(Path{{Key: "metadata"}, {Key: "namespace"}})
	return object, nil
}

func (b *builder) mapping(fields entries, within region) (ast.Object, *Error) {
	pairs := make([][2]*ast.Term, 0, len(fields))
	for _, field := range fields {
		switch inner := within.field(field.name); inner {
		case dropped:
			if field.name == schemaKey {
				b.droppedSchemas = append(b.droppedSchemas, field)
			}
		case emptied:
			pairs = append(pairs, ast.Item(b.term(field.name), b.term("")))
		default:
			shown := field.value
			if target(shown).Kind != yaml.ScalarNode || isEmpty(shown) {
				shown = field.key
			}
			value, err := b.value(b.texts.add(field.name), shown, field.value, inner)
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, ast.Item(b.term(field.name), value))
		}
	}
	return ast.NewObject(pairs...), nil
}

// value builds node, and places it at shown.
func (b *builder) value(key int32, shown, node *yaml.Node, within region) (*ast.Term, *Error) {
	at := len(b.places)
	b.addPlace(key, shown, shown)
	if within == secretData {
		b.places[at].excerpt = 0
	}
	term, err := b.content(target(node), within)
	b.places[at].descendants = int32(len(b.places) - at - 1)
	return term, err
}

func (b *builder) content(node *yaml.Node, within region) (*ast.Term, *Error) {
	switch {
	case node.Kind == yaml.MappingNode:
		fields, err := b.source.readEntries(node)
		if err != nil {
			return nil, err
		}
		value, err := b.mapping(fields, within)
		return ast.NewTerm(value), err
	case node.Kind == yaml.SequenceNode:
		items := make([]*ast.Term, len(node.Content))
		for i, item := range node.Content {
			var err *Error
			if items[i], err = b.value(noKey, item, item, within.item()); err != nil {
				return nil, err
			}
		}
		return ast.ArrayTerm(items...), nil
	case isString(node):
		return b.term(node.Value), nil
	}
	value, err := scalarValue(node)
	if err != nil {
		return nil, b.source.errorAt(node, err.Error())
	}
	return ast.NewTerm(value), nil
}

func (b *builder) term(text string) *ast.Term {
	term, ok := b.terms[text]
	if !ok {
		term = ast.StringTerm(text)
		b.terms[text] = term
	}
	return term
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
		added.excerpt = b.texts.add(s.text[bounds.start:bounds.end])
	}
	b.places = append(b.places, added)
}
