package rbaclint.host

import data.rbaclint.document
import data.rbaclint.subjects
import data.rbaclint.util.text

# METADATA
# description: Where objects without a namespace land. Unless it is given, it is the one that lets most references meet.
# scope: document
default install_namespace := "default"

install_namespace := input.namespace if {
	_given
} else := _winner(_certain_votes) if {
	_certain_votes != []
} else := _winner(_loose_votes) if {
	_loose_votes != []
} else := _winner(_neighbour_votes) if {
	_neighbour_votes != []
}

# METADATA
# description: Whether the input leaves the install namespace open, so that nothing may be proven from its name.
# scope: document
default namespace_guessed := false

namespace_guessed if input.namespace_guessed == true

namespace_guessed if {
	not _given
	_without_namespace != set()
	count(_leaders(_certain_votes)) != 1
}

_given if text.or_empty(input.namespace) != ""

_winner(votes) := min(_leaders(votes))

_leaders(votes) := {namespace | some namespace, total in totals; total == most} if {
	totals := {namespace: count([vote | some vote in votes; vote == namespace]) | some namespace in {v | some v in votes}}
	most := max({0} | {total | some total in totals})
}

_namespaced(doc) if doc.class in {"account", "workload"}

_namespaced(doc) if doc.kind in {"Role", "RoleBinding"}

_without_namespace := {[doc.class, doc.name] |
	some doc in _unplaced
	doc.namespace == ""
	_namespaced(doc)
}

_with_namespace := {[doc.class, doc.namespace, doc.name] |
	some doc in _unplaced
	doc.namespace != ""
}

# Each reference as [class, namespace, name], with an empty namespace where it follows the install namespace.
_references := [reference |
	some doc in _unplaced
	some reference in _references_of(doc)
]

_references_of(doc) := [["account", doc.namespace, document.account(doc).name]] if {
	doc.class == "workload"
} else := array.concat(
	[["account", subject.namespace, subject.name] | some subject in subjects.accounts(doc)],
	[["role", doc.namespace, doc.object.roleRef.name] | doc.object.roleRef.kind == "Role"],
) if {
	doc.class == "binding"
} else := []

# Accounts that the input does not define, such as `default`, follow the workloads that run as them.
_targets_without_namespace := _without_namespace | {["account", document.account(doc).name] |
	some doc in _unplaced
	doc.class == "workload"
	doc.namespace == ""
}

_certain_votes := [] if {
	_without_namespace == set()
} else := array.concat(
	[namespace |
		some [class, namespace, name] in _references
		namespace != ""
		[class, name] in _targets_without_namespace
		not [class, namespace, name] in _with_namespace
		_more_than_implicit(class, namespace, name)
	],
	[namespace |
		some [class, "", name] in _references
		not [class, name] in _without_namespace
		some [other_class, namespace, other_name] in _with_namespace
		[other_class, other_name] == [class, name]
		name != "default"
	],
)

# A workload that runs as `default` in its own namespace says nothing about where other objects go.
_more_than_implicit(class, _, name) if [class, name] != ["account", "default"]

_more_than_implicit("account", namespace, "default") if {
	some doc in _unplaced
	doc.class == "binding"
	some subject in subjects.accounts(doc)
	[subject.namespace, subject.name] == [namespace, "default"]
}

_loose_votes := [] if {
	_without_namespace == set()
} else := [namespace |
	some [class, namespace, name] in _references
	class == "account"
	not namespace in {"", "kube-system"}
	not [class, namespace, name] in _with_namespace
]

# Charts often name the namespace on the workload and its account, and leave it off the Role beside them.
_neighbour_votes := [doc.namespace |
	_without_namespace != set()
	some doc in _unplaced
	doc.class in {"account", "workload"}
	doc.namespace != ""
]
