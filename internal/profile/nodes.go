package profile

import (
	"iter"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"
)

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// fields yields a mapping's keys and values, with those that `<<` merges in.
func fields(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		pairs := mergedPairs(mapping)
		for i := 0; i+1 < len(pairs); i += 2 {
			if !yield(resolved(pairs[i]), pairs[i+1]) {
				return
			}
		}
	}
}

func isMerge(key *yaml.Node) bool { return key.Tag == "!!merge" }

func mergedPairs(mapping *yaml.Node) []*yaml.Node {
	if !slices.ContainsFunc(mapping.Content, isMerge) {
		return mapping.Content
	}
	var pairs, merged []*yaml.Node
	taken := map[string]bool{}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], resolved(mapping.Content[i+1])
		switch {
		case !isMerge(key):
			pairs, taken[key.Value] = append(pairs, key, value), true
		case value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		default:
			merged = append(merged, value)
		}
	}
	for _, other := range merged {
		for key, value := range fields(resolved(other)) {
			if !taken[key.Value] {
				pairs, taken[key.Value] = append(pairs, key, value), true
			}
		}
	}
	return pairs
}

// field returns the value of a mapping's key, or nil.
func field(mapping *yaml.Node, name string) *yaml.Node {
	for key, value := range fields(mapping) {
		if key.Value == name {
			return resolved(value)
		}
	}
	return nil
}

// descend follows keys and list positions as far as they lead.
func descend(node *yaml.Node, path ...string) *yaml.Node {
	for _, step := range path {
		var next *yaml.Node
		if node.Kind == yaml.MappingNode {
			next = field(node, step)
		} else if at, err := strconv.Atoi(step); err == nil && at < len(node.Content) {
			next = resolved(node.Content[at])
		}
		if next == nil {
			break
		}
		node = next
	}
	return node
}

// maxNodes bounds a file with its aliases written out, as a few lines of them can stand for billions.
const maxNodes = 4 << 20

// tooLarge reports whether the tree, with aliases written out, has more nodes than left allows, or no end.
func tooLarge(node *yaml.Node, depth int, left *int) bool {
	const maxDepth = 64
	if *left--; *left < 0 || depth > maxDepth {
		return true
	}
	return slices.ContainsFunc(resolved(node).Content, func(child *yaml.Node) bool { return tooLarge(child, depth+1, left) })
}
