# METADATA
# description: What the judged objects say about ServiceAccounts, which the `wiring` rules share.
package rbaclint.diagnose.references

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.diagnose.similar
import data.rbaclint.diagnose.unread
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

# Where well-known custom resources name the account of the pods, or the applies, that their operator makes for them.
_account_paths := [
	["spec", "serviceAccountName"],
	["spec", "serviceAccount"],
	["spec", "driver", "serviceAccount"],
	["spec", "executor", "serviceAccount"],
	["spec", "template", "driver", "serviceAccount"],
	["spec", "template", "spec", "serviceAccountName"],
	["spec", "workflowSpec", "serviceAccountName"],
	["spec", "taskRunTemplate", "serviceAccountName"],
	["spec", "sparkConf", "spark.kubernetes.authenticate.driver.serviceAccountName"],
]

# METADATA
# description: Each `name` of an account that a judged `doc` runs as, with the `path` to it.
account_uses := array.concat(
	[object.union(document.account(doc), {"doc": doc}) | some doc in host.judged.workload],
	[use | some use in _custom_uses; use.doc.id in host.judged_ids],
)

_custom_uses := [{"doc": doc, "name": name, "path": path} |
	some doc in host.install.custom
	is_object(doc.object.spec)
	some path in _account_paths
	name := object.get(doc.object, path, "")
	regex.match(`^[a-z0-9][-a-z0-9.]*$`, name)
	not _lands_elsewhere(doc)
]

# A template, or a cluster-scoped resource, is used in namespaces that it does not name.
_lands_elsewhere(doc) if regex.match(`^Cluster.|Template$`, doc.kind)

_lands_elsewhere(doc) if {
	some plural in catalog.called(doc.group, lower(doc.kind))
	catalog.cluster_scoped(doc.group, plural)
}

# METADATA
# description: The namespace and name of each account that a custom resource of the install surely runs as.
used_by_custom_resources := {[use.doc.namespace, use.name] | some use in _custom_uses}

# METADATA
# description: Whether a binding in the input singles the user out.
bound(username) if host.bindings_of(subjects.own_keys(username)) != []

# METADATA
# description: The judged bindings' ServiceAccount subjects that no account answers to.
loose_subjects := [subject |
	some binding in host.judged.binding
	not host.problems[binding.id]
	some subject in subjects.accounts(binding)
	_loose(subject)
]

_loose(subject) if {
	subject.name != "default"
	not similar.account_exists(subject.namespace, subject.name)
	host.definitions("account", subject.namespace, subject.name) == []
}

# Every namespace has a `default`, so that one is wrong only where a workload is left without by it.
_loose(subject) if {
	subject.name == "default"
	host.within("workload", subject.namespace) == []
	not unread.workloads(subject.namespace)
	meant_account(subject)
}

# METADATA
# description: |
#   The `account` that a loose subject most likely means, what `differs`, whether it stands `alone` as a candidate,
#   and whether its namespace is `guessed`.
meant_account(subject) := object.union(best, {"alone": count(found) == 1, "guessed": host.namespace_guessed}) if {
	# The binding can name only so many of the candidates already, and two more tell whether there is a choice.
	enough := count(subject.binding.object.subjects) + 2
	found := _not_named(subject.binding, array.slice(_candidates(subject), 0, enough))
	best := array.concat(_not_named(subject.binding, _beside_binding(subject)), found)[0]
}

_not_named(binding, candidates) := [meant |
	some meant in candidates
	not similar.names_account(binding, meant.account.namespace, meant.account.name)
]

# Of many tenants' accounts with one name, a RoleBinding most likely means its own namespace's.
_beside_binding(subject) := [{"account": account, "differs": "namespace"} |
	subject.name != "default"
	account := host.find("account", subject.binding.namespace, subject.name)
]

_candidates(subject) := similar.accounts(subject.namespace, subject.name) if {
	subject.name != "default"
} else := [{"account": account, "differs": "namespace"} |
	some namespace in {workload.namespace | some workload in host.named("workload", subject.binding.name)}
	host.runs_as(namespace, "default") != []
	not bound(subjects.user(namespace, "default"))
	account := {"id": "default", "kind": "ServiceAccount", "namespace": namespace, "name": "default"}
]

# METADATA
# description: The `related` place of the account meant, and the `intent` to give it what the binding grants.
meant_details(subject, meant) := {
	"related": [document.at(meant.account, [])],
	"intent": intent_for(subject.binding, meant.account),
}

# METADATA
# description: Says that what a binding grants was meant for an account.
intent_for(binding, account) := {"holders": [{
	"subject": subjects.user(account.namespace, account.name),
	"namespace": binding.namespace,
	"rules": [held.rule | some held in roles.rules(roles.of(binding))],
}]}

# METADATA
# description: Whether two documents have the labels of one component.
same_labels(doc, other) if {
	labels := object.filter(doc.object.metadata.labels, _identifying_labels)
	labels != {}
	object.filter(other.object.metadata.labels, _identifying_labels) == labels
}

_identifying_labels := {"app", "k8s-app", "component", "app.kubernetes.io/name", "app.kubernetes.io/component"}

# METADATA
# description: Whether no binding refers to a role, and no other role takes it in by aggregation.
unbound(role) if {
	host.bindings_to(role.namespace, role.name) == []
	not roles.selected(role)
	not _may_have_unread_bindings(role)
}

# A binding that a cluster did not list could refer to it.
_may_have_unread_bindings(role) if unread.may_exist("RoleBinding", role.namespace)

_may_have_unread_bindings(role) if {
	role.kind == "ClusterRole"
	unread.may_exist("ClusterRoleBinding", "")
}

# METADATA
# description: Whether a role's name says that it is shipped for people or other programs to be bound to.
for_people(role) := regex.match(`(view|viewer|edit|editor|admin|reader)(-role)?$|aggregate`, role.name)
