package manifest

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// Syntax is a parsed file that still knows how each value was written. It is for editing, and costs far more memory.
type Syntax struct {
	Parsed
	roots map[*Object]Node
}

// Node is one value as it was written.
type Node struct {
	node *yaml.Node
	tree *syntaxTree
}

type syntaxTree struct {
	source *source
	root   *yaml.Node
	shared map[*yaml.Node]bool
}

// ParseSyntax is Parse for those who edit the file.
func ParseSyntax(file string, data []byte) (*Syntax, error) {
	syntax := &Syntax{roots: map[*Object]Node{}}
	loader := newLoader(file)
	tree := &syntaxTree{}
	loader.onObject = func(object *Object, node, root *yaml.Node) {
		if tree.root != root {
			tree = &syntaxTree{source: loader.source, root: root}
		}
		syntax.roots[object] = Node{node: node, tree: tree}
	}
	var err error
	if syntax.Parsed, err = loader.load(data); err != nil {
		return nil, err
	}
	return syntax, nil
}

// Find returns the node at path in one of s.Objects.
func (s *Syntax) Find(object *Object, path Path) (Node, bool) {
	found, ok := s.roots[object]
	for _, step := range path {
		if !ok {
			break
		}
		switch parent := target(found.node); {
		case step.IsIndex && parent.Kind == yaml.SequenceNode && step.Index >= 0 && step.Index < len(parent.Content):
			found.node = parent.Content[step.Index]
		case !step.IsIndex && parent.Kind == yaml.MappingNode:
			fields, _ := found.tree.source.readEntries(parent)
			var field entry
			field, ok = fields.find(step.Key)
			found.node = field.value
		default:
			ok = false
		}
	}
	return found, ok
}

// Kind is that of the value, also when the node is an alias.
func (n Node) Kind() yaml.Kind { return target(n.node).Kind }

// Style tells quoted from plain, and flow from block.
func (n Node) Style() yaml.Style { return n.node.Style }

// InJSON reports whether the node's document is JSON.
func (n Node) InJSON() bool { return !n.tree.source.isYAML }

// Children returns a sequence's items, or a mapping's keys and values in turn, as written.
func (n Node) Children() []Node {
	children := make([]Node, len(n.node.Content))
	for i, child := range n.node.Content {
		children[i] = Node{node: child, tree: n.tree}
	}
	return children
}

// Shared reports whether the node is an alias, or stands for more than one place because an alias repeats it.
func (n Node) Shared() bool {
	if n.tree.shared == nil {
		n.tree.shared = map[*yaml.Node]bool{}
		n.tree.markShared(n.tree.root, false)
	}
	return n.tree.shared[target(n.node)]
}

func (t *syntaxTree) markShared(node *yaml.Node, repeated bool) {
	if node.Kind == yaml.AliasNode {
		node, repeated = node.Alias, true
	}
	if t.shared[node] {
		return
	}
	if repeated {
		t.shared[node] = true
	}
	for _, child := range node.Content {
		t.markShared(child, repeated)
	}
}

// Span returns the node's offsets in the text that Decode gives, without its anchor and tag.
func (n Node) Span() (start, end int) {
	s := n.tree.source
	return s.fileOffset(s.start(n.node)), s.fileOffset(s.contentEnd(n.node))
}

// contentEnd returns the offset after all that a node holds.
func (s *source) contentEnd(node *yaml.Node) int {
	start := s.start(node)
	if node.Kind == yaml.ScalarNode || node.Kind == yaml.AliasNode {
		return s.end(node, start)
	}
	end := start + 1
	if len(node.Content) > 0 {
		end = s.contentEnd(node.Content[len(node.Content)-1])
	}
	// The pair in "[a: b]" is a flow mapping without braces.
	if node.Style&yaml.FlowStyle == 0 || start >= len(s.text) || strings.IndexByte("[{", s.text[start]) < 0 {
		return end
	}
	for inComment := false; end < len(s.text); end++ {
		c := s.text[end]
		if inComment = c == '#' || inComment && c != '\n'; !inComment && (c == ']' || c == '}') {
			return end + 1
		}
	}
	return len(s.text)
}

func (s *source) fileOffset(offset int) int {
	line := s.lines[s.lineAt(offset, 0)]
	return int(line.fileStart) + offset - int(line.start)
}
