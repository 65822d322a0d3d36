package rbaclint.diagnose.similar

import data.rbaclint.host
import data.rbaclint.subjects

# METADATA
# description: |
#   The binding subjects that name no account but could mean this one, each with what `differs`. Only bindings that
#   apply in `scope` count.
subjects_meaning(namespace, name, scope) := [subject |
	some subject in array.concat(_named_in_scope(name, scope), _subjects_like(namespace, name))
	subject.binding.namespace in {"", scope}
	not names_account(subject.binding, namespace, name)
]

# METADATA
# description: Whether a binding in any scope has a subject that names no account but could mean this one.
some_subject_means(namespace, name) if {
	some subject in array.concat(_subjects_named(name), _subjects_like(namespace, name))
	not names_account(subject.binding, namespace, name)
}

# METADATA
# description: |
#   The binding subjects in an account's namespace that nothing runs as, and that may have been meant for it: `default`,
#   a missing account of any name, and the subjects of a binding that has the account's name.
unused_subjects(namespace, name) := [object.union(subject, {"differs": "unused"}) |
	some subject in array.concat(_missing_subjects_in(namespace), _subjects_left(namespace, name))
	subject.namespace == namespace
	subject.name != name
	unused(subject.namespace, subject.name)
]

_subjects_left(namespace, name) := [subject |
	on_default := host.bindings_of({concat(":", ["User", subjects.user(namespace, "default")])})
	some binding in array.concat(on_default, [host.find("binding", scope, name) | some scope in [namespace, ""]])
	some subject in subjects.accounts(binding)
	_left(subject, name)
]

_left(subject, _) if subject.name == "default"

_left(subject, name) if subject.binding.name == name

# METADATA
# description: Whether the binding has the ServiceAccount among its subjects.
names_account(binding, namespace, name) := [namespace, name] in _account_keys(binding)

_account_keys(binding) := {[subject.namespace, subject.name] | some subject in subjects.accounts(binding)}

_subjects_like(namespace, name) := array.concat(misspelt, _of_wrong_kind(namespace, name)) if {
	missing := _missing_subjects_in(namespace)
	misspelt := [object.union(missing[position], {"differs": difference(name, missing[position].name)}) |
		some position in _shortlist(_missing_names_in(namespace), name)
	]
}

_of_wrong_kind(namespace, name) := [{"binding": binding, "index": at, "name": subject.name, "differs": "kind"} |
	keys := subjects.mistaken_keys(namespace, name)
	some binding in host.bindings_of(keys)
	some at, subject in binding.object.subjects
	subjects.key(subject, binding.namespace) in keys
]

_subjects_named(name) := _namesakes(host.loose_subjects_named(name))

# They are in the order of their bindings.
_named_in_scope(name, scope) := [row[2] | some row in {[subject.binding.id, subject.index, subject] |
	some place in {"", scope}
	some subject in _named_in(name, place)
}]

_named_in(name, scope) := _namesakes(host.loose_subjects_in(scope, name))

_namesakes(loose) := [object.union(subject, {"differs": "namespace"}) | some subject in loose; not _in_use(subject)]

_missing_subjects_in(namespace) := [subject | some subject in host.loose_subjects_from(namespace); not _in_use(subject)]

_missing_names_in(namespace) := [subject.name | some subject in _missing_subjects_in(namespace)]

_in_use(subject) if {
	subject.name != "default"
	account_exists(subject.namespace, subject.name)
}

_in_use(subject) if host.runs_as(subject.namespace, subject.name) != []
