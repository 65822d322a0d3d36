package rbaclint.host

import data.rbaclint.document
import data.rbaclint.subjects
import data.rbaclint.util.index

_all_by_key := index.of(_all_by_key_rows)

_all_by_key_rows contains [[doc.class, doc.namespace, doc.name], doc.id] if some doc in _in_shard(_documents)

_by_key := {key: accepted |
	some key, ids in _all_by_key
	accepted := ids - _refused
	accepted != set()
}

_refused := object.keys(problems)

_effective := {id |
	some key, ids in _by_key
	some id in _survivors(key, ids)
}

# The last definition of a name wins, but hooks take turns with their namesakes, and generated names never clash.
_survivors(key, ids) := ids if {
	count(ids) == 1
} else := ids if {
	true in {key[0] in {"workload", "custom", "other"}, key[2] == ""}
} else := {id | some id in ids; document.hook(_documents[id])} | {last |
	last := max({id | some id in ids; not document.hook(_documents[id])})
}

_by_namespace := index.of(_by_namespace_rows)

_by_namespace_rows contains [[doc.class, doc.namespace], id] if {
	some id in _effective
	doc := _documents[id]
}

_by_name := index.of(_by_name_rows)

_by_name_rows contains [[doc.class, doc.name], id] if {
	some id in _effective
	doc := _documents[id]
}

_bindings := [doc |
	some doc in _documents
	doc.class == "binding"
	doc.id in _effective
]

_by_subject := index.of(_by_subject_rows)

_by_subject_rows contains [subjects.key(subject, binding.namespace), binding.id] if {
	some binding in _bindings
	some subject in binding.object.subjects
}

_by_role := index.of(_by_role_rows)

_by_role_rows contains [subjects.role_key(binding), binding.id] if some binding in _bindings

_by_account := index.of(_by_account_rows)

_by_account_rows contains [[doc.namespace, document.account(doc).name], doc.id] if {
	some doc in _in_shard(_documents)
	doc.class == "workload"
}

_loose_subjects := [subject |
	some binding in _bindings
	some subject in subjects.accounts(binding)
	not _by_key[["account", subject.namespace, subject.name]]
]

_loose_by_mark := index.of({[mark, position] |
	some position, subject in _loose_subjects
	some mark in [
		["namespace", subject.namespace],
		["name", subject.name],
		["scope", subject.binding.namespace, subject.name],
	]
})
