# METADATA
# description: Wording, and telling a typo from another name.
package rbaclint.util.text

# METADATA
# description: The value in double quotes, with control characters escaped.
quoted(value) := sprintf("%q", [value]) if is_string(value)

else := json.marshal(value)

# METADATA
# description: A sorted, comma-separated list, cut after eight items.
listed(items) := concat(", ", sorted) if {
	sorted := sort({item | some item in items})
	count(sorted) <= 8
} else := sprintf("%s (+%d)", [concat(", ", array.slice(sorted, 0, 8)), count(sorted) - 8]) if {
	sorted := sort({item | some item in items})
}

# METADATA
# description: Every item, sorted and comma-separated.
joined(items) := concat(", ", sort({item | some item in items}))

# METADATA
# description: The first word for one item, the second for any other number.
# scope: document
plural(items, one, _) := one if count(items) == 1

plural(items, _, many) := many if count(items) != 1

# METADATA
# description: The value if it is a string, else the empty string.
or_empty(value) := value if is_string(value)

else := ""

# METADATA
# description: Whether a value still holds a variable or template that only run time can fill.
unresolved(value) if regex.match(`[$\x60]|\{\{`, value)

# METADATA
# description: Whether two names differ by one wrong, missing, extra or swapped character, or by case alone.
typo(a, b) if {
	a != b
	abs(count(a) - count(b)) <= 1
	_one_slip(lower(a), lower(b))
}

_one_slip(a, b) if a == b

_one_slip(a, b) if {
	min([count(a), count(b)]) >= 3

	# A single typo leaves one end of the name intact, which is much cheaper to test than the typo itself.
	true in {startswith(a, substring(b, 0, 1)), endswith(a, substring(b, count(b) - 1, 1))}
	_tails_agree(a, b, _first_difference(split(a, ""), split(b, "")))
}

_first_difference(a, b) := min({i | some i, char in a; char != b[i]} | {count(a), count(b)})

_tails_agree(a, b, i) if {
	some skip in [[1, 1], [1, 0], [0, 1]]
	substring(a, i + skip[0], -1) == substring(b, i + skip[1], -1)
}

_tails_agree(a, b, i) if {
	substring(a, i, 2) == strings.reverse(substring(b, i, 2))
	substring(a, i + 2, -1) == substring(b, i + 2, -1)
}

# METADATA
# description: A typo in an object's name. Siblings such as `shard-1` and `shard-2`, or `db-ro` and `db-rw`, are not.
name_typo(a, b) if {
	typo(a, b)
	_without_marks(a) != _without_marks(b)
}

_without_marks(name) := [word | some word in regex.split(`[-:.0-9]+`, name); count(word) > 2]

# METADATA
# description: Whether one name is the other with a prefix, as a release name or a kustomization's namePrefix adds.
# scope: document
prefixed(a, b) if strings.any_suffix_match(a, [concat("", ["-", b]), concat("", [":", b])])

prefixed(a, b) if strings.any_suffix_match(b, [concat("", ["-", a]), concat("", [":", a])])
