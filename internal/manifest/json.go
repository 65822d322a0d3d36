package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// jsonFiller may stand between the values of a stream.
const jsonFiller = " \t\r\n" + ByteOrderMark

// looksLikeJSON chooses whose error to show for a text that is neither JSON nor YAML.
func looksLikeJSON(text []byte) bool {
	inner := bytes.TrimLeft(text, "[{ \t\r\n")
	return len(inner) > 0 && (inner[0] == '"' || inner[0] == '/')
}

// ignored lets the decoder check a value and build nothing.
type ignored struct{}

func (ignored) UnmarshalJSON([]byte) error { return nil }

// splitJSON checks a stream of JSON values, and returns the offset of each.
func splitJSON(s *source, at int) ([]int, *Error) {
	var starts []int
	for {
		if at = len(s.text) - len(strings.TrimLeft(s.text[at:], jsonFiller)); at == len(s.text) {
			return starts, nil
		}
		decoder := json.NewDecoder(strings.NewReader(s.text[at:]))
		if err := decoder.Decode(&ignored{}); err != nil {
			return nil, jsonError(s, at, err)
		}
		end := at + int(decoder.InputOffset())
		if first := s.text[at]; first != '{' && first != '[' && s.text[at:end] != "null" {
			return nil, s.errorAtOffset(at, "invalid JSON: text after the end of the value")
		}
		starts, at = append(starts, at), end
	}
}

func jsonError(s *source, start int, err error) *Error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		cause := "invalid JSON: " + syntax.Error()
		if strings.Contains(cause, "exceeded max depth") {
			cause = tooDeep()
		}
		return s.errorAtOffset(max(start, start+int(syntax.Offset)-1), cause)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return s.errorAtOffset(len(strings.TrimRight(s.text, jsonFiller)), "invalid JSON: the text ends inside a value")
	}
	return s.errorAtOffset(start, "invalid JSON: "+err.Error())
}

// jsonNodes gives the checked value at offset the shape of parsed YAML. encoding/json keeps no positions.
func jsonNodes(s *source, offset int) *yaml.Node {
	walker := jsonWalker{source: s, at: offset}
	return walker.next()
}

type jsonWalker struct {
	*source
	at, line, depth int
	// skipsItems leaves out the items of a list. skipped then stands for them, and itemStarts has their offsets.
	skipsItems bool
	skipped    *yaml.Node
	itemStarts []int
}

// next returns the next key or value, or nil at the end of a collection.
func (w *jsonWalker) next() *yaml.Node {
	for c := w.text[w.at]; isSpace(c) || c == ',' || c == ':'; c = w.text[w.at] {
		if w.at++; c == '\n' {
			w.line++
		}
	}
	start, first := w.at, w.text[w.at]
	if w.at++; first == '}' || first == ']' {
		return nil
	}
	w.line = w.lineAt(start, w.line)
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: w.line + 1, Column: w.column(w.line, start) + 1}
	switch first {
	case '{', '[':
		if node.Kind, node.Style = yaml.MappingNode, yaml.FlowStyle; first == '[' {
			node.Kind = yaml.SequenceNode
		}
		w.depth++
		for child := w.next(); child != nil; child = w.nextIn(node) {
			node.Content = append(node.Content, child)
		}
		w.depth--
	case '"':
		w.at = quotedEnd(w.text, start)
		node.Style, node.Value = yaml.DoubleQuotedStyle, jsonString(w.text[start:w.at])
	default:
		for w.at < len(w.text) && strings.IndexByte("+-.0123456789Eaelrsu", w.text[w.at]) >= 0 {
			w.at++
		}
		node.Value = w.text[start:w.at]
	}
	return node
}

// nextIn is next inside a collection that has a child already.
func (w *jsonWalker) nextIn(parent *yaml.Node) *yaml.Node {
	count := len(parent.Content)
	if w.skipsItems && w.skipped == nil && w.depth == 1 && parent.Kind == yaml.MappingNode && count%2 == 1 && parent.Content[count-1].Value == "items" {
		if w.at = len(w.text) - len(strings.TrimLeft(w.text[w.at:], ": \t\r\n")); w.text[w.at] == '[' && w.skipItems() != nil {
			return w.skipped
		}
	}
	return w.next()
}

func jsonString(quoted string) string {
	var text string
	if strings.IndexByte(quoted, '\\') < 0 && utf8.ValidString(quoted) || json.Unmarshal([]byte(quoted), &text) != nil {
		return quoted[1 : len(quoted)-1]
	}
	return text
}
