package rbaclint.rules.inputs.contract_test

import data.rbaclint.rules.inputs.contract as rule
import data.rbaclint.util.fixtures_test as f

test_allowed_as_promised if {
	listed := [
		{"subject": "shop/app", "text": "get pods", "allow": true, "source": 0},
	]
	found := rule.findings with input as object.union(
		f.granted([f.rule("", "pods", "get")], []),
		{"facts": {"contracts": listed}},
	)
	found == set()
}

test_denied_though_promised if {
	listed := [
		{"subject": "shop/app", "text": "list pods", "allow": true, "source": 0},
	]
	found := rule.findings with input as object.union(
		f.granted([f.rule("", "pods", "get")], []),
		{"facts": {"contracts": listed}},
	)
	f.severities(found) == ["error"]
	f.says(found, `but not list`)
}

test_allowed_though_forbidden if {
	listed := [
		{"subject": "shop/app", "text": "get pods", "allow": false, "source": 0},
	]
	found := rule.findings with input as object.union(
		f.granted([f.rule("", "pods", "get")], []),
		{"facts": {"contracts": listed}},
	)
	f.severities(found) == ["error"]
	f.says(found, `Role shop/app grants it`)
}

test_denial_that_cannot_be_proven if {
	listed := [
		{"subject": "shop/app", "text": "get pods", "allow": false, "source": 0},
	]
	found := rule.findings with input as object.union(
		f.given([f.binding("Role", "platform")]),
		{"facts": {"contracts": listed}},
	)
	f.severities(found) == ["warning"]
}
