package manifest

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxCommonDepth keeps the recursion small. Deeper documents go to the full parser.
const maxCommonDepth = 100

// commonParser reads the YAML that most manifests are written in, several times faster than the full parser: block
// collections, literal blocks, and scalars and flow collections on one line. It gives the nodes that the full parser
// would. For anything else, a fault included, its methods return nil, and the full parser reads the document.
//
// Its nodes are valid until the next parse, and their values are slices of the source.
type commonParser struct {
	*source
	data []byte
	// line is an index into the source's lines, and at is an offset in its text.
	line, at, depth int

	nodes []yaml.Node
	// open has the children of the collections that are being read, and closed those of the finished ones.
	open, closed []*yaml.Node
}

func (p *commonParser) parse(s *source) *yaml.Node {
	*p = commonParser{source: s, data: append(p.data[:0], s.text...), line: -1, nodes: p.nodes[:0], open: p.open[:0], closed: p.closed[:0]}
	if bytes.IndexByte(p.data, '\t') >= 0 || !isOrdinaryText(p.data) {
		return nil
	}
	if p.nextLine(); p.atEnd() {
		return nil
	}
	root := p.block(-1)
	if root == nil || root.Kind == yaml.ScalarNode || !p.atEnd() {
		return nil
	}
	return root
}

func (p *commonParser) atEnd() bool { return p.line >= len(p.lines) }

// rest is what is left of the line.
func (p *commonParser) rest() []byte { return p.data[p.at:p.lines[p.line].end] }

// indent is the column, from 0, or -1 at the end of the text. Only spaces and dashes stand before it.
func (p *commonParser) indent() int {
	if p.atEnd() {
		return -1
	}
	return p.at - int(p.lines[p.line].start)
}

func (p *commonParser) skipSpaces() { p.at += leadingSpaces(p.rest()) }

// nextLine moves to the first character of the next line that is neither blank nor a comment.
func (p *commonParser) nextLine() {
	for p.line++; !p.atEnd(); p.line++ {
		p.at = int(p.lines[p.line].start)
		if !p.atLineEnd() {
			return
		}
	}
}

// atLineEnd skips spaces, and reports whether at most a comment is left.
func (p *commonParser) atLineEnd() bool {
	p.skipSpaces()
	rest := p.rest()
	return len(rest) == 0 || rest[0] == '#' && (p.indent() == 0 || p.data[p.at-1] == ' ')
}

func (p *commonParser) atDash() bool {
	rest := p.rest()
	return rest[0] == '-' && (len(rest) == 1 || rest[1] == ' ')
}

// node makes a node that starts here.
func (p *commonParser) node(kind yaml.Kind, style yaml.Style) *yaml.Node {
	if len(p.nodes) == cap(p.nodes) {
		p.nodes = make([]yaml.Node, 0, max(64, 2*cap(p.nodes))) // The old ones must not move.
	}
	p.nodes = append(p.nodes, yaml.Node{Kind: kind, Style: style, Line: p.line + 1, Column: p.column(p.line, p.at) + 1})
	return &p.nodes[len(p.nodes)-1]
}

// collection reads a collection's children with read, which adds them to open and reports whether all went well.
func (p *commonParser) collection(kind yaml.Kind, style yaml.Style, read func() bool) *yaml.Node {
	node, first := p.node(kind, style), len(p.open)
	if p.depth++; p.depth > maxCommonDepth || !read() {
		return nil
	}
	p.depth--
	start := len(p.closed)
	p.closed = append(p.closed, p.open[first:]...)
	node.Content, p.open = slices.Clip(p.closed[start:]), p.open[:first]
	return node
}

func (p *commonParser) add(child *yaml.Node) bool {
	p.open = append(p.open, child)
	return child != nil
}

// block reads the value that starts here, inside a collection of the indentation parent, and moves to the next line.
func (p *commonParser) block(parent int) *yaml.Node {
	switch {
	case p.atDash():
		return p.sequence()
	case keyWidth(p.rest()) > 0:
		return p.mapping()
	}
	return p.inline(parent)
}

func (p *commonParser) sequence() *yaml.Node {
	indent := p.indent()
	return p.collection(yaml.SequenceNode, 0, func() bool {
		for p.indent() == indent && p.atDash() {
			if p.at++; p.atLineEnd() || !p.add(p.block(indent)) {
				return false
			}
		}
		return p.indent() <= indent
	})
}

func (p *commonParser) mapping() *yaml.Node {
	indent := p.indent()
	return p.collection(yaml.MappingNode, 0, func() bool {
		for p.indent() == indent {
			if !p.add(p.key()) || !p.add(p.valueOfKey(indent)) {
				return false
			}
		}
		return p.indent() < indent
	})
}

func (p *commonParser) key() *yaml.Node {
	rest := p.rest()
	width, end := keyWidth(rest), p.at
	if width == 0 || bytes.HasPrefix(rest, []byte("---")) || bytes.HasPrefix(rest, []byte("...")) {
		return nil
	}
	key := p.scalar(width - len(":"))
	if p.at = end + width; key == nil || key.Value == "<<" {
		return nil
	}
	return key
}

func (p *commonParser) valueOfKey(indent int) *yaml.Node {
	if !p.atLineEnd() {
		return p.inline(indent)
	}
	line, at := p.line, p.at
	if p.nextLine(); p.indent() > indent || p.indent() == indent && p.atDash() {
		return p.block(indent)
	}
	next, nextAt := p.line, p.at
	p.line, p.at = line, at
	empty := p.node(yaml.ScalarNode, 0)
	p.line, p.at = next, nextAt
	return empty
}

// inline reads a value that is no block collection, and moves to the next line.
func (p *commonParser) inline(parent int) (node *yaml.Node) {
	switch rest := p.rest(); rest[0] {
	case '|':
		return p.literal(parent)
	case '[', '{', '"', '\'':
		node = p.flow()
	default:
		node = p.scalar(plainWidth(rest))
	}
	if node == nil || !p.atLineEnd() {
		return nil
	}
	p.nextLine()
	return node
}

// literal reads a block that starts with | or |-, and whose first line has text.
func (p *commonParser) literal(parent int) *yaml.Node {
	node := p.node(yaml.ScalarNode, yaml.LiteralStyle)
	p.at++
	strip := bytes.HasPrefix(p.rest(), []byte("-"))
	if strip {
		p.at++
	}
	if !p.atLineEnd() || p.line+1 == len(p.lines) {
		return nil
	}
	first := p.lineText(p.line + 1)
	indent := leadingSpaces(first)
	if indent <= max(parent, 0) || indent == len(first) {
		return nil
	}
	var text strings.Builder
	for ; p.line+1 < len(p.lines); p.line++ {
		line := p.lineText(p.line + 1)
		if spaces := leadingSpaces(line); spaces < indent && spaces < len(line) {
			break
		}
		if text.Write(line[min(indent, len(line)):]); int(p.lines[p.line+1].end) < len(p.data) {
			text.WriteByte('\n')
		}
	}
	if node.Value = strings.TrimRight(text.String(), "\n"); !strip && len(node.Value) < text.Len() {
		node.Value = text.String()[:len(node.Value)+1]
	}
	p.nextLine()
	return node
}

func (p *commonParser) lineText(line int) []byte {
	return p.data[p.lines[line].start:p.lines[line].end]
}
