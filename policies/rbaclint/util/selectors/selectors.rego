# METADATA
# description: Label selectors.
package rbaclint.util.selectors

# METADATA
# description: Whether a selector matches some labels. An empty one matches all.
selects(selector, labels) if {
	every key, value in {key: value | some key, value in selector.matchLabels} {
		labels[key] == value
	}
	every expression in [expression | some expression in selector.matchExpressions] {
		_holds(expression, labels)
	}
}

_holds(expression, labels) if {
	expression.operator == "In"
	labels[expression.key] in expression.values
}

_holds(expression, labels) if {
	expression.operator == "NotIn"
	not object.get(labels, expression.key, false) in expression.values
}

_holds(expression, labels) if {
	expression.operator == "Exists"
	labels[expression.key]
}

_holds(expression, labels) if {
	expression.operator == "DoesNotExist"
	not labels[expression.key]
}
