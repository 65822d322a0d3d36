// Package stored reads the versioned YAML files that users keep: config, baselines, contracts and profiles.
package stored

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/suggest"
)

// Version is the format version of every stored file.
const Version = 1

// Text is a string that remembers where it stands.
type Text struct {
	Value        string
	Line, Column int
}

// UnmarshalYAML reads a scalar.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	t.Line, t.Column = node.Line, node.Column
	return node.Decode(&t.Value)
}

// File is a stored file's text.
type File struct {
	Name string
	text []byte
}

// Open reads a file in any encoding that manifests may have.
func Open(name string) (File, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return File{}, err
	}
	return New(name, data)
}

// New is Open for text at hand.
func New(name string, data []byte) (File, error) {
	text, err := manifest.Decode(data)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", name, err)
	}
	return File{Name: name, text: text}, nil
}

// Errorf makes an error about a line of the file.
func (f File) Errorf(line int, format string, args ...any) error {
	return &manifest.Error{File: f.Name, Line: line, Cause: fmt.Sprintf(format, args...)}
}

// Locate gives the place of a text in the file.
func (f File) Locate(t Text) manifest.Location {
	location := manifest.Location{File: f.Name, Line: t.Line, Column: t.Column}
	if lines := bytes.SplitN(f.text, []byte("\n"), t.Line+1); t.Line > 0 && len(lines) >= t.Line {
		location.Excerpt = strings.TrimSuffix(string(lines[t.Line-1]), "\r")
	}
	return location
}

// Decode fills the struct that into points at. It refuses another version, and keys that the struct lacks.
func (f File) Decode(into any) error {
	root, err := f.Root()
	if err != nil {
		return err
	}
	// Decoding first lets the library refuse recursive and explosive aliases.
	if err := root.Decode(into); err != nil {
		return f.YAMLError(err)
	}
	return f.checkKeys(root, reflect.TypeOf(into).Elem())
}

// Root parses the file's one document, and refuses another version.
func (f File) Root() (*yaml.Node, error) {
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(f.text))
	if err := decoder.Decode(&document); err != nil && !errors.Is(err, io.EOF) {
		return nil, f.YAMLError(err)
	}
	if err := decoder.Decode(&extra); !errors.Is(err, io.EOF) && (err != nil || extra.Content[0].Tag != "!!null") {
		return nil, f.Errorf(extra.Line, "the file must hold one YAML document")
	}
	var head struct{ Version *Text }
	if len(document.Content) > 0 {
		if err := document.Decode(&head); err != nil {
			return nil, f.YAMLError(err)
		}
	}
	switch {
	case head.Version == nil:
		return nil, f.Errorf(1, "the file has no version; add `version: %d`", Version)
	case head.Version.Value != strconv.Itoa(Version):
		return nil, f.Errorf(head.Version.Line, "this rbaclint reads version %d, not %q", Version, head.Version.Value)
	}
	unquoteVersion(document.Content[0])
	return document.Content[0], nil
}

// unquoteVersion lets `version: "1"` decode as the number.
func unquoteVersion(root *yaml.Node) {
	for i := 0; i+1 < len(root.Content); i += 2 {
		if root.Content[i].Value == "version" {
			root.Content[i+1].Tag, root.Content[i+1].Style = "!!int", 0
		}
	}
}

// YAMLError rewords an error of the YAML library, with the file and the line.
func (f File) YAMLError(err error) error {
	found := regexp.MustCompile(`line (\d+): (.*)`).FindStringSubmatch(err.Error())
	if found == nil {
		return f.Errorf(0, "%s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	line, _ := strconv.Atoi(found[1])
	if wrong := regexp.MustCompile(`^cannot unmarshal .* into (\S+)`).FindStringSubmatch(found[2]); wrong != nil {
		switch {
		case strings.HasPrefix(wrong[1], "[]"):
			return f.Errorf(line, "expected a list")
		case wrong[1] == "string":
			return f.Errorf(line, "expected a single value")
		case wrong[1] == "int":
			return f.Errorf(line, "expected a number, without quotes")
		case wrong[1] == "bool":
			return f.Errorf(line, "expected true or false")
		case wrong[1] == "time.Duration":
			return f.Errorf(line, "expected a duration, such as 10m")
		default:
			return f.Errorf(line, "expected a mapping")
		}
	}
	return f.Errorf(line, "%s", found[2])
}

func (f File) checkKeys(node *yaml.Node, shape reflect.Type) error {
	switch {
	case node.Kind == yaml.AliasNode:
		return f.checkKeys(node.Alias, shape)
	case node.Kind == yaml.SequenceNode && shape.Kind() == reflect.Slice:
		for _, item := range node.Content {
			if err := f.checkKeys(item, shape.Elem()); err != nil {
				return err
			}
		}
	case node.Kind == yaml.MappingNode && shape.Kind() == reflect.Struct:
		return f.checkFields(node, shape)
	}
	return nil
}

func (f File) checkFields(node *yaml.Node, shape reflect.Type) error {
	fields := map[string]reflect.Type{"<<": shape}
	var names []string
	for _, field := range reflect.VisibleFields(shape) {
		// An embedded struct has no key of its own: its fields are listed too.
		if name, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); !field.Anonymous && name != "-" {
			fields[name], names = field.Type, append(names, name)
		}
	}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		field, known := fields[key.Value]
		if !known {
			return f.Errorf(key.Line, "unknown key %q%s", key.Value, Hint(key.Value, names))
		}
		if err := f.checkKeys(node.Content[i+1], field); err != nil {
			return err
		}
	}
	return nil
}

// Hint ends an error about an unknown word with the nearest known one, or with all of them where they are few.
func Hint(word string, known []string) string {
	if near, ok := suggest.Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	if len(known) > 0 && len(known) <= 10 {
		return "; expected " + strings.Join(known, ", ")
	}
	return ""
}
