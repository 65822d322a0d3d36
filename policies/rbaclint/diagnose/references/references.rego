# METADATA
# description: What the judged objects say about ServiceAccounts, which the `wiring` rules share.
package rbaclint.diagnose.references

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.diagnose.similar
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
	_custom_uses,
)

_custom_uses := [{"doc": doc, "name": name, "path": path} |
	some doc in host.judged.custom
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
# description: The namespace and name of each account that a judged custom resource names.
named_by_custom_resources := {[use.doc.namespace, use.name] | some use in _custom_uses}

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
	meant_account(subject)
}

# METADATA
# description: |
#   The `account` that a loose subject most likely means, what `differs`, whether it stands `alone` as a candidate,
#   and whether its namespace is `guessed`.
meant_account(subject) := object.union(found[0], {"alone": count(found) == 1, "guessed": host.namespace_guessed}) if {
	found := [meant |
		some meant in _candidates(subject)
		not similar.names_account(subject.binding, meant.account.namespace, meant.account.name)
	]
}

_candidates(subject) := similar.accounts(subject.namespace, subject.name) if {
	subject.name != "default"
} else := [{"account": account, "differs": "namespace"} |
	some namespace in {workload.namespace | some workload in host.named("workload", subject.binding.name)}
	host.runs_as(namespace, "default") != []
	not bound(subjects.user(namespace, "default"))
	account := {"id": "default", "kind": "ServiceAccount", "namespace": namespace, "name": "default"}
]

# METADATA
# description: The `related` place of the account that a subject means, and the `intent` to give it what the binding grants.
meant_details(subject, meant) := {
	"related": [document.at(meant.account, [])],
	"intent": {"holders": [{
		"subject": subjects.user(meant.account.namespace, meant.account.name),
		"namespace": subject.binding.namespace,
		"rules": [held.rule | some held in roles.rules(roles.of(subject.binding))],
	}]},
}
