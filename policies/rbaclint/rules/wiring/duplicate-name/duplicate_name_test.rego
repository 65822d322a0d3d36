package rbaclint.rules.wiring["duplicate-name_test"]

import data.rbaclint.rules.wiring["duplicate-name"] as rule
import data.rbaclint.util.fixtures_test as f

test_different_rules if {
	found := rule.findings with input as f.given([f.role([]), f.role([f.rule("", "pods", "get")])])
	f.severities(found) == ["warning"]
	f.about(found) == {"rules"}
}

test_identical if {
	found := rule.findings with input as f.given([f.role([]), f.role([])])
	found == set()
}

test_hook if {
	listed := [
		f.annotated(f.role([]), {"helm.sh/hook": "pre-install"}),
		f.role([f.rule("", "pods", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
