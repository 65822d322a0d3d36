package manifest

import (
	"strconv"
	"strings"
	"unicode/utf8"

	yaml11 "go.yaml.in/yaml/v2"
	"go.yaml.in/yaml/v3"
)

// syntaxError gives the parser's complaint its true line. The parser names the line where the enclosing construct
// began, sometimes counted from 0, and sometimes none.
func (s *source) syntaxError(err error) *Error {
	line, cause := splitParserError(err)
	switch {
	case strings.Contains(cause, "exceeded max depth"):
		return s.errorAtOffset(s.offset(line, 1), tooDeep())
	case strings.HasPrefix(cause, "unknown anchor '"):
		name, _, _ := strings.Cut(strings.TrimPrefix(cause, "unknown anchor '"), "'")
		return s.errorAtOffset(s.findAlias(name), "invalid YAML: "+cause)
	case strings.Contains(cause, "UTF-8"), strings.Contains(cause, "Unicode character") && line == 0:
		return s.errorAtOffset(s.firstUnreadable(), "the text is not UTF-8 or UTF-16: save the file in one of them")
	case strings.Contains(cause, "control characters"):
		return s.errorAtOffset(s.firstUnreadable(), "invalid YAML: "+cause)
	}
	return s.errorAtOffset(s.offset(s.faultyLine(line, cause), 1), "invalid YAML: "+explain(cause))
}

func (s *source) faultyLine(reported int, cause string) int {
	switch cause {
	case "could not find expected ':'", "found unexpected end of stream", "found unexpected document indicator",
		"did not find expected ',' or ']'", "did not find expected ',' or '}'":
		// Something was left open, and its start is the place to look. The parser gives no start on its first line,
		// so it is asked again with one line more.
		line, again := splitParserError(firstParserError("\n" + s.text))
		if again != cause {
			return reported
		}
		return line - 1 + linesShort(cause)
	}
	// The older parser names the line where it stopped.
	decoder := yaml11.NewDecoder(strings.NewReader(s.text))
	var err error
	for err == nil {
		err = decoder.Decode(&unbuilt{})
	}
	if line, again := splitParserError(err); again == cause {
		reported = line
	}
	return reported + linesShort(cause)
}

// unbuilt lets the older parser check a document and build nothing.
type unbuilt struct{}

func (unbuilt) UnmarshalYAML(func(any) error) error { return nil }

// linesShort is 1 for the faults of grammar, whose lines count from 0, unlike those of tokens.
func linesShort(cause string) int {
	switch strings.TrimPrefix(cause, "did not find expected ") {
	case "key", "node content", "'-' indicator", "',' or ']'", "',' or '}'", "<document start>", "found undefined tag handle":
		return 1
	}
	return 0
}

func explain(cause string) string {
	switch cause {
	case "did not find expected key", "did not find expected '-' indicator":
		return cause + " (check the indentation and the quotes)"
	case "mapping values are not allowed in this context":
		return cause + ` (check the indentation, and quote a value that holds ": ")`
	case "found character that cannot start any token":
		return cause + " (indent with spaces, and quote a value that starts with @, % or `)"
	case "did not find expected alphabetic or numeric character":
		return cause + " (quote a value that starts with * or &, as in \"*\")"
	case "found unexpected end of stream":
		return cause + " (a quote is not closed)"
	}
	return cause
}

// splitParserError takes "yaml: line 3: cause" apart. The line is 0 where there is none.
func splitParserError(err error) (line int, cause string) {
	cause = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, ok := strings.CutPrefix(cause, "line "); ok {
		digits, after, _ := strings.Cut(rest, ": ")
		if line, err := strconv.Atoi(digits); err == nil {
			return line, after
		}
	}
	return 0, cause
}

// findAlias returns the offset of the first "*name" that stands where a value can start.
func (s *source) findAlias(name string) int {
	alias := "*" + name
	for _, line := range s.lines {
		text, _, _ := strings.Cut(" "+s.text[line.start:line.end], " #")
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t,:[]{}", r) }) {
			if word == alias {
				return int(line.start)
			}
		}
	}
	return max(0, strings.Index(s.text, alias))
}

func (s *source) firstUnreadable() int {
	for at, r := range s.text {
		if !isPrintable(r) || r == utf8.RuneError && !strings.HasPrefix(s.text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return 0
}

// isPrintable reports whether YAML allows the character.
func isPrintable(r rune) bool {
	return ' ' <= r && r <= '~' || r == '\t' || r == '\n' || r == '\r' || r == '\u0085' || r >= '\u00a0' && r != '\ufffe' && r != '\uffff'
}

// firstParserError parses all of text, and returns io.EOF when it is well-formed.
func firstParserError(text string) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		if err := decoder.Decode(&yaml.Node{}); err != nil {
			return err
		}
	}
}
