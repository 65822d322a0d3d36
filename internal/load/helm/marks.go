package helm

import (
	"fmt"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// To trace output to its template, each template gets a call before every piece of text and every action. The call
// prints that piece's offset between two delimiters, and these marks are cut out of the output again.
const markDelimiter = "\x00rbaclint\x00"

// withMarks returns the text of a file with its marks.
func withMarks(file *chartdata.File) []byte {
	if main := file.Trees()[chartdata.MainTemplate]; main != nil {
		return fmt.Appendf(nil, "{{rbaclintEnter %q}}%s", file.Name, insertMarks(string(file.Data), main))
	}
	return file.Data
}

func insertMarks(text string, main *parse.Tree) string {
	var marked strings.Builder
	copied := 0
	insert := func(offset int, isText bool) {
		trim := ""
		if !isText {
			offset = strings.LastIndex(text[:offset], "{{")
			// The mark now borders on the white space that the action would have trimmed.
			if rest := text[offset+2:]; len(rest) > 1 && rest[0] == '-' && strings.ContainsRune(" \t\r\n", rune(rest[1])) {
				trim = "- "
			}
		}
		fmt.Fprintf(&marked, "%s{{%srbaclintMark %d %t}}", text[copied:offset], trim, offset, isText)
		copied = offset
	}
	eachOutput(main.Root, insert)
	// A text that ends in a brace must not run into the last action.
	if marked.WriteString(text[copied:]); strings.HasSuffix(text, "{") {
		marked.WriteString(" {{- rbaclintLeave}}")
	} else {
		marked.WriteString("{{rbaclintLeave}}")
	}
	return marked.String()
}

// eachOutput visits the nodes that print, in the order of the text.
func eachOutput(list *parse.ListNode, visit func(offset int, isText bool)) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		if branch := chartdata.BranchOf(node); branch != nil {
			eachOutput(branch.List, visit)
			eachOutput(branch.ElseList, visit)
		}
		switch node := node.(type) {
		case *parse.TextNode:
			visit(int(node.Pos), true)
		case *parse.TemplateNode:
			visit(int(node.Pos), false)
		case *parse.ActionNode:
			if len(node.Pipe.Decl) == 0 {
				visit(int(node.Pos), false)
			}
		}
	}
}

// marker has the functions that marked templates call, for one rendering. A file that another includes, for a checksum
// say, prints no marks: they would change the result.
type marker struct {
	// running has the names of the files that are being rendered, the innermost last.
	running []string
	// check is called at every mark.
	check func()
}

// innermost returns the name of the file that is being rendered, or "".
func (m *marker) innermost() string {
	if len(m.running) == 0 {
		return ""
	}
	return m.running[len(m.running)-1]
}

func (m *marker) functions() template.FuncMap {
	return template.FuncMap{
		"rbaclintEnter": func(name string) string {
			m.running = append(m.running, name)
			return ""
		},
		"rbaclintLeave": func() string {
			m.running = m.running[:max(0, len(m.running)-1)]
			return ""
		},
		"rbaclintMark": func(offset int, isText bool) string {
			if m.check(); len(m.running) != 1 {
				return ""
			}
			kind := "a"
			if isText {
				kind = "t"
			}
			return markDelimiter + kind + strconv.Itoa(offset) + markDelimiter
		},
	}
}
