package chartedit

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// wrapper makes a rule's text the one rule of an object.
const wrapper = "apiVersion: v1\nkind: Role\nrules:\n"

var firstRule = manifest.Path{}.Key("rules").Index(0)

// file is a file of a chart that has rules written in it.
type file struct {
	name string
	masked
	sites []*site
}

// site is one rule's lines, with its actions masked.
type site struct {
	file       *file
	start, end int
	// depth counts the template's blocks around it.
	depth int
	// parsed has the rule at firstRule.
	parsed *manifest.Object
}

func parseFile(name, text string) *file {
	f := &file{name: name, masked: mask(text)}
	// The text could not be put back as it was.
	if strings.Contains(text, maskWord) {
		return f
	}
	depth := 0
	for i, line := range f.lines {
		if startsRule(line) && (len(f.sites) == 0 || i >= f.sites[len(f.sites)-1].end) {
			if s := (&site{file: f, start: i, end: f.itemEnd(i), depth: depth}); s.parse() {
				f.sites = append(f.sites, s)
			}
		}
		depth += f.nesting(line)
	}
	return f
}

func startsRule(line string) bool {
	item, isItem := strings.CutPrefix(strings.TrimLeft(line, " "), "- ")
	key, _, _ := strings.Cut(strings.TrimLeft(item, " {\"'"), ":")
	return isItem && slices.Contains([]string{"apiGroups", "resources", "resourceNames", "nonResourceURLs", "verbs"}, strings.TrimRight(key, "\"' "))
}

// itemEnd returns the line after the last one, other than a comment, of the list item that starts on a line.
func (f *file) itemEnd(start int) int {
	end := start + 1
	for i := end; i < len(f.lines); i++ {
		if content := strings.TrimSpace(f.lines[i]); content == "" || content[0] == '#' {
			continue
		}
		if indent(f.lines[i]) <= indent(f.lines[start]) {
			break
		}
		end = i + 1
	}
	return end
}

func indent(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}

func (s *site) text() string {
	return strings.Join(s.file.lines[s.start:s.end], "")
}

func (s *site) parse() bool {
	parsed, err := manifest.Parse(s.file.name, []byte(wrapper+s.text()))
	if err != nil || len(parsed.Objects) != 1 {
		return false
	}
	s.parsed = parsed.Objects[0]
	verbs, _ := s.parsed.Lookup(firstRule.Key("verbs"))
	_, isList := verbs.(*ast.Array)
	return isList
}

// whole reports whether the rule ends where its text does, under no other condition than it starts.
func (s *site) whole() bool {
	return s.file.nesting(s.text()) == 0 && !strings.HasSuffix(strings.TrimSpace(s.text()), ":")
}

// alwaysPrintsLast reports whether the last item of one of the rule's lists depends on no condition of its own. A new
// item goes right after it.
func (s *site) alwaysPrintsLast(path manifest.Path, list *ast.Array) bool {
	line := s.parsed.Locate(path.Index(list.Len()-1)).Line - strings.Count(wrapper, "\n")
	return line > 0 && s.file.nesting(strings.Join(s.file.lines[s.start:min(s.start+line, s.end)], "")) == 0
}

// rewrite returns the file with each site's edits made, and the reasons for those that were not, by their number.
func (f *file) rewrite(edits map[*site][]numberedEdit) (text string, refusals []yamledit.Refusal) {
	var out strings.Builder
	copied := 0
	for _, s := range f.sites {
		if len(edits[s]) == 0 {
			continue
		}
		plain := make([]yamledit.Edit, len(edits[s]))
		for i, edit := range edits[s] {
			plain[i] = edit.Edit
		}
		edited, refused, err := yamledit.Apply([]byte(wrapper+s.text()), plain)
		if err != nil {
			for _, edit := range edits[s] {
				refusals = append(refusals, yamledit.Refusal{Index: edit.number, Reason: err.Error()})
			}
			continue
		}
		for _, refusal := range refused {
			refusals = append(refusals, yamledit.Refusal{Index: edits[s][refusal.Index].number, Reason: refusal.Reason})
		}
		out.WriteString(strings.Join(f.lines[copied:s.start], ""))
		out.Write(edited[len(wrapper):])
		copied = s.end
	}
	out.WriteString(strings.Join(f.lines[copied:], ""))
	return f.unmask(out.String()), refusals
}

type numberedEdit struct {
	yamledit.Edit
	number int
}
