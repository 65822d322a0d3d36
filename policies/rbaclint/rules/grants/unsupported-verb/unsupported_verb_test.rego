package rbaclint.rules.grants["unsupported-verb_test"]

import data.rbaclint.rules.grants["unsupported-verb"] as rule
import data.rbaclint.util.fixtures_test as f

test_whole_rule if {
	listed := [
		f.role([f.rule("authentication.k8s.io", "tokenreviews", "get,list")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.says(found, `only create`)
}

test_one_verb_fits if {
	found := rule.findings with input as f.given([f.role([f.rule("", "pods/log", "get,list")])])
	found == set()
}
