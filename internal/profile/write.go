package profile

import (
	"bytes"
	"cmp"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
)

// longestInline is how much text an entry or a setting may have, to be written on one line.
const longestInline = 100

// Encode writes a profile file. The same profiles give the same text.
func Encode(profiles Set) ([]byte, error) {
	var root yaml.Node
	if err := root.Encode(File{Version: stored.Version, Profiles: profiles}); err != nil {
		return nil, err
	}
	for _, profile := range fields(field(&root, "profiles")) {
		for key, parts := range fields(profile) {
			if key.Value == "settings" || parts.Kind == yaml.SequenceNode && parts.Style != yaml.FlowStyle {
				inlineShort(parts.Content)
			}
		}
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(&root), encoder.Close())
	return out.Bytes(), err
}

func inlineShort(nodes []*yaml.Node) {
	for _, node := range nodes {
		if node.Kind == yaml.MappingNode && textLength(node) <= longestInline {
			node.Style = yaml.FlowStyle
		}
	}
}

func textLength(node *yaml.Node) int {
	const punctuation = 2
	length := len(node.Value) + punctuation
	for _, child := range node.Content {
		length += textLength(child)
	}
	return length
}
