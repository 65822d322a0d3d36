package manifest

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// The limits of docs/limits.md.
const (
	// MaxFileSize is the most bytes that one file or stream may hold.
	MaxFileSize = 256 << 20
	maxNesting  = 1000
	// maxAliased bounds the values that aliases add to one file. A long scalar counts once per bytesPerValue.
	maxAliased    = 1_000_000
	bytesPerValue = 64
)

func tooLarge(file string) *Error {
	return &Error{File: file, Cause: fmt.Sprintf("larger than the file size limit of %d MiB", MaxFileSize>>20)}
}

func tooDeep() string {
	return fmt.Sprintf("nested deeper than the nesting limit of %d levels", maxNesting)
}

// extent is the size of a node with its aliases expanded.
type extent struct{ values, height int }

// limiter measures a document without expanding it, so that the code after it can follow aliases without care.
type limiter struct {
	source   *source
	anchored map[*yaml.Node]extent
	aliased  int
}

func (l *limiter) measure(node *yaml.Node, depth int) (extent, *Error) {
	if node.Kind == yaml.AliasNode {
		return l.measureAlias(node, depth)
	}
	total := extent{values: 1 + len(node.Value)/bytesPerValue}
	if node.Kind != yaml.ScalarNode {
		if depth >= maxNesting {
			return total, l.source.errorAt(node, tooDeep())
		}
		total.height = 1
	}
	for _, child := range node.Content {
		part, err := l.measure(child, depth+1)
		if err != nil {
			return total, err
		}
		total = extent{values: total.values + part.values, height: max(total.height, part.height+1)}
	}
	if node.Anchor != "" {
		if l.anchored == nil {
			l.anchored = map[*yaml.Node]extent{}
		}
		l.anchored[node] = total
	}
	return total, nil
}

func (l *limiter) measureAlias(node *yaml.Node, depth int) (extent, *Error) {
	target, complete := l.anchored[node.Alias]
	l.aliased += target.values
	switch {
	case !complete:
		return target, l.source.errorAt(node, fmt.Sprintf("alias *%s is recursive: it would expand past every limit", node.Value))
	case l.aliased > maxAliased:
		return target, l.source.errorAt(node, fmt.Sprintf("aliases expand past the alias limit of %d values", maxAliased))
	case depth+target.height > maxNesting:
		return target, l.source.errorAt(node, tooDeep())
	}
	return target, nil
}
