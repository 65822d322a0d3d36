// Package yamldoc finds places in YAML that holds no Kubernetes object: values files, kustomizations and patches.
package yamldoc

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// maxMergeDepth ends the search through merge keys, which can refer to themselves.
const maxMergeDepth = 4

// Document is one YAML document of a file.
type Document struct {
	Root *yaml.Node
	File string

	lines []string
	// place moves a position in the document to one in the file.
	place func(line, column int) (int, int)
}

// Parse returns the documents that are not empty.
func Parse(file string, data []byte) ([]Document, error) {
	text := string(data)
	return parse(text, Document{
		File: file, lines: strings.Split(text, "\n"),
		place: func(line, column int) (int, int) { return line, column },
	})
}

func parse(text string, host Document) ([]Document, error) {
	var documents []Document
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if len(node.Content) == 1 && node.Content[0].Tag != "!!null" {
			host.Root = node.Content[0]
			documents = append(documents, host)
		}
	}
}

// Embedded parses the YAML that the string at path holds. Its places are still places in d's file.
func (d Document) Embedded(path manifest.Path) ([]Document, error) {
	_, scalar, depth := d.Find(path)
	if depth < len(path) {
		return nil, nil
	}
	host := d
	host.place = func(line, column int) (int, int) {
		// Only a literal block keeps its lines.
		inner := strings.Split(scalar.Value, "\n")
		if scalar.Style&yaml.LiteralStyle == 0 || line > len(inner) {
			return d.place(scalar.Line, scalar.Column)
		}
		outer, _ := d.place(scalar.Line+line, 1)
		return outer, column + max(0, len(d.line(outer))-len(inner[line-1]))
	}
	return parse(scalar.Value, host)
}

// ParseAt parses the text of a string that stands at a place in host. Where the string is a literal block, its places
// are those in host. Otherwise each is the place of the string.
func ParseAt(text string, at manifest.Location, host []byte) ([]Document, error) {
	d := Document{File: at.File, lines: strings.Split(string(host), "\n")}
	inner := strings.Split(text, "\n")
	d.place = func(line, column int) (int, int) {
		if outer := d.line(at.Line + line); line <= len(inner) && strings.HasSuffix(outer, inner[line-1]) {
			return at.Line + line, column + len(outer) - len(inner[line-1])
		}
		return at.Line, at.Column
	}
	return parse(text, d)
}

// Find follows path as far as it exists. It returns the last key or item, its value, and the number of steps taken.
func (d Document) Find(path manifest.Path) (key, value *yaml.Node, depth int) {
	key, value = d.Root, d.Root
	for _, step := range path {
		nextKey, next := child(value, step, maxMergeDepth)
		if next == nil {
			break
		}
		key, value = nextKey, next
		depth++
	}
	return key, resolve(value), depth
}

// Locate returns the place of the deepest part of path that exists.
func (d Document) Locate(path manifest.Path) manifest.Location {
	key, _, _ := d.Find(path)
	line, column := d.place(key.Line, key.Column)
	return manifest.Location{File: d.File, Line: line, Column: column, Excerpt: d.line(line)}
}

// LocateValue is Locate as an Object does it: a scalar is located at itself, and not at its key.
func (d Document) LocateValue(path manifest.Path) manifest.Location {
	_, value, depth := d.Find(path)
	if depth < len(path) || value.Kind != yaml.ScalarNode {
		return d.Locate(path)
	}
	d.Root = value
	location := d.Locate(nil)
	location.EndLine, location.EndColumn = location.Line, location.Column+utf8.RuneCountInString(value.Value)
	if value.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		location.EndColumn += 2
	}
	return location
}

func (d Document) line(number int) string {
	if number < 1 || number > len(d.lines) {
		return ""
	}
	return strings.TrimSuffix(d.lines[number-1], "\r")
}

// Keys makes a path of mapping keys.
func Keys(keys ...string) manifest.Path {
	path := make(manifest.Path, len(keys))
	for i, key := range keys {
		path[i].Key = key
	}
	return path
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

func child(node *yaml.Node, step manifest.Step, merges int) (key, value *yaml.Node) {
	node = resolve(node)
	if step.IsIndex && node.Kind == yaml.SequenceNode && step.Index >= 0 && step.Index < len(node.Content) {
		return node.Content[step.Index], node.Content[step.Index]
	}
	if step.IsIndex || node.Kind != yaml.MappingNode {
		return nil, nil
	}
	var merged []*yaml.Node
	for i := len(node.Content) - 2; i >= 0; i -= 2 {
		switch key, value := node.Content[i], node.Content[i+1]; {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case key.Value == step.Key:
			return key, value
		}
	}
	for i := 0; i < len(merged) && merges > 0 && value == nil; i++ {
		key, value = child(merged[i], step, merges-1)
	}
	return key, value
}
