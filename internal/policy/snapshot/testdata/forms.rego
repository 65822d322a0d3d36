# METADATA
# title: Every form of syntax
# custom:
#   limits: [1, 2.5, null]
package forms

import data.library as lib

default allowed := false

allowed if {
	input.verb == "get"
	input.kind == "Pod"
}

allowed if { input.kind == "Node"; input.verb in {"list", "watch"} }

allowed if glob.match("apps/*", ["/"], input.kind)

allowed if startswith(input.verb, "delete")

size := "large" if {
	count(input.items) > 3
} else := "small" if {
	count(input.items) > 0
} else := "empty"

names contains item.name if some item in input.items

positions[item.name] := i if some i, item in input.items

tree[item.team].members contains item.name if some item in input.items

fixed.path["with.dots"].leaf := [null, true, false, -1e3, 0.10, 123456789012345678901234567890, set(), {}, []]

by_team[team] := members if {
	team := input.items[_].team
	members := [item.name | item := input.items[_]; item.team == team]
}

teams := {item.team | some item in input.items}

ages := {name: age | some {"name": name, "age": age, "team": _} in input.items}

adults if every item in input.items { item.age >= 18 }

ordered if every i, item in input.items { i < item.age }

nobody if not input.items[0]

destructured := {a: [b, {c}]} if {
	some c
	[a, b] := ["x", lib.double(2) + 1]
	c = 3 % 2
}

replaced := [a, b] if {
	a := size with input.items as []
	b := lib.setting with data.settings.level as 7 with time.now_ns as 5
}

# METADATA
# title: Reads its own annotations
# custom:
#   severity: error
described := [rego.metadata.rule(), rego.metadata.chain()]

greeting := $"{input.verb} of {count(input.items)}"

raw := `one "line"
\and another, with ünïcode`

leaves contains path if {
	walk(input.items, [path, value])
	is_string(value)
	print(path)
}

labels := [lib.label(1), lib.label("a"), lib.label([1, 2]), lib.label(null), lib.constant]

combined := ({1, 2} | {3}) & ({2, 3} - {2})
