package unread

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// function returns what a template function may give. One that is not listed uses its arguments whole.
func (a *analysis) function(name string, args []shapes, command *parse.CommandNode) shapes {
	count := len(args)
	switch {
	case count == 0:
	case slices.Contains([]string{"not", "empty", "eq", "ne", "kindIs", "kindOf", "typeIs", "typeOf"}, name):
	case slices.Contains([]string{"and", "or", "default", "coalesce", "ternary", "required", "deepCopy", "mustDeepCopy"}, name):
		return union(args...)
	case name == "omit" || name == "unset":
		return args[0]
	case name == "list" || name == "tuple":
		items := map[string]shapes{}
		for i, item := range args {
			items[strconv.Itoa(i)] = item
		}
		return a.intern(shape{fields: items})
	case name == "concat":
		return a.intern(shape{fields: map[string]shapes{anyKey: a.field(union(args...), anyKey)}})
	case name == "first":
		return a.field(args[0], "0")
	case name == "last":
		return a.field(args[0], anyKey)
	case name == "dict":
		return a.dict(args)
	case name == "index" || name == "get":
		return a.index(args[0], args[1:])
	case name == "hasKey":
		a.index(args[0], args[1:])
	case name == "dig" && count > 2:
		return union(a.index(args[count-1], args[:count-2]), args[count-2])
	case name == "set" && count == 3:
		a.use(args[2]) // It lives on in the dict, under whatever name that has.
		return args[0]
	case slices.Contains([]string{"merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite"}, name):
		if changesFirstArgument(command) {
			a.use(union(args[1:]...))
		}
		return union(args...)
	case name == "include" && count == 2:
		a.include(args[0], args[1])
	case name == "tpl" && count == 2:
		a.tpl(args[0], args[1])
	default:
		a.use(union(args...))
		if texts, _ := union(args...).texts(); slices.ContainsFunc(texts, func(text string) bool {
			return strings.Contains(text, "{{") && chartdata.ContainsAny(text, ".Values", "%s", "%v")
		}) {
			a.use(a.context(a.top)) // It writes a template, which may read anything.
		}
		if name == "print" || name == "printf" {
			return a.print(name, args)
		}
	}
	return a.unknown()
}

// changesFirstArgument reports whether a merge writes into a dict that can be read again later.
func changesFirstArgument(command *parse.CommandNode) bool {
	if len(command.Args) < 2 {
		return false
	}
	first := command.Args[1]
	if pipe, ok := first.(*parse.PipeNode); ok {
		first = pipe.Cmds[len(pipe.Cmds)-1].Args[0]
	}
	function, ok := first.(*parse.IdentifierNode)
	return !ok || !slices.Contains([]string{"dict", "deepCopy", "mustDeepCopy", "fromYaml", "fromJson", "omit", "pick"}, function.Ident)
}

func keysOf(set shapes) []string {
	keys, known := set.texts()
	if !known {
		keys = append(keys, anyKey)
	}
	return keys
}

func (a *analysis) dict(args []shapes) shapes {
	fields := map[string]shapes{}
	for i := 0; i+1 < len(args); i += 2 {
		for _, key := range keysOf(args[i]) {
			fields[key] = union(fields[key], args[i+1])
		}
	}
	return a.intern(shape{fields: fields})
}

func (a *analysis) index(set shapes, keys []shapes) shapes {
	for _, choice := range keys {
		var next shapes
		for _, key := range keysOf(choice) {
			// Helpers that look up a dotted name start at .Values. That must not hide every typo in the chart.
			if top := a.intern(shape{value: a.reads})[0]; key == anyKey && slices.Contains(set, top) {
				a.computesKeys = true
				others := slices.DeleteFunc(slices.Clone(set), func(s *shape) bool { return s == top })
				next = union(next, a.field(others, key), a.intern(shape{value: a.reads.child(key)}))
				continue
			}
			next = union(next, a.field(set, key))
		}
		set = next
	}
	return set
}

func (a *analysis) include(name, dot shapes) {
	names, known := name.texts()
	if !known {
		names = slices.Sorted(maps.Keys(a.definitions))
	}
	for _, name := range names {
		a.enter(a.definitions[name], dot)
	}
}

func (a *analysis) tpl(text, dot shapes) {
	a.use(text)
	literals, known := text.texts()
	for _, literal := range literals {
		if a.literals[literal] == nil {
			a.literals[literal] = slices.Collect(maps.Values(chartdata.ParseTemplate(literal)))
		}
		a.enter(a.literals[literal], dot)
	}
	if !known {
		wrote := a.writesRBAC
		a.enter(a.snippets, dot)
		a.writesRBAC = wrote // Some snippet does, and there is no telling whether this is it.
		// The text may be wrapped in a `with` over a value that was put beside .Values.
		for _, s := range dot {
			for key, field := range s.fields {
				if key != "Values" {
					a.use(slices.DeleteFunc(slices.Clone(field), func(s *shape) bool { return s.value == nil }))
				}
			}
		}
	}
}

// print joins known strings, as in `print $.Template.BasePath "/config.yaml"`.
func (a *analysis) print(name string, args []shapes) shapes {
	var format string
	var operands []any
	for i, arg := range args {
		texts, known := arg.texts()
		if !known || len(texts) > 1 {
			return a.unknown()
		}
		if i == 0 && name == "printf" {
			format = texts[0]
		} else {
			operands = append(operands, texts[0])
		}
	}
	if name == "printf" {
		return a.intern(shape{text: fmt.Sprintf(strings.ReplaceAll(format, "%d", "%s"), operands...)})
	}
	return a.intern(shape{text: fmt.Sprint(operands...)})
}
