package rbaclint.rules.grants["removed-api_test"]

import data.rbaclint.rules.grants["removed-api"] as rule
import data.rbaclint.util.fixtures_test as f

test_beside_the_live_group if {
	listed := [
		f.role([f.rule("extensions", "deployments", "get"), f.rule("apps", "deployments", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["note"]
}

test_verb_only_under_extensions if {
	listed := [
		f.role([f.rule("extensions", "deployments", "get,patch"), f.rule("apps", "deployments", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_in_one_rule if {
	found := rule.findings with input as f.given([f.role([f.rule("extensions,apps", "deployments", "get")])])
	found == set()
}

test_no_successor if {
	found := rule.findings with input as f.given([f.role([f.rule("policy", "podsecuritypolicies", "use")])])
	f.severities(found) == ["warning"]
	f.says(found, `1.25`)
}

test_an_install_for_an_old_cluster if {
	policy := {"apiVersion": "policy/v1beta1", "kind": "PodSecurityPolicy", "metadata": {"name": "app"}}
	listed := [f.rule("policy", "podsecuritypolicies", "use"), f.rule("extensions", "deployments", "get")]
	found := rule.findings with input as f.given([f.role(listed), policy])
	f.severities(found) == ["note", "warning"]
	f.says(found, "leave out both")
}
