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

test_only_a_rule_for_leases_rules_out_an_old_binary[group] if {
	some group, severity in {"*": "warning", "coordination.k8s.io": "error"}
	listed := [f.rule("", "configmaps", "get,create,update"), f.rule(group, "*", "get,update")]
	found := rule.findings with input as f.granted(listed, [f.job({"args": ["--leader-elect"]})])
	f.severities(found) == [severity]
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

_lock_rule := f.rule("coordination.k8s.io", "leases", "get,create,update")

test_a_value_that_is_no_boolean_proves_nothing if {
	every args, severities in {
		["--leader-election=none"]: [],
		["--leader-election=Disabled"]: [],
		["--leader-election=etcd"]: ["warning"],
		["--leader-election", "none"]: ["warning"],
		["--leader-election=True"]: ["error"],
	} {
		given := f.granted([f.rule("", "pods", "get")], [f.job({"args": args})])
		f.severities(rule.findings) == severities with input as given
	}
}

test_which_flags_name_the_locks_namespace if {
	every flag, severities in {
		"--pod-selection-namespace": [], "--lockdown-namespace": [], "--leaderboard-namespace": [],
		"--lock-object-namespace": ["error"], "--leaderElectionNamespace": ["error"],
		"--leader-elect-resource-namespace": ["error"], "--election-namespace": ["error"],
	} {
		given := f.granted([_lock_rule], [f.job({"args": ["--leader-elect", flag, "other"]})])
		f.severities(rule.findings) == severities with input as given
	}
}

test_the_older_lock_is_named if {
	given := f.granted([f.rule("", "configmaps", "get,create,update")], [f.job({"args": ["--enable-leader-election"]})])
	f.says(rule.findings, "locks a ConfigMap") with input as given
}

_two_locks(config_map, lease) := [
	f.limited(f.rule("", "configmaps", "get,update"), config_map),
	f.limited(f.rule("coordination.k8s.io", "leases", "get,update"), lease),
	f.rule("coordination.k8s.io", "leases", "create"),
]

test_the_lease_has_another_name_than_the_older_lock if {
	found := rule.findings with input as f.granted(_two_locks("app-leader", "db-leader"), [f.job({})])
	f.severities(found) == ["warning"]
	{request.name | some request in min(found).denied} == {"app-leader"}
	rule.findings == set() with input as f.granted(_two_locks("app-leader", "app-leader"), [f.job({})])
	rule.findings == set() with input as f.granted(_two_locks("app-status", "app-leader"), [f.job({})])
}
