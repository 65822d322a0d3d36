package profile

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
)

// Schema is the JSON Schema of a profile file.
//
//go:embed schema.json
var Schema []byte

// shape is the part of JSON Schema that schema.json uses. It is applied to YAML nodes, which know their lines, and in a
// fraction of the time that a general validator takes. A test holds it to one.
type shape struct {
	Title      string            `json:"title"`
	Ref        string            `json:"$ref"`
	Type       Values            `json:"type"`
	Enum       Values            `json:"enum"`
	Pattern    *regexp.Regexp    `json:"pattern"`
	Items      *shape            `json:"items"`
	Required   []string          `json:"required"`
	Properties map[string]*shape `json:"properties"`
	Others     otherProperties   `json:"additionalProperties"`
	Defs       map[string]*shape `json:"$defs"`
}

// otherProperties is a shape, or false.
type otherProperties struct {
	shape   *shape
	refused bool
}

func (o *otherProperties) UnmarshalJSON(data []byte) error {
	if o.refused = string(data) == "false"; o.refused {
		return nil
	}
	return json.Unmarshal(data, &o.shape)
}

var fileShape = sync.OnceValue(func() *shape {
	var s shape
	if err := json.Unmarshal(Schema, &s); err != nil {
		panic("schema.json: " + err.Error())
	}
	return &s
})

// A problem is something wrong at a node of the file.
type problem struct {
	node *yaml.Node
	text string
}

// check appends what is wrong with node, which stands under the given key.
func (s *shape) check(node *yaml.Node, key string, problems *[]problem) {
	node = resolved(node)
	report := func(format string, args ...any) {
		*problems = append(*problems, problem{node, fmt.Sprintf(format, args...)})
	}
	if s.Ref != "" {
		fileShape().Defs[strings.TrimPrefix(s.Ref, "#/$defs/")].check(node, key, problems)
	}
	kind := jsonType(node)
	switch {
	case s.Type != nil && !slices.Contains(s.Type, kind) && (kind != "integer" || !slices.Contains(s.Type, "number")):
		report("%s must be %s", key, typeInWords(s.Type[0], kind))
	case s.Enum != nil && !slices.Contains(s.Enum, node.Value):
		report("unknown %s %q%s", key, node.Value, stored.Hint(node.Value, s.Enum))
	case s.Pattern != nil && !s.Pattern.MatchString(node.Value):
		report("%q is not %s", node.Value, s.Title)
	case kind == "array" && s.Items != nil:
		for _, item := range node.Content {
			s.Items.check(item, "each item of "+key, problems)
		}
	case kind == "object":
		s.checkMapping(node, key, problems)
	}
}

func (s *shape) checkMapping(node *yaml.Node, key string, problems *[]problem) {
	for name, value := range fields(node) {
		switch property := s.Properties[name.Value]; {
		case property != nil:
			property.check(value, name.Value, problems)
		case s.Others.shape != nil:
			s.Others.shape.check(value, name.Value, problems)
		case s.Others.refused:
			hint := stored.Hint(name.Value, slices.Sorted(maps.Keys(s.Properties)))
			*problems = append(*problems, problem{name, fmt.Sprintf("unknown key %q%s", name.Value, hint)})
		}
	}
	for _, name := range s.Required {
		if field(node, name) == nil {
			*problems = append(*problems, problem{node, fmt.Sprintf("%s needs the key %q", key, name)})
		}
	}
}

func jsonType(node *yaml.Node) string {
	switch node.ShortTag() {
	case "!!map":
		return "object"
	case "!!seq":
		return "array"
	case "!!bool":
		return "boolean"
	case "!!int":
		return "integer"
	case "!!float":
		return "number"
	case "!!null":
		return "null"
	}
	return "string"
}

func typeInWords(wanted, given string) string {
	switch {
	case wanted == "object":
		return "a mapping"
	case wanted == "array":
		return "a list"
	case wanted == "boolean":
		return "true or false"
	case given == "null":
		return "given a value"
	case given == "object" || given == "array":
		return "a single value"
	}
	return "text; put it in quotes"
}
