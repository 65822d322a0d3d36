package manifest

import (
	"bytes"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The part of commonParser that stays on one line.

// scalar reads a plain or quoted scalar of a known width.
func (p *commonParser) scalar(width int) *yaml.Node {
	node, text := p.node(yaml.ScalarNode, 0), strings.TrimRight(p.text[p.at:p.at+width], " ")
	switch {
	case text == "":
		return nil
	case text[0] == '\'':
		node.Style, node.Value = yaml.SingleQuotedStyle, strings.ReplaceAll(text[1:len(text)-1], "''", "'")
	case text[0] == '"':
		var ok bool
		if node.Value, ok = unescape(text[1 : len(text)-1]); !ok {
			return nil
		}
		node.Style = yaml.DoubleQuotedStyle
	case startsPlain(p.rest()):
		node.Value = text
	default:
		return nil
	}
	p.at += width
	return node
}

// unescape knows the few escapes that are common.
func unescape(text string) (string, bool) {
	if strings.IndexByte(text, '\\') < 0 {
		return text, true
	}
	plain := make([]byte, 0, len(text))
	for at := 0; at < len(text); at++ {
		c := text[at]
		if c == '\\' {
			at++
			escape := strings.IndexByte(`"\nt`, text[at])
			if escape < 0 {
				return "", false
			}
			c = "\"\\\n\t"[escape]
		}
		plain = append(plain, c)
	}
	return string(plain), true
}

// flow reads a quoted scalar, a flow collection, or a plain scalar inside one.
func (p *commonParser) flow() *yaml.Node {
	p.skipSpaces()
	rest := p.rest()
	if len(rest) == 0 {
		return nil
	}
	switch first := rest[0]; first {
	case '[':
		return p.flowCollection(yaml.SequenceNode, ']', func() bool { return p.add(p.flow()) })
	case '{':
		return p.flowCollection(yaml.MappingNode, '}', p.flowPair)
	case '"', '\'':
		if inner, closed, _ := quotedWidth(rest[1:], first); closed {
			return p.scalar(1 + inner)
		}
		return nil
	}
	if end := bytes.IndexAny(rest, ",[]{}?"); end >= 0 {
		return p.scalar(plainWidth(rest[:end]))
	}
	return nil
}

func (p *commonParser) flowCollection(kind yaml.Kind, closing byte, readItem func() bool) *yaml.Node {
	return p.collection(kind, yaml.FlowStyle, func() bool {
		if p.at++; p.skip(closing) {
			return true
		}
		for readItem() {
			if !p.skip(',') {
				return p.skip(closing)
			}
		}
		return false
	})
}

func (p *commonParser) flowPair() bool {
	start := p.at
	key := p.flow()
	if !p.add(key) || key.Kind != yaml.ScalarNode || key.Value == "<<" || !p.skip(':') || p.at-start > maxScannedKey {
		return false
	}
	// After a plain key, a colon with no space is more of the key.
	return (key.Style != 0 || bytes.HasPrefix(p.rest(), []byte(" "))) && p.add(p.flow())
}

// skip moves past spaces and, if it comes next, past c.
func (p *commonParser) skip(c byte) bool {
	p.skipSpaces()
	rest := p.rest()
	if len(rest) == 0 || rest[0] != c {
		return false
	}
	p.at++
	return true
}
