package rbaclint.rules.grants["events-without-patch_test"]

import data.rbaclint.rules.grants["events-without-patch"] as rule
import data.rbaclint.util.fixtures_test as f

test_create_alone if {
	found := rule.findings with input as f.given([f.role([f.rule("", "events", "create")])])
	f.severities(found) == ["note"]
}

test_patch_in_another_rule if {
	listed := [
		f.role([f.rule("", "events", "create"), f.rule("", "events", "patch")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
