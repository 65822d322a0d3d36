package manifest

import "bytes"

// withHint adds the likely reason for an error, from the nearest line at or above it that shows one.
func withHint(err *Error, doc document) *Error {
	hint, number := "", doc.line
	// A comment above JSON starts a plain scalar, which the parser takes some lines to give up on.
	if start := doc.text[doc.content():]; bytes.HasPrefix(start, []byte("//")) || bytes.HasPrefix(start, []byte("/*")) {
		hint = "; " + hintFor(start, 0)
	}
	for line := range bytes.Lines(doc.text) {
		if number > err.Line {
			break
		}
		if found := hintFor(bytes.TrimLeft(line, " \t"), err.Line-number); found != "" {
			hint = "; " + found
		}
		number++
	}
	err.Cause += hint
	return err
}

// hintFor judges a line that stands so many lines above the fault. Most signs are harmless inside a string, so they
// count only close to it.
func hintFor(line []byte, above int) string {
	starts := func(prefix string) bool { return bytes.HasPrefix(line, []byte(prefix)) }
	_, action, _ := bytes.Cut(line, []byte("{{"))
	switch {
	case starts("{{"), above == 0 && bytes.Contains(action, []byte("}}")):
		return "this looks like an unrendered Go template: check the chart's directory, or render it first"
	case above > 1:
		return ""
	case starts("```"):
		return "remove the Markdown fences around the manifest"
	case starts("<<<<<<< "):
		return "the file holds an unresolved merge conflict"
	case starts("//"), starts("/*"):
		return "JSON and YAML have no // comments"
	case bytes.ContainsRune(line, '\u00a0'):
		return "replace the no-break space (U+00A0) here with a plain one"
	}
	return ""
}
