package rbaclint.catalog.validation

import data.rbaclint.document
import data.rbaclint.util.text

_reference_types := {"apiGroup": "string", "kind": "string", "name": "string"}

_binding_problems(doc) := union({
	_mistyped(doc.object, [], {"subjects": "array"}),
	_role_ref_problems(doc.kind, object.get(doc.object, "roleRef", null)),
	{problem |
		is_array(doc.object.subjects)
		some index, subject in doc.object.subjects
		some problem in _subject_problems(doc.kind, subject, ["subjects", index])
	},
}) if {
	doc.class == "binding"
} else := set()

_plain_subjects(listed) if {
	is_array(listed)
	every subject in listed {
		count(subject) == 3
		subject.kind == "ServiceAccount"
		_plain_name(subject.name)
		_plain_name(subject.namespace)
	}
}

_role_kinds := {"RoleBinding": ["Role", "ClusterRole"], "ClusterRoleBinding": ["ClusterRole"]}

_role_ref_problems(kind, ref) := {_problem([], "it has no roleRef", "add roleRef with a kind and a name")} if {
	ref == null
} else := {_wrong_type(["roleRef"], ref, "a mapping")} if {
	not is_object(ref)
} else := mistyped if {
	mistyped := _mistyped(ref, ["roleRef"], _reference_types)
	mistyped != set()
} else := {_problem(
	["roleRef", "kind"],
	sprintf("a %s cannot refer to kind %s", [kind, text.quoted(object.get(ref, "kind", ""))]),
	concat(" ", ["refer to a", concat(" or a ", _role_kinds[kind])]),
)} if {
	not object.get(ref, "kind", "") in _role_kinds[kind]
} else := {_problem(["roleRef", "name"], "roleRef has no valid name", "name the role")} if {
	not _names_role(ref)
} else := _group_problems(ref, ["roleRef"], document.rbac_group)

_names_role(ref) if {
	not _blank(ref, "name")
	_valid_name("role", ref.name)
}

# A blank group is given the right one by default.
_group_problems(ref, path, expected) := {_problem(
	array.concat(path, ["apiGroup"]),
	sprintf("%s.apiGroup is %s, not %s", [_field(path), text.quoted(ref.apiGroup), text.quoted(expected)]),
	concat(" ", ["write apiGroup:", text.quoted(expected)]),
) |
	not _blank(ref, "apiGroup")
	ref.apiGroup != expected
}

_subject_groups := {"ServiceAccount": "", "User": document.rbac_group, "Group": document.rbac_group}

_subject_problems(kind, subject, path) := {_wrong_type(path, subject, "a mapping")} if {
	not is_object(subject)
} else := mistyped if {
	mistyped := _mistyped(subject, path, object.union(_reference_types, {"namespace": "string"}))
	mistyped != set()
} else := {_problem(
	array.concat(path, ["kind"]),
	sprintf("a subject cannot be of kind %s", [text.quoted(object.get(subject, "kind", ""))]),
	"use ServiceAccount, User or Group",
)} if {
	not object.get(subject, "kind", "") in object.keys(_subject_groups)
} else := {_problem(path, sprintf("%s has no name", [_field(path)]), "name the subject")} if {
	_blank(subject, "name")
} else := _account_subject_problems(kind, subject, path) | _group_problems(subject, path, _subject_groups[subject.kind])

_account_subject_problems(kind, subject, path) := set() if {
	subject.kind != "ServiceAccount"
} else := {_problem(
	array.concat(path, ["name"]),
	sprintf("%s is not a valid ServiceAccount name", [text.quoted(subject.name)]),
	"give the account's own name, and its namespace in the namespace field",
)} if {
	not _valid_name("account", subject.name)
} else := {_problem(
	path,
	sprintf("ServiceAccount subject %s has no namespace", [text.quoted(subject.name)]),
	"add the account's namespace: a ClusterRoleBinding has none to lend",
) |
	kind == "ClusterRoleBinding"
	_blank(subject, "namespace")
}
