package manifest

import "bytes"

// maxSchemaIndent keeps the levels above a schema, added to maxScannedDepth, far from the nesting limit.
const maxSchemaIndent = 64

// cut is a run of whole lines that the parser need not see: the value of the schema key on the line before.
type cut struct {
	start, end, lines int
	// key is the offset of the schema key in the text that remains.
	key int
}

// findSchemas returns what look like CRD schemas and are certainly well-formed. Whether they are schemas, and not
// lines of some string, shows only when the rest has been parsed.
func findSchemas(text []byte) []cut {
	var cuts []cut
	removed := 0
	for at := 0; ; {
		found := bytes.Index(text[at:], []byte(schemaKey+":"))
		if found < 0 {
			return cuts
		}
		key := at + found
		lineStart := bytes.LastIndexByte(text[:key], '\n') + 1
		at = min(lineEnd(text, key)+1, len(text))
		indent := key - lineStart
		if indent > maxSchemaIndent || string(bytes.TrimRight(bytes.TrimLeft(text[lineStart:at], " "), " \r\n")) != schemaKey+":" {
			continue
		}
		if length, ok := scanBlock(text[at:], indent); ok && length > 0 {
			cuts = append(cuts, cut{start: at, end: at + length, lines: bytes.Count(text[at:at+length], []byte("\n")), key: key - removed})
			removed += length
			at += length
		}
	}
}

// wereDropped reports whether each cut followed a key of a block mapping that was dropped, and was all of its value.
func (s *source) wereDropped(cuts []cut, schemas []entry) bool {
	bare := map[int]bool{}
	for _, schema := range schemas {
		if value := schema.value; !schema.inFlow && isEmpty(value) && value.Style == 0 && value.Anchor == "" {
			bare[s.offset(schema.key.Line, schema.key.Column)] = true
		}
	}
	for _, c := range cuts {
		if !bare[c.key] {
			return false
		}
	}
	return true
}
