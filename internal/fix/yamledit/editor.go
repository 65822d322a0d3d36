package yamledit

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

var errShared = errors.New("the value is shared through a YAML anchor, so an edit would change other places too")

// editor turns an edit into splices that follow the layout of the text around them.
type editor struct {
	text   []byte
	syntax *manifest.Syntax
	object *manifest.Object
}

func (e editor) splices(edit Edit) ([]splice, error) {
	last := len(edit.Path) - 1
	node, exists := e.syntax.Find(e.object, edit.Path)
	if !exists {
		var ok bool
		if node, ok = e.syntax.Find(e.object, edit.Path[:last]); !ok {
			return nil, errors.New("the value is not written in the file")
		}
	}
	switch {
	case node.Shared():
		return nil, errShared
	case !exists:
		return e.addKey(node, edit.Path[last].Key, edit.Value), nil
	case edit.Op == Append:
		return e.addItem(node, edit.Value), nil
	case edit.Op == AddRule:
		return e.addRule(node, edit.Rule), nil
	}
	return e.replace(node, edit.Value)
}

func (e editor) replace(scalar manifest.Node, value string) ([]splice, error) {
	start, end := scalar.Span()
	if scalar.Style()&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && bytes.Contains(e.text[start:e.lineEnd(start)], []byte("#")) {
		return nil, errors.New("the edit would remove a comment")
	}
	spelt := spell(value, scalar)
	if start == end && e.text[start-1] != ' ' {
		spelt = " " + spelt
	}
	return []splice{{start: start, end: end, text: spelt}}, nil
}

func (e editor) addItem(sequence manifest.Node, value string) []splice {
	items := sequence.Children()
	if len(items) == 0 {
		return e.fill(sequence, spell(value, sequence))
	}
	last := items[len(items)-1]
	if sequence.Style()&yaml.FlowStyle != 0 {
		return e.addToFlow(last, last, spell(value, last))
	}
	_, end := last.Span()
	return []splice{e.lineAfter(end, e.itemLead(sequence)+spell(value, last))}
}

// itemLead is the indent, dash and gap before an item of a block sequence.
func (e editor) itemLead(sequence manifest.Node) string {
	dash, _ := sequence.Span()
	gap := " "
	if first, _ := sequence.Children()[0].Span(); first > dash+1 && isBlank(e.text[dash+1:first]) {
		gap = string(e.text[dash+1 : first])
	}
	return e.indentTo(dash) + "-" + gap
}

func (e editor) addKey(mapping manifest.Node, key, value string) []splice {
	children := mapping.Children()
	if len(children) == 0 {
		return e.fill(mapping, spell(key, mapping)+": "+spell(value, mapping))
	}
	lastKey, lastValue := children[len(children)-2], children[len(children)-1]
	entry := spell(key, lastKey) + ": " + spell(value, lastValue)
	if mapping.Style()&yaml.FlowStyle != 0 {
		return e.addToFlow(lastKey, lastValue, entry)
	}
	keyStart, _ := lastKey.Span()
	_, end := lastValue.Span()
	return []splice{e.lineAfter(end, e.indentTo(keyStart)+entry)}
}

// fill puts the first entry into "[]" or "{}".
func (e editor) fill(collection manifest.Node, entry string) []splice {
	start, _ := collection.Span()
	return []splice{{start: start + 1, end: start + 1, text: entry}}
}

// addToFlow adds an entry after the one that runs from first to last: on a line of its own, if that one has one.
func (e editor) addToFlow(first, last manifest.Node, entry string) []splice {
	start, _ := first.Span()
	_, end := last.Span()
	indent := e.text[e.lineStart(start):start]
	rest, hasComma := bytes.CutPrefix(bytes.TrimLeft(e.text[end:e.lineEnd(end)], " \t"), []byte(","))
	switch beforeComment, _, _ := bytes.Cut(rest, []byte("#")); {
	case !isBlank(indent) || !isBlank(beforeComment):
		separator := ", "
		if e.text[start-1] == ',' {
			separator = ","
		}
		return []splice{{start: end, end: end, text: separator + entry}}
	case hasComma:
		return []splice{e.lineAfter(end, string(indent)+entry+",")}
	}
	return []splice{{start: end, end: end, text: ","}, e.lineAfter(end, string(indent)+entry)}
}

// lineAfter adds a line below the one that holds offset, with that line's ending.
func (e editor) lineAfter(offset int, line string) splice {
	end := e.lineEnd(offset)
	sample := e.text[end:]
	if len(sample) == 0 {
		sample = e.text[max(0, bytes.IndexAny(e.text, "\r\n")):]
	}
	ending := "\n"
	if bytes.HasPrefix(sample, []byte("\r\n")) {
		ending = "\r\n"
	} else if sample[0] == '\r' {
		ending = "\r"
	}
	return splice{start: end, end: end, text: ending + line}
}

func (e editor) indentTo(offset int) string {
	return strings.Repeat(" ", utf8.RuneCount(e.text[e.lineStart(offset):offset]))
}

func (e editor) lineStart(offset int) int {
	return bytes.LastIndexAny(e.text[:offset], "\r\n") + 1
}

func (e editor) lineEnd(offset int) int {
	if found := bytes.IndexAny(e.text[offset:], "\r\n"); found >= 0 {
		return offset + found
	}
	return len(e.text)
}

func isBlank(text []byte) bool {
	return len(bytes.Trim(text, " \t")) == 0
}
