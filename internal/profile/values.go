package profile

import (
	"encoding/json"

	"go.yaml.in/yaml/v3"
)

// Values is a list of strings, of which a single one is written without the list.
type Values []string

// UnmarshalYAML reads one value or a list.
func (v *Values) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*v = Values{node.Value}
		return nil
	}
	return node.Decode((*[]string)(v))
}

// MarshalYAML writes one value or a list.
func (v Values) MarshalYAML() (any, error) {
	if len(v) == 1 {
		return v[0], nil
	}
	return []string(v), nil
}

// UnmarshalJSON reads one value or a list.
func (v *Values) UnmarshalJSON(data []byte) error {
	return yaml.Unmarshal(data, v)
}

// MarshalJSON writes one value or a list.
func (v Values) MarshalJSON() ([]byte, error) {
	if len(v) == 1 {
		return json.Marshal(v[0])
	}
	return json.Marshal([]string(v))
}

// Match is what a condition asks of a setting: to have one of AnyOf or, where that is empty, to be on or off.
type Match struct {
	On    bool
	AnyOf Values
}

// UnmarshalYAML reads true, false, a value or a list.
func (m *Match) UnmarshalYAML(node *yaml.Node) error {
	if node.ShortTag() == "!!bool" {
		return node.Decode(&m.On)
	}
	return node.Decode(&m.AnyOf)
}

// MarshalYAML writes true, false, a value or a list.
func (m Match) MarshalYAML() (any, error) {
	if len(m.AnyOf) == 0 {
		return m.On, nil
	}
	return m.AnyOf.MarshalYAML()
}

// UnmarshalJSON reads true, false, a value or a list.
func (m *Match) UnmarshalJSON(data []byte) error {
	return yaml.Unmarshal(data, m)
}

// MarshalJSON writes true, false, a value or a list.
func (m Match) MarshalJSON() ([]byte, error) {
	if len(m.AnyOf) == 0 {
		return json.Marshal(m.On)
	}
	return m.AnyOf.MarshalJSON()
}
