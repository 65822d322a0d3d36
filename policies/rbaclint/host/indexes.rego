package rbaclint.host

import data.rbaclint.document
import data.rbaclint.subjects

# OPA evaluates a partial rule anew for each key that is asked of it. Read whole through a complete rule, it is
# evaluated once, which keeps a run linear in the size of the input. Older OPA releases, as in conftest, take such a
# rule's keys for strings; the union with nothing hides that wrong type.

_all_by_key := object.union(_all_by_key_rows, {})

_all_by_key_rows[[doc.class, doc.namespace, doc.name]] contains doc.id if some doc in _documents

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

_by_namespace := object.union(_by_namespace_rows, {})

_by_namespace_rows[[doc.class, doc.namespace]] contains id if {
	some id in _effective
	doc := _documents[id]
}

_by_name := object.union(_by_name_rows, {})

_by_name_rows[[doc.class, doc.name]] contains id if {
	some id in _effective
	doc := _documents[id]
}

_bindings := [doc |
	some doc in _documents
	doc.class == "binding"
	doc.id in _effective
]

_by_subject := object.union(_by_subject_rows, {})

_by_subject_rows[subjects.key(subject, binding.namespace)] contains binding.id if {
	some binding in _bindings
	some subject in binding.object.subjects
}

_by_role := object.union(_by_role_rows, {})

_by_role_rows[subjects.role_key(binding)] contains binding.id if some binding in _bindings

_by_account := object.union(_by_account_rows, {})

_by_account_rows[[doc.namespace, document.account(doc).name]] contains doc.id if {
	some doc in _documents
	doc.class == "workload"
}

_loose_subjects := [subject |
	some binding in _bindings
	some subject in subjects.accounts(binding)
	not _by_key[["account", subject.namespace, subject.name]]
]
