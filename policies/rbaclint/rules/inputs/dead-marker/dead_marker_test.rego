package rbaclint.rules.inputs["dead-marker_test"]

import data.rbaclint.rules.inputs["dead-marker"] as rule
import data.rbaclint.util.fixtures_test as f

test_wrong_group if {
	listed := [
		{"origin": "m.go:1", "source": 0, "rule": f.rule("", "deployments", "get")},
	]
	found := rule.findings with input as {"facts": {"reference": {"rules": listed}}}
	f.severities(found) == ["warning"]
	f.says(found, `groups="apps"`)
}

test_verb if {
	listed := [
		{"origin": "m.go:1", "source": 0, "rule": f.rule("", "pods", "post")},
	]
	found := rule.findings with input as {"facts": {"reference": {"rules": listed}}}
	f.says(found, `write create`)
}

test_unknown_group if {
	listed := [
		{"origin": "m.go:1", "source": 0, "rule": f.rule("a.example.com", "tills", "get")},
	]
	found := rule.findings with input as {"facts": {"reference": {"rules": listed}}}
	found == set()
}
