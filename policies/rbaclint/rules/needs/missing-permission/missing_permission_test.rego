package rbaclint.rules.needs["missing-permission_test"]

import data.rbaclint.rules.needs["missing-permission"] as rule
import data.rbaclint.util.fixtures_test as f

test_verb if {
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], [f.declaring("get,delete pods")])
	f.severities(found) == ["error"]
	f.edits(found) == {["append", ["rules", 0, "verbs"], "delete"]}
}

test_verb_on_part_of_a_rule if {
	listed := [
		f.rule("", "pods,secrets", "get"),
	]
	found := rule.findings with input as f.granted(listed, [f.declaring("delete pods")])
	min(f.edits(found))[2].resources == ["pods"]
}

test_subresource if {
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], [f.declaring("get pods/log")])
	f.says(found, `"pods", which does not cover pods/log`)
}

test_group if {
	listed := [
		f.rule("", "deployments", "get"),
	]
	found := rule.findings with input as f.granted(listed, [f.declaring("get deployments")])
	f.says(found, `in the group "apps"`)
}

test_cluster_scoped if {
	found := rule.findings with input as f.granted([f.rule("", "nodes", "get")], [f.declaring("get nodes")])
	f.says(found, `nodes is cluster-scoped`)
}

test_own_namespace if {
	listed := [
		f.declaring("get namespaces named shop"),
	]
	found := rule.findings with input as f.granted([f.rule("", "namespaces", "get")], listed)
	found == set()
}

test_url if {
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], [f.declaring("get /metrics")])
	f.severities(found) == ["error"]
}

test_optional if {
	listed := [
		f.declaring("create events optional"),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["warning"]
}

test_subject_elsewhere if {
	listed := [
		f.account,
		f.with_subject(f.cluster_binding("view"), "other", "app"),
		f.declaring("get pods"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `the account in another namespace`)
}

test_unbound_role if {
	listed := [
		f.account,
		f.role([f.rule("", "pods", "get")]),
		f.declaring("get pods"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.says(found, `nothing binds that role`)
}

test_refused_role if {
	listed := [
		{"resources": ["pods"], "verbs": ["get"]},
	]
	found := rule.findings with input as f.granted(listed, [f.declaring("get pods")])
	f.severities(found) == ["error"]
	f.says(found, `refuses Role shop/app`)
}

test_others_may_extend_view if {
	listed := [
		f.account,
		f.cluster_binding("view"),
		f.declaring("get tills.a.example.com"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_subject_of_the_wrong_kind if {
	binding := object.union(f.cluster_binding("view"), {"subjects": [{"kind": "User", "name": "app"}]})
	found := rule.findings with input as f.given([f.account, binding, f.declaring("get pods")])
	f.severities(found) == ["error"]
	f.says(found, `names the User "app"`)
}

test_account_that_the_stackable_operator_will_bind if {
	application := object.union(f.account, {
		"apiVersion": "spark.stackable.tech/v1alpha1",
		"kind": "SparkApplication",
		"spec": {"sparkImage": {"productVersion": "3.5.0"}},
	})
	role := f.cluster_role([f.rule("", "pods,configmaps,services,persistentvolumeclaims", "get,list,watch,create,delete")])
	found := rule.findings with input as f.given([application, f.renamed(role, "spark-k8s-clusterrole")])
	f.severities(found) == ["error"]
	f.says(found, "but not deletecollection")
}

# The lock is an error, and another rule's finding. It proves nothing of the program's other calls on Leases.
test_likely_beside_a_lock if {
	call := {"verbs": ["delete"], "resources": ["leases.coordination.k8s.io"], "level": "likely", "why": "x"}
	profile := {"title": "app", "needs": [call], "election": [{"name": "lock", "level": "required"}]}
	facts := {"profiles": {"app": {"target": {"workload": ""}, "profile": profile}}}
	install := f.granted([f.rule("", "pods", "get")], [f.job({})])
	found := rule.findings with input as object.union(install, {"facts": facts})
	f.severities(found) == ["warning"]
}
