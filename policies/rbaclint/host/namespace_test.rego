package rbaclint.host_test

import data.rbaclint.host
import data.rbaclint.util.fixtures_test as f

_homeless(obj) := json.remove(obj, ["metadata/namespace"])

_inferred := [host.install_namespace, host.namespace_guessed]

test_a_subject_settles_the_namespace if {
	_inferred == ["shop", false] with input as f.given([_homeless(f.account), f.cluster_binding("view")])
}

test_roles_follow_the_workload_beside_them if {
	listed := [f.account, f.job({}), _homeless(f.role([])), _homeless(f.binding("Role", "app"))]
	_inferred == ["shop", true] with input as f.given(listed)
}

test_nothing_to_go_by if {
	_inferred == ["default", true] with input as f.given([_homeless(f.role([]))])
}
