package manifest

import (
	"encoding/json"
	"strconv"
)

// Step is a mapping key or, when IsIndex is set, a sequence index.
type Step struct {
	Key     string
	Index   int
	IsIndex bool
}

// Path leads from an object's root to one of its values. In JSON it reads ["rules", 0, "verbs"].
type Path []Step

// Key returns the path to a field of the mapping at p.
func (p Path) Key(key string) Path {
	return append(p[:len(p):len(p)], Step{Key: key})
}

// Index returns the path to an item of the sequence at p.
func (p Path) Index(index int) Path {
	return append(p[:len(p):len(p)], Step{Index: index, IsIndex: true})
}

// MarshalJSON writes a string or a number.
func (s Step) MarshalJSON() ([]byte, error) {
	if s.IsIndex {
		return strconv.AppendInt(nil, int64(s.Index), 10), nil
	}
	return json.Marshal(s.Key)
}

// UnmarshalJSON reads a string or a number.
func (s *Step) UnmarshalJSON(data []byte) error {
	if s.IsIndex = len(data) > 0 && data[0] != '"'; s.IsIndex {
		return json.Unmarshal(data, &s.Index)
	}
	return json.Unmarshal(data, &s.Key)
}
