package rbaclint.rules.grants["resource-names_test"]

import data.rbaclint.rules.grants["resource-names"] as rule
import data.rbaclint.util.fixtures_test as f

test_create if {
	listed := [
		f.role([f.limited(f.rule("", "configmaps", "get,update,create"), "a")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.about(found) == {"create configmaps"}
}

test_create_granted_beside_it if {
	listed := [
		f.role([f.limited(f.rule("", "configmaps", "create"), "a"), f.rule("", "configmaps", "create")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["note"]
}

test_subresource if {
	found := rule.findings with input as f.given([f.role([f.limited(f.rule("", "pods/exec", "create"), "a")])])
	found == set()
}

test_star if {
	found := rule.findings with input as f.given([f.role([f.limited(f.rule("", "secrets", "get"), "*")])])
	f.severities(found) == ["warning"]
}

test_signers if {
	listed := [
		f.role([f.limited(f.rule("certificates.k8s.io", "signers", "approve"), "example.com/*")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_list if {
	found := rule.findings with input as f.given([f.role([f.limited(f.rule("", "secrets", "list,watch"), "a")])])
	f.severities(found) == ["note"]
}

test_a_server_may_ask_about_an_unknown_resource_by_any_name if {
	role := f.role([f.limited(f.rule("till.test", "tills", "get,create"), "upper.*")])
	f.severities(rule.findings) == ["note", "note"] with input as f.given([role])
	with_crd := f.given([role, f.crd("till.test", "tills", "Namespaced")])
	f.severities(rule.findings) == ["warning", "warning"] with input as with_crd
}
