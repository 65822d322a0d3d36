package helm

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template/parse"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Marks lead from the output to the action that printed it. Where that action brings in a named template or a file,
// the place to edit is there. It is searched for by content, in what the template names: first the same lines, then,
// for a file that went through fromYaml, the same list item. Unless one place fits best, the action stays the answer.

var stringLiteral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"([^"\\\n]+)"`) })

// included is a named template, or a whole file.
type included struct {
	file       *chartdata.File
	start, end int
}

func (in included) text() string { return string(in.file.Data[in.start:in.end]) }

// locateIncluded finds a value that an action printed. It takes the same place as locate.
func (m *sourceMap) locateIncluded(c *loaded, object *manifest.Object, path manifest.Path, base int, rendered manifest.Location) (manifest.Location, bool) {
	offset := base + offsetOf(m.output[base:], rendered.Line, rendered.Column)
	i := m.spanAt(offset)
	if i < 0 || m.spans[i].isText || len(path) == 0 || path[0].Key == "metadata" {
		return manifest.Location{}, false
	}
	start, end := m.spans[i].output, len(m.output)
	if i+1 < len(m.spans) {
		end = m.spans[i+1].output
	}
	lineStart := strings.LastIndexByte(m.output[:offset], '\n') + 1
	if lineStart < start && strings.TrimSpace(m.output[lineStart:start]) != "" {
		return manifest.Location{}, false // The action printed only the end of the line.
	}
	from, to, _ := m.sourceRange(offset)
	candidates := c.includedBy(m.file, string(m.file.Data[from:to]))
	printed := linesOf(m.output[start:end], start)
	target := slices.IndexFunc(printed, func(l line) bool { return l.offset <= offset && offset < l.offset+len(l.text) })
	if target < 0 || len(candidates) == 0 {
		return manifest.Location{}, false
	}
	if file, found := sameLines(candidates, printed, target); file != nil {
		location := locationIn(file, found.offset+offset-printed[target].offset)
		if rendered.EndLine == rendered.Line {
			location.EndLine, location.EndColumn = location.Line, location.Column+rendered.EndColumn-rendered.Column
		}
		return location, true
	}
	return sameItem(candidates, object, path)
}

// includedBy returns the named templates that an action reaches, and the files that they or its template name.
func (c *loaded) includedBy(template *chartdata.File, action string) (found []included) {
	definitions, seen := c.definitions(), map[string]bool{}
	names := literalsIn(action)
	for i := 0; i < len(names); i++ {
		if !seen[names[i]] {
			seen[names[i]] = true
			for _, definition := range definitions[names[i]] {
				found, names = append(found, definition), append(names, literalsIn(definition.text())...)
			}
		}
	}
	if len(found) > 0 || !strings.Contains(action, ".Values") || strings.Contains(action, ".Files") {
		patterns := filePatterns(append(names, literalsIn(string(template.Data))...))
		for _, file := range c.Files {
			if file != template && slices.ContainsFunc(patterns, func(pattern string) bool {
				return doublestar.MatchUnvalidated(pattern, strings.TrimPrefix(filepath.ToSlash(file.Name), "/"))
			}) {
				found = append(found, included{file, 0, len(file.Data)})
			}
		}
	}
	// Nobody edits a file in a packed subchart.
	return slices.DeleteFunc(found, func(in included) bool {
		return strings.Count(in.file.Name, ".tgz") > strings.Count(template.Name, ".tgz")
	})
}

func literalsIn(text string) (literals []string) {
	for _, match := range stringLiteral().FindAllStringSubmatch(text, -1) {
		literals = append(literals, match[1])
	}
	return literals
}

// filePatterns returns globs for the literals that look like a file, a glob, a directory or a format of one.
func filePatterns(literals []string) (patterns []string) {
	for _, literal := range literals {
		pattern := strings.NewReplacer("%s", "*", "%v", "*", "**", "**/*").Replace(strings.TrimPrefix(literal, "/"))
		if strings.HasSuffix(pattern, "/") {
			pattern += "*"
		}
		if strings.ContainsAny(pattern, "./") && strings.Trim(pattern, "*/.") != "" && doublestar.ValidatePattern(pattern) {
			patterns = append(patterns, "**/"+pattern)
		}
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

// findDefinitions returns the text of each named template.
func findDefinitions(c *chartdata.Chart) map[string][]included {
	definitions := map[string][]included{}
	for _, chart := range chartdata.Tree(c.Top) {
		for _, template := range chart.Templates {
			file := c.Files[template]
			for name, tree := range file.Trees() {
				if name != chartdata.MainTemplate {
					start := int(tree.Root.Pos)
					definitions[name] = append(definitions[name], included{file, start, max(start, endOf(file, tree.Root))})
				}
			}
		}
	}
	return definitions
}

// endOf returns where the last text or action of a list ends.
func endOf(file *chartdata.File, list *parse.ListNode) (end int) {
	eachOutput(list, func(offset int, _ bool) { end = offset })
	if length := bytes.Index(file.Data[end:], []byte("{{")); length >= 0 {
		return end + length
	}
	return len(file.Data)
}
