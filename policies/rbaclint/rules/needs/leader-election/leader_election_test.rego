package rbaclint.rules.needs["leader-election_test"]

import data.rbaclint.rules.needs["leader-election"] as rule
import data.rbaclint.util.fixtures_test as f

test_no_rule if {
	listed := [
		f.job({"args": ["--leader-elect"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["error"]
	{request.verb | some request in min(found).denied} == {"get", "create", "update"}
}

test_separate_false_is_still_on if {
	listed := [
		f.job({"args": ["--leader-elect", "false"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["error"]
}

test_switched_off if {
	listed := [
		f.job({"args": ["-leader-elect=false"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	found == set()
}

test_timing_flag if {
	listed := [
		f.job({"args": ["--leader-elect-lease-duration=5s"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	found == set()
}

test_unconfirmed_spelling if {
	listed := [
		f.job({"env": [{"name": "LEADER_ELECT", "value": "true"}]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["warning"]
}

test_may_be_an_old_binary if {
	listed := [
		f.rule("", "configmaps", "get,create,update"),
	]
	found := rule.findings with input as f.granted(listed, [f.job({"args": ["--leader-elect"]})])
	f.severities(found) == ["warning"]
}

test_unknown_name_takes_any if {
	listed := [
		f.limited(f.rule("coordination.k8s.io", "leases", "get,update"), "x"),
		f.rule("coordination.k8s.io", "leases", "create"),
	]
	found := rule.findings with input as f.granted(listed, [f.job({"args": ["--leader-elect"]})])
	found == set()
}

test_other_name if {
	listed := [
		f.limited(f.rule("coordination.k8s.io", "leases", "get,update"), "x"),
		f.rule("coordination.k8s.io", "leases", "create"),
	]
	found := rule.findings with input as f.granted(listed, [f.job({"args": ["--leader-elect", "--leader-election-id=y"]})])
	f.severities(found) == ["error"]
	f.says(found, `add "y" to resourceNames`)
}

test_other_namespace if {
	listed := [
		f.job({"args": ["--leader-elect", "--leader-election-namespace=locks"]}),
	]
	found := rule.findings with input as f.granted([f.rule("coordination.k8s.io", "leases", "get,create,update")], listed)
	f.severities(found) == ["error"]
	f.says(found, `made in "locks"`)
}

test_rule_that_lacks_create if {
	listed := [
		f.rule("coordination.k8s.io", "leases", "get,update"),
	]
	found := rule.findings with input as f.granted(listed, [f.job({})])
	f.severities(found) == ["warning"]
}

test_lease_made_beforehand if {
	listed := [
		f.job({"args": ["--leader-elect"]}),
		object.union(f.account, {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease"}),
	]
	found := rule.findings with input as f.granted([f.rule("coordination.k8s.io", "leases", "get,update")], listed)
	found == set()
}

test_no_rbac_at_all if {
	found := rule.findings with input as f.given([f.account, f.job({"args": ["--leader-elect"]})])
	f.severities(found) == ["warning"]
}

test_role_outside_the_input if {
	listed := [
		f.account,
		f.binding("ClusterRole", "platform"),
		f.job({"args": ["--leader-elect"]}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_role_with_a_similar_name if {
	listed := [
		f.account,
		f.role([f.rule("coordination.k8s.io", "leases", "get,create,update")]),
		f.binding("Role", "ap p"),
		f.job({"args": ["--leader-elect"]}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `Role shop/app would grant it`)
}

test_own_kubeconfig if {
	listed := [
		f.job({"args": ["--leader-elect", "--kubeconfig=/etc/guest"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	found == set()
}

test_install_namespace_is_a_guess if {
	job := f.job({"args": ["--leader-elect", "--leader-election-namespace=locks"]})
	given := f.granted([f.rule("coordination.k8s.io", "leases", "get,create,update")], [job])
	found := rule.findings with input as object.union(given, {"namespace": "shop", "namespace_guessed": true})
	f.severities(found) == ["warning"]
	f.says(found, "pass -n")
}
