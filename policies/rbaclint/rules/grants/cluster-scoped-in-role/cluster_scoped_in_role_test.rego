package rbaclint.rules.grants["cluster-scoped-in-role_test"]

import data.rbaclint.rules.grants["cluster-scoped-in-role"] as rule
import data.rbaclint.util.fixtures_test as f

test_names_each_kind_once if {
	listed := [
		f.role([f.rule("", "pods,nodes", "get"), f.rule("storage.k8s.io", "storageclasses", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.about(found) == {"nodes", "storageclasses.storage.k8s.io"}
	min(found).place.path == ["rules", 0, "resources", 1]
}

test_own_namespace_can_be_read if {
	found := rule.findings with input as f.given([f.role([f.rule("", "namespaces", "get,patch")])])
	found == set()
}

test_namespaces_cannot_be_listed if {
	found := rule.findings with input as f.given([f.role([f.rule("", "namespaces", "get,list")])])
	f.severities(found) == ["warning"]
}

test_bind_and_use_work_in_a_namespace if {
	listed := [
		f.role([
			f.rule("rbac.authorization.k8s.io", "clusterroles", "bind"),
			f.rule("security.openshift.io", "securitycontextconstraints", "use"),
		]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_input_crd_wins_over_the_catalog if {
	listed := [
		f.role([f.rule("cert-manager.io", "clusterissuers", "get")]),
		f.crd("cert-manager.io", "clusterissuers", "Namespaced"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_input_crd_gives_the_scope if {
	listed := [
		f.role([f.rule("a.example.com", "tills", "get")]),
		f.crd("a.example.com", "tills", "Cluster"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}
