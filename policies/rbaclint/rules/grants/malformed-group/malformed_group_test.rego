package rbaclint.rules.grants["malformed-group_test"]

import data.rbaclint.rules.grants["malformed-group"] as rule
import data.rbaclint.util.fixtures_test as f

test_version if {
	found := rule.findings with input as f.given([f.role([f.rule("apps/v1", "deployments", "get")])])
	f.severities(found) == ["warning"]
	f.edits(found) == {["replace", ["rules", 0, "apiGroups", 0], "apps"]}
}

test_core if {
	found := rule.findings with input as f.given([f.role([f.rule("core", "pods", "get")])])
	f.edits(found) == {["replace", ["rules", 0, "apiGroups", 0], ""]}
}

test_no_edit_that_would_still_be_wrong if {
	found := rule.findings with input as f.given([f.role([f.rule("v1", "deployments", "get")])])
	f.severities(found) == ["warning"]
	f.edits(found) == set()
}

test_beside_the_right_one if {
	found := rule.findings with input as f.given([f.role([f.rule(",core", "pods", "get")])])
	f.severities(found) == ["note"]
}
