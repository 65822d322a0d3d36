package manifest

import "go.yaml.in/yaml/v3"

// cut is a run of whole lines that the parser need not see.
type cut struct{ start, end, lines int }

func findSchemas([]byte) []cut { return nil }

func (s *source) wereDropped([]cut, []*yaml.Node) bool { return false }
