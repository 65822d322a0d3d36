# METADATA
# description: |
#   Grouping that stays close to linear. A rule of the form `name[key] contains value` does not: OPA evaluates it anew
#   for each key that is asked of it, and compares each key that it adds with all the others.
package rbaclint.util.index

# METADATA
# description: Groups a set of `[key, value]` pairs into an object of each key's set of values.
of(pairs) := {sorted[start][0]: {pair[1] | some pair in array.slice(sorted, start, bounds[position + 1])} |
	sorted := sort(pairs)
	starts := array.concat([0 | sorted != []], [row | some row, pair in sorted; pair[0] != sorted[row - 1][0]])
	bounds := array.concat(starts, [count(sorted)])
	some position, start in starts
}

# METADATA
# description: All the values that an index has under any of the keys.
under(groups, keys) := {value | some key in keys; some value in groups[key]}

# METADATA
# description: The items of a list at a set of positions, in order.
at(items, positions) := [items[position] | some position in positions] # regal ignore:prefer-some-in-iteration
