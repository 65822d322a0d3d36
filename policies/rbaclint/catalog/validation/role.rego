package rbaclint.catalog.validation

import data.rbaclint.util.text

rule_fields := {"apiGroups", "resources", "resourceNames", "verbs", "nonResourceURLs"}

_role_problems(doc) := union({
	_mistyped(doc.object, [], {"rules": "array"}),
	_aggregation_problems(doc),
	{problem |
		is_array(doc.object.rules)
		some index, rule in doc.object.rules
		not _plainly_valid(rule)
		some problem in _rule_problems(doc.kind, rule, ["rules", index])
	},
}) if {
	doc.class == "role"
} else := set()

_plain_rules(rules) if {
	is_array(rules)
	every rule in rules {
		_plainly_valid(rule)
	}
}

_plainly_valid(rule) if {
	object.remove(rule, {"apiGroups", "resources", "verbs", "resourceNames"}) == {}
	concat("", rule.verbs) != ""
	concat("", rule.resources) != ""
	is_string(concat("", rule.apiGroups))
	rule.apiGroups != []
	is_string(concat("", object.get(rule, "resourceNames", [])))
}

_rule_problems(_, rule, path) := {_wrong_type(path, rule, "a mapping")} if not is_object(rule)

_rule_problems(kind, rule, path) := union({
	_mistyped(rule, path, {field: "array" | some field in rule_fields}),
	{problem |
		some field in rule_fields
		is_array(rule[field])
		some problem in _mistyped_items(rule[field], array.concat(path, [field]), "string")
	},
	{_problem(path, sprintf("%s has no %s", [_field(path), field]), _missing_remedy(rule, field)) |
		some field in _required_fields(rule)
		_blank(rule, field)
	},
	_url_problems(kind, rule, array.concat(path, ["nonResourceURLs"])),
}) if {
	is_object(rule)
}

_required_fields(rule) := {"verbs", "apiGroups", "resources"} if _blank(rule, "nonResourceURLs")

else := {"verbs"}

_missing_remedy(rule, field) := sprintf("rename %s to %s", [written[0], field]) if {
	written := [key | some key, _ in rule; text.typo(key, field)]
} else := `add apiGroups; the core group is [""]` if {
	field == "apiGroups"
} else := concat(" ", ["add at least one entry to", field])

_url_problems(kind, rule, path) := set() if {
	_blank(rule, "nonResourceURLs")
} else := {_problem(path, "a Role cannot hold nonResourceURLs", "move the rule to a ClusterRole")} if {
	kind == "Role"
} else := {_problem(path, "one rule mixes nonResourceURLs with resources", "split it into two rules") |
	some field in ["apiGroups", "resources", "resourceNames"]
	not _blank(rule, field)
}

_aggregation_problems(doc) := set() if {
	doc.kind == "Role"
} else := set() if {
	object.get(doc.object, "aggregationRule", null) == null
} else := {_wrong_type(["aggregationRule"], doc.object.aggregationRule, "a mapping")} if {
	not is_object(doc.object.aggregationRule)
} else := {_problem(["aggregationRule"], "aggregationRule has no clusterRoleSelectors", "add one, or remove it")} if {
	_blank(doc.object.aggregationRule, "clusterRoleSelectors")
} else := _mistyped(doc.object.aggregationRule, ["aggregationRule"], {"clusterRoleSelectors": "array"}) | {problem |
	is_array(doc.object.aggregationRule.clusterRoleSelectors)
	some index, selector in doc.object.aggregationRule.clusterRoleSelectors
	some problem in _selector_problems(selector, ["aggregationRule", "clusterRoleSelectors", index])
}

_selector_problems(selector, path) := {_wrong_type(path, selector, "a mapping")} if {
	not type_name(selector) in {"object", "null"}
} else := union({
	_mistyped(selector, path, {"matchLabels": "object", "matchExpressions": "array"}),
	{problem |
		is_object(selector.matchLabels)
		some problem in _mistyped_items(selector.matchLabels, array.concat(path, ["matchLabels"]), "string")
	},
	{_problem(
		array.concat(path, ["matchExpressions", index]),
		"a selector's expression is not valid",
		"give a key, and In or NotIn with a list of strings, or Exists or DoesNotExist with none",
	) |
		is_array(selector.matchExpressions)
		some index, expression in selector.matchExpressions
		not _valid_expression(expression)
	},
})

_valid_expression(expression) if {
	text.or_empty(expression.key) != ""
	expression.operator in {"In", "NotIn"}
	is_string(concat("", expression.values))
	expression.values != []
}

_valid_expression(expression) if {
	text.or_empty(expression.key) != ""
	expression.operator in {"Exists", "DoesNotExist"}
	_blank(expression, "values")
}
