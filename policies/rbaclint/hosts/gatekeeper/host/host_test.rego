package rbaclint.hosts.gatekeeper.host_test

import data.rbaclint.document
import data.rbaclint.host as manifests
import data.rbaclint.hosts.gatekeeper.host
import data.rbaclint.subjects
import data.rbaclint.util.fixtures_test as f

# inventory files objects as Gatekeeper does.
inventory(objects) := object.union_n(array.concat([{}], [_filed(obj) | some obj in objects]))

_filed(obj) := {"namespace": {obj.metadata.namespace: {obj.apiVersion: {obj.kind: {obj.metadata.name: obj}}}}} if {
	obj.metadata.namespace
} else := {"cluster": {obj.apiVersion: {obj.kind: {obj.metadata.name: obj}}}}

_stored(obj) := object.union(obj, {"metadata": {"resourceVersion": "1"}})

_without_namespace(obj) := json.remove(obj, ["metadata/namespace"])

_reader := f.role([f.rule("", "pods", "get")])

_bound(name, subject) := object.union(f.renamed(f.binding("ClusterRole", "app"), name), {"subjects": [subject]})

_objects := [
	f.account,
	f.job({}),
	_reader,
	f.moved(_reader, "depot"),
	f.cluster_role([f.rule("", "nodes", "get")]),
	f.renamed(f.cluster_role([]), "app-spare"),
	f.renamed(f.cluster_role([]), "app-viewer"),
	f.renamed(f.binding("ClusterRole", "app-viewer"), "viewer"),
	f.binding("Role", "app"),
	f.cluster_binding("app"),
	f.moved(f.renamed(f.binding("Role", "app"), "from-afar"), "depot"),
	_bound("implicit", {"kind": "ServiceAccount", "name": "app"}),
	f.moved(_bound("namesake", {"kind": "ServiceAccount", "name": "app"}), "depot"),
	f.moved(_bound("as-user", {"kind": "User", "name": f.user}), "depot"),
	f.moved(_bound("crowd", {"kind": "Group", "name": "system:serviceaccounts:shop", "namespace": "x"}), "depot"),
	f.moved(_bound("everyone", {"kind": "Group", "name": "system:authenticated"}), "depot"),
	f.renamed(f.with_subject(f.cluster_binding("app"), "yard", "app"), "stray"),
	f.renamed(_reader, "spare"),
	_bound("person", {"kind": "User", "name": "jo"}),
	_bound("typo", {"kind": "ServiceAccount", "name": "apq", "namespace": "shop"}),
]

_admin := _stored(f.renamed(f.cluster_role([]), "cluster-admin"))

_bare(docs) := {object.remove(doc, ["id"]) | some doc in docs}

_loose(found) := {[subject.binding.name, subject.index] | some subject in found}

_answers := {
	"find": _bare([host.find("role", "shop", "app"), host.find("role", "", "app")]),
	"definitions": _bare(host.definitions("account", "shop", "app")),
	"within": _bare(host.within("binding", "depot")),
	"named": _bare(host.named("role", "app")),
	"bindings_of": [_bare(host.bindings_of(subjects.keys(user))) | some user in [f.user, "jo"]],
	"bindings_to": [_bare(host.bindings_to(namespace, "app")) | some namespace in ["", "shop"]],
	"loose_subjects": _loose(host.loose_subjects("shop", "app")),
	"loose_subjects_from": _loose(host.loose_subjects_from("shop")),
	"loose_subjects_named": _loose(host.loose_subjects_named("app")),
	"loose_subjects_in": [_loose(host.loose_subjects_in(scope, "app")) | some scope in ["", "shop", "depot"]],
	"roles_without_binding": [_bare(host.roles_without_binding(namespace)) | some namespace in ["depot", "shop"]],
	"without_binding": [_bare(host.cluster_roles_without_binding(word)) | some word in ["app", "spare", "other"]],
	"runs_as": _bare(host.runs_as("shop", "app")),
}

_expected := {
	"find": _bare([manifests.find("role", "shop", "app"), manifests.find("role", "", "app")]),
	"definitions": _bare(manifests.definitions("account", "shop", "app")),
	"within": _bare(manifests.within("binding", "depot")),
	"named": _bare(manifests.named("role", "app")),
	"bindings_of": [_bare(manifests.bindings_of(subjects.keys(user))) | some user in [f.user, "jo"]],
	"bindings_to": [_bare(manifests.bindings_to(namespace, "app")) | some namespace in ["", "shop"]],
	"loose_subjects": _loose(manifests.loose_subjects("shop", "app")),
	"loose_subjects_from": _loose(manifests.loose_subjects_from("shop")),
	"loose_subjects_named": _loose(manifests.loose_subjects_named("app")),
	"loose_subjects_in": [_loose(manifests.loose_subjects_in(scope, "app")) | some scope in ["", "shop", "depot"]],
	"roles_without_binding": [_bare(manifests.roles_without_binding(namespace)) | some namespace in ["depot", "shop"]],
	"without_binding": [_bare(manifests.cluster_roles_without_binding(word)) | some word in ["app", "spare", "other"]],
	"runs_as": _bare(manifests.runs_as("shop", "app")),
}

# Whichever object is under review and not yet synced, in a cluster and in gator.
test_look_ups_agree_with_the_manifests_adapter if {
	expected := _expected with input as f.given(_objects)
	count(expected.bindings_of[0]) == 8
	[count(found) | some found in expected.without_binding] == [1, 1, 0]
	expected.loose_subjects == {["namesake", 0], ["typo", 0], ["stray", 0]}
	expected.loose_subjects_in == [{["stray", 0]}, set(), {["namesake", 0]}]
	every live in [[], [_admin]] {
		every reviewed in _objects {
			others := inventory(array.concat(live, [obj | some obj in _objects; obj != reviewed]))
			_answers == expected with input.review.object as reviewed with data.inventory as others
		}
	}
}

test_the_reviewed_object_replaces_its_stored_self if {
	changed := f.with_subject(f.binding("Role", "app"), "shop", "other")
	stored := inventory([_admin, f.binding("Role", "app")])
	host.bindings_of(subjects.keys(f.user)) == [] with input.review.object as changed with data.inventory as stored
	found := host.within("binding", "shop") with input.review.object as changed with data.inventory as stored
	[doc.object | some doc in found] == [changed]
}

test_objects_without_a_namespace_land_where_the_bindings_point if {
	given := inventory([_without_namespace(f.account), _without_namespace(_reader), f.cluster_binding("app")])
	job := _without_namespace(f.job({}))
	found := [host.judged.workload[0], host.find("role", "shop", "app")] with input.review.object as job
		with data.inventory as given
	[document.label(doc) | some doc in found] == ["Job shop/app", "Role shop/app"]
}

test_gator_is_given_objects_that_no_cluster_would_accept if {
	given := inventory([f.role([{"resources": ["pods"], "verbs": ["get"]}])])
	not host.find("role", "shop", "app") with input.review.object as f.job({}) with data.inventory as given
	count(host.lost) == 1 with input.review.object as f.job({}) with data.inventory as given
}

test_a_crd_keeps_its_subresources_and_loses_its_schema if {
	versions := [{"schema": {}}, {"schema": {}, "subresources": {"status": {}}}]
	given := inventory([object.union(f.crd("example.com", "widgets", "Cluster"), {"spec": {"versions": versions}})])
	found := host.find("crd", "", "widgets.example.com") with input.review.object as _reader with data.inventory as given
	found.object.spec.scope == "Cluster"
	found.object.spec.versions == [{"subresources": {"status": {}}}]
}

test_what_is_not_judged if {
	host.has_objects with input.review.object as object.union(f.job({}), {"metadata": {"ownerReferences": [{}]}})
	aggregated := object.union(f.cluster_role([]), {"aggregationRule": {}})
	host.has_objects with input.review.object as aggregated
	every review in [
		{"operation": "DELETE", "object": _reader},
		{"operation": "DELETE", "object": null},
		{"object": object.union(_reader, {"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}})},
		{"object": object.union(f.job({}), {"metadata": {"ownerReferences": [{"controller": true}]}})},
		{"object": _stored(aggregated)},
		{"object": object.union(_admin, {"metadata": {
			"labels": {"kubernetes.io/bootstrapping": "rbac-defaults"},
			"annotations": {"rbac.authorization.kubernetes.io/autoupdate": "true"},
		}})},
	] {
		not host.has_objects with input.review as review
	}
}

test_synced if {
	not host.synced with data.inventory as inventory([f.job({})])
	not host.synced with data.inventory as {"cluster": {"rbac.authorization.k8s.io/v1": {"ClusterRole": {}}}}
	every obj in [_admin, _reader, f.account, _without_namespace(f.account), f.cluster_binding("app")] {
		host.synced with data.inventory as inventory([obj])
	}
}
