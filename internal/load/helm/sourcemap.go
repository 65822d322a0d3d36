package helm

import (
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// span is a stretch of output, up to the next one, that is a copy of the template's text or what an action printed.
type span struct {
	output, source int
	isText         bool
}

// sourceMap leads from a template's output back to the template.
type sourceMap struct {
	file   *chartdata.File
	output string
	spans  []span
}

func cutMarks(file *chartdata.File, marked string) *sourceMap {
	m := &sourceMap{file: file}
	var output strings.Builder
	for i, part := range strings.Split(marked, markDelimiter) {
		if i%2 == 0 || part == "" {
			output.WriteString(part)
		} else if source, err := strconv.Atoi(part[1:]); err == nil && source >= 0 && source <= len(file.Data) {
			m.spans = append(m.spans, span{output.Len(), source, part[0] == 't'})
		}
	}
	m.output = output.String()
	return m
}

// spanAt returns the index of the span that holds a byte of output, or -1.
func (m *sourceMap) spanAt(offset int) int {
	return sort.Search(len(m.spans), func(i int) bool { return m.spans[i].output > offset }) - 1
}

// sourceRange returns the template's bytes behind one byte of output: that byte, or a whole action.
func (m *sourceMap) sourceRange(offset int) (start, end int, ok bool) {
	i := m.spanAt(offset)
	if i < 0 {
		return 0, 0, false
	}
	s, text := m.spans[i], m.file.Data
	if s.isText {
		start = min(s.source+offset-s.output, len(text))
		return start, min(start+1, len(text)), true
	}
	action, _, _ := strings.Cut(string(text[s.source:]), "}}")
	return s.source, min(s.source+len(action)+2, len(text)), true
}

// locate translates a place in the document that starts at base in the output.
func (m *sourceMap) locate(base int, rendered manifest.Location) manifest.Location {
	first := base + offsetOf(m.output[base:], rendered.Line, rendered.Column)
	start, _, ok := m.sourceRange(first)
	if !ok || rendered.Line == 0 {
		return manifest.Location{File: m.file.Name}
	}
	location := locationIn(m.file, start)
	if last := base + offsetOf(m.output[base:], rendered.EndLine, rendered.EndColumn) - 1; rendered.EndLine > 0 && last >= first {
		if _, end, _ := m.sourceRange(last); end > start {
			location.EndLine, location.EndColumn = positionOf(string(m.file.Data), end)
		}
	}
	return location
}

func locationIn(file *chartdata.File, offset int) manifest.Location {
	text, location := string(file.Data), manifest.Location{File: file.Name}
	location.Line, location.Column = positionOf(text, offset)
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:offset], '\n')+1:], "\n")
	location.Excerpt = strings.TrimSuffix(line, "\r")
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
