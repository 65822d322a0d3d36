# METADATA
# description: |
#   Grouping that stays close to linear. A rule of the form `name[key] contains value` does not: OPA evaluates it anew
#   for each key that is asked of it, and compares each key that it adds with all the others.
package rbaclint.util.index

# METADATA
# description: Groups a set of `[key, value]` pairs into an object of each key's set of values.
of(pairs) := {sorted[start][0]: {pair[1] | some pair in array.slice(sorted, start, bounds[position + 1])} |
	sorted := sort(pairs)
	starts := array.concat([0 | sorted != []], [at | some at, pair in sorted; pair[0] != sorted[at - 1][0]])
	bounds := array.concat(starts, [count(sorted)])
	some position, start in starts
}
