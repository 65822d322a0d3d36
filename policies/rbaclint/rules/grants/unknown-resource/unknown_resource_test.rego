package rbaclint.rules.grants["unknown-resource_test"]

import data.rbaclint.rules.grants["unknown-resource"] as rule
import data.rbaclint.util.fixtures_test as f

test_spellings if {
	listed := [
		f.role([f.rule("", "Pods,secret,svc,confgimaps,pods/logs", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	{edit[2] | some edit in f.edits(found)} == {"pods", "secrets", "services", "configmaps", "pods/log"}
}

test_well_known_crd if {
	found := rule.findings with input as f.given([f.role([f.rule("cert-manager.io", "certificate", "get")])])
	f.says(found, `"certificates"`)
}

test_no_such_resource if {
	found := rule.findings with input as f.given([f.role([f.rule("apps", "tills", "get")])])
	f.severities(found) == ["warning"]
}

test_only_for_authorization if {
	listed := [
		f.role([f.rule("", "nodes/metrics,users,pods/finalizers,*/scale", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_status_that_does_not_exist if {
	found := rule.findings with input as f.given([f.role([f.rule("", "configmaps/status", "get")])])
	f.severities(found) == ["note"]
}

test_newer_crd_of_a_known_group if {
	found := rule.findings with input as f.given([f.role([f.rule("cert-manager.io", "signingpolicies", "get")])])
	found == set()
}

test_singular_beside_its_own_plural if {
	found := rule.findings with input as f.given([f.role([f.rule("a.example.com", "till,tills/status", "get")])])
	f.edits(found) == {["replace", ["rules", 0, "resources", 0], "tills"]}
}
