package helm

import (
	"fmt"
	"maps"
	"sort"
	"strconv"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// To trace output to its template, each template gets a call before every piece of text and every action. The call
// prints that piece's offset between two delimiters, and these marks are cut out of the output again.
const markDelimiter = "\x00rbaclint\x00"

// sourceFile is a file of a chart.
type sourceFile struct {
	// name is the path that the user knows it by.
	name string
	data []byte
	// trees has the file's own template under mainTemplate, and those that it defines. It is nil if it does not parse.
	trees  func() map[string]*parse.Tree
	marked func() []byte
}

const mainTemplate = "\x00main"

func newSourceFile(name string, data []byte) *sourceFile {
	f := &sourceFile{name: name, data: data}
	f.trees = sync.OnceValue(func() map[string]*parse.Tree { return parseTemplate(string(data)) })
	f.marked = sync.OnceValue(func() []byte {
		if main := f.trees()[mainTemplate]; main != nil {
			return []byte(insertMarks(string(data), main))
		}
		return data
	})
	return f
}

func parseTemplate(text string) map[string]*parse.Tree {
	trees, main := map[string]*parse.Tree{}, parse.New(mainTemplate)
	main.Mode = parse.SkipFuncCheck
	if _, err := main.Parse(text, "", "", trees); err != nil {
		return nil
	}
	return trees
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
	marked.WriteString("{{rbaclintDepth 1}}")
	eachOutput(main.Root, insert)
	// A text that ends in a brace must not run into the last action.
	if marked.WriteString(text[copied:]); strings.HasSuffix(text, "{") {
		marked.WriteString(" {{- rbaclintDepth -1}}")
	} else {
		marked.WriteString("{{rbaclintDepth -1}}")
	}
	return marked.String()
}

// eachOutput visits the nodes that print, in the order of the text.
func eachOutput(list *parse.ListNode, visit func(offset int, isText bool)) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		if branch := branchOf(node); branch != nil {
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

func branchOf(node parse.Node) *parse.BranchNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return &node.BranchNode
	case *parse.WithNode:
		return &node.BranchNode
	case *parse.RangeNode:
		return &node.BranchNode
	}
	return nil
}

// withMarkFunctions adds the functions that marked templates call, for one render. A file that another includes, for
// a checksum say, prints no marks: they would change the result.
func withMarkFunctions(functions template.FuncMap) template.FuncMap {
	depth := 0
	maps.Copy(functions, template.FuncMap{
		"rbaclintDepth": func(change int) string {
			depth += change
			return ""
		},
		"rbaclintMark": func(offset int, isText bool) string {
			if depth != 1 {
				return ""
			}
			kind := "a"
			if isText {
				kind = "t"
			}
			return markDelimiter + kind + strconv.Itoa(offset) + markDelimiter
		},
	})
	return functions
}

// span is a stretch of output, up to the next one, that is a copy of the template's text or what an action printed.
type span struct {
	output, source int
	isText         bool
}

// sourceMap leads from a template's output back to the template.
type sourceMap struct {
	file   *sourceFile
	output string
	spans  []span
}

func cutMarks(file *sourceFile, marked string) *sourceMap {
	m := &sourceMap{file: file}
	var output strings.Builder
	for i, part := range strings.Split(marked, markDelimiter) {
		if i%2 == 0 || part == "" {
			output.WriteString(part)
		} else if source, err := strconv.Atoi(part[1:]); err == nil && source >= 0 && source <= len(file.data) {
			m.spans = append(m.spans, span{output.Len(), source, part[0] == 't'})
		}
	}
	m.output = output.String()
	return m
}

// sourceRange returns the template's bytes behind one byte of output: that byte, or a whole action.
func (m *sourceMap) sourceRange(offset int) (start, end int, ok bool) {
	i := sort.Search(len(m.spans), func(i int) bool { return m.spans[i].output > offset }) - 1
	if i < 0 {
		return 0, 0, false
	}
	s, text := m.spans[i], m.file.data
	if s.isText {
		start = min(s.source+offset-s.output, len(text))
		return start, min(start+1, len(text)), true
	}
	action, _, _ := strings.Cut(string(text[s.source:]), "}}")
	return s.source, min(s.source+len(action)+2, len(text)), true
}

// locate translates a place in the document that starts at base in the output.
func (m *sourceMap) locate(base int, rendered manifest.Location) manifest.Location {
	location := manifest.Location{File: m.file.name}
	first := base + offsetOf(m.output[base:], rendered.Line, rendered.Column)
	start, _, ok := m.sourceRange(first)
	if !ok || rendered.Line == 0 {
		return location
	}
	text := string(m.file.data)
	location.Line, location.Column = positionOf(text, start)
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:start], '\n')+1:], "\n")
	location.Excerpt = strings.TrimSuffix(line, "\r")
	if last := base + offsetOf(m.output[base:], rendered.EndLine, rendered.EndColumn) - 1; rendered.EndLine > 0 && last >= first {
		if _, end, _ := m.sourceRange(last); end > start {
			location.EndLine, location.EndColumn = positionOf(text, end)
		}
	}
	return location
}

func offsetOf(text string, line, column int) int {
	offset := 0
	for ; line > 1; line-- {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	for ; column > 1 && offset < len(text); column-- {
		_, size := utf8.DecodeRuneInString(text[offset:])
		offset += size
	}
	return offset
}

func positionOf(text string, offset int) (line, column int) {
	before := text[:offset]
	return 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
}
