package rbaclint.rules.grants["unchecked-resource_test"]

import data.rbaclint.rules.grants["unchecked-resource"] as rule
import data.rbaclint.util.fixtures_test as f

test_unknown_group if {
	found := rule.findings with input as f.given([f.role([f.rule("a.example.com", "tills", "get")])])
	f.severities(found) == ["note"]
}

test_crd_in_the_input if {
	listed := [
		f.role([f.rule("a.example.com", "tills", "get")]),
		f.crd("a.example.com", "tills", "Namespaced"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
