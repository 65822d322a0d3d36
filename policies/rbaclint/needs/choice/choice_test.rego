package rbaclint.needs.choice_test

import data.rbaclint.needs.choice
import data.rbaclint.util.fixtures_test as f

_deployment(name, container) := object.union(
	f.with_pod(f.renamed(f.job(container), name), {"serviceAccountName": name}),
	{"apiVersion": "apps/v1", "kind": "Deployment"},
)

_holding(name, rule) := [
	f.renamed(f.role([rule]), name),
	f.with_subject(f.renamed(f.binding("Role", name), name), "shop", name),
]

_ovens := f.rule("pottery.example.com", "ovens", "list")

_kiln := {"workload": "", "program": "kiln", "project": "pottery", "resources": ["ovens.pottery.example.com", "pods"]}

_chosen(target, objects) := names if {
	# regal ignore:with-outside-test-context
	names := [doc.name | some doc in choice.workloads(target)] with input as f.given(objects)
}

test_by_program_before_a_bound_stranger if {
	objects := array.concat([_deployment("a", {"command": ["/bin/kiln"]}), _deployment("b", {})], _holding("b", _ovens))
	_chosen(_kiln, objects) == ["a"]
}

test_by_custom_resources if {
	roles := array.concat(_holding("a", f.rule("", "pods", "list")), _holding("b", _ovens))
	_chosen(_kiln, array.concat([_deployment("a", {}), _deployment("b", {})], roles)) == ["b"]
}

test_every_subcommand_of_one_image if {
	objects := [_deployment(name, {"command": ["kiln", name]}) | some name in ["a", "b"]]
	_chosen(_kiln, objects) == ["a", "b"]
}

test_none_where_two_images_run_it if {
	objects := [_deployment(name, {"command": ["kiln"], "image": name}) | some name in ["a", "b"]]
	_chosen(_kiln, objects) == []
}

test_among_other_installs if {
	target := object.union(_kiln, {"among_others": true})
	stranger := array.concat([_deployment("a", {})], _holding("a", f.rule("", "pods", "list")))
	_chosen(_kiln, stranger) == ["a"]
	_chosen(target, stranger) == []

	unbound := [_deployment("a", {}), f.role([_ovens])]
	_chosen(target, unbound) == ["a"]
	_chosen(object.union(target, {"fixture": true}), unbound) == []
}

test_container_behind_a_proxy if {
	pod := {"containers": [{"name": "a", "image": "brancz/kube-rbac-proxy"}, {"name": "b", "image": "other"}]}
	given := f.given([f.with_pod(f.job({}), pod)])
	found := choice.container(_kiln, choice.workloads(_kiln)[0]) with input as given
	found.spec.name == "b"
}
