package helm

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// renderedFile is a template's output with its marks, or a file that is installed verbatim.
type renderedFile struct {
	source   *chartdata.File
	output   string
	verbatim bool
}

type parsedFile struct {
	manifest.Parsed
	err error
}

func (f renderedFile) parse(c *loaded) (result parsedFile) {
	if f.verbatim {
		result.Parsed, result.err = manifest.Parse(f.source.Name, f.source.Data)
		return result
	}
	m := cutMarks(f.source, f.output)
	for _, document := range splitDocuments(m.output) {
		// Helm ends every document with a newline, which a block scalar at its end keeps.
		text := strings.TrimSuffix(m.output[document.start:document.end], "\n") + "\n"
		parsed, err := manifest.Parse(f.source.Name, []byte(text))
		if failed, ok := errors.AsType[*manifest.Error](err); ok {
			err = m.explain(document.start, failed)
		}
		if err != nil {
			return parsedFile{err: err}
		}
		for _, object := range parsed.Objects {
			object.Origin = func(path manifest.Path, rendered manifest.Location) manifest.Location {
				if location, found := m.locateIncluded(c, object, path, document.start, rendered); found {
					return location
				}
				return m.locate(document.start, rendered)
			}
		}
		result.Objects = append(result.Objects, parsed.Objects...)
		result.Skipped += parsed.Skipped
	}
	return result
}

// explain moves a parse error from the output's line to the template's.
func (m *sourceMap) explain(base int, failed *manifest.Error) error {
	line := m.output[base+offsetOf(m.output[base:], failed.Line, 1):]
	indent := len(line) - len(strings.TrimLeft(line, " "))
	at := m.locate(base, manifest.Location{Line: failed.Line, Column: indent + 1})
	return &manifest.Error{File: at.File, Line: at.Line, Cause: "the rendered YAML is invalid: " + failed.Cause}
}

type extent struct{ start, end int }

// splitDocuments splits as Helm does, which is laxer than YAML: "---apiVersion: v1" starts a document, and a
// document's first line may be indented.
func splitDocuments(output string) []extent {
	var documents []extent
	add := func(start, end int) {
		if text := strings.TrimLeftFunc(output[start:end], unicode.IsSpace); text != "" {
			documents = append(documents, extent{end - len(text), end})
		}
	}
	start := len(output) - len(strings.TrimLeftFunc(output, unicode.IsSpace))
	offset := start
	for line := range strings.Lines(output[start:]) {
		if strings.HasPrefix(line, "---") {
			add(start, offset)
			start = offset + len("---")
		}
		offset += len(line)
	}
	add(start, len(output))
	return documents
}
