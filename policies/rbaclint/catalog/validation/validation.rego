# METADATA
# description: What the API server's decoding and validation refuse in an RBAC object or a ServiceAccount.
package rbaclint.catalog.validation

import data.rbaclint.document
import data.rbaclint.util.text

_dns_subdomain := `^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`

# METADATA
# description: Every reason for refusing the document, each with the `path`, the `problem` and the `remedy`.
problems(doc) := set() if {
	_plain_metadata(doc)
	_plain_body(doc.class, doc)
} else := union({
	_identity_problems(doc),
	_metadata_problems(doc),
	_role_problems(doc),
	_binding_problems(doc),
	_account_problems(doc),
})

# Nearly every object passes these quick tests, which spares it the detailed ones. They may fail on a valid object,
# but never pass on an invalid one. `concat` is undefined unless it is given strings.
_plain_metadata(doc) if {
	doc.object.apiVersion == _api_versions[doc.class][0]
	metadata := doc.object.metadata
	_plain_name(metadata.name)
	is_string(object.get(metadata, "namespace", ""))
	_plain_labels(object.get(metadata, "labels", {}))
	_plain_annotations(object.get(metadata, "annotations", {}))
}

_plain_name(name) if {
	count(name) <= 253
	regex.match(_dns_subdomain, name)
}

_plain_labels(labels) if {
	is_object(labels)
	every value in labels {
		regex.match(_label_value, value)
	}
}

_plain_annotations(annotations) if {
	is_object(annotations)
	is_string(concat("", [value | some value in annotations]))
}

_plain_body("role", doc) if {
	_plain_rules(doc.object.rules)
	not "aggregationRule" in object.keys(doc.object)
}

_plain_body("binding", doc) if {
	ref := doc.object.roleRef
	ref.apiGroup == document.rbac_group
	ref.kind in _role_kinds[doc.kind]
	regex.match(`^[a-z][-a-z0-9.:]*$`, ref.name)
	_plain_subjects(doc.object.subjects)
}

_plain_body("account", doc) if _account_problems(doc) == set()

_label_value := `^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$`

_problem(path, problem, remedy) := {"path": path, "problem": problem, "remedy": remedy}

_wrong_type(path, value, expected) := _problem(
	path,
	sprintf("%s is %s, not %s", [_field(path), _type_label(value), expected]),
	_type_remedy(value, expected),
)

_field(path) := trim_left(concat("", [_step(step) | some step in path]), ".")

_step(step) := sprintf("[%d]", [step]) if is_number(step)

else := concat("", [".", step])

_type_label(value) := "a list" if is_array(value)

else := "a mapping" if is_object(value)

else := sprintf("the %s %s", [type_name(value), text.quoted(value)])

_type_remedy(value, expected) := "quote it: YAML reads y, no, on, true and digits as booleans and numbers" if {
	expected == "a string"
	type_name(value) in {"boolean", "number"}
} else := sprintf("write it as [%s]", [text.quoted(value)]) if {
	expected == "a list"
	is_string(value)
} else := concat(" ", ["make it", expected])

_type_names := {"string": "a string", "array": "a list", "object": "a mapping", "boolean": "a boolean"}

# Null stands for an absent field.
_mistyped(parent, path, types) := {_wrong_type(array.concat(path, [field]), value, _type_names[expected]) |
	some field, expected in types
	value := parent[field]
	not type_name(value) in {expected, "null"}
}

_mistyped_items(items, path, expected) := {_wrong_type(array.concat(path, [key]), value, _type_names[expected]) |
	some key, value in items
	not type_name(value) in {expected, "null"}
}

_blank(parent, field) if object.get(parent, field, null) in {null, "", []}

_identity_problems(doc) := {_problem(
	["kind"],
	sprintf("%s has no kind %s", [text.quoted(doc.object.apiVersion), text.quoted(doc.kind)]),
	"use Role, ClusterRole, RoleBinding or ClusterRoleBinding of rbac.authorization.k8s.io/v1",
)} if {
	doc.class == "stray-rbac"
} else := {_problem(
	["apiVersion"],
	sprintf("apiVersion %s does not serve %s", [text.quoted(api_version), doc.kind]),
	concat(" ", ["write apiVersion:", _api_versions[doc.class][0]]),
)} if {
	api_version := object.get(doc.object, "apiVersion", "")
	not api_version in _api_versions[doc.class]
} else := set()

_rbac_versions := [concat("/", [document.rbac_group, version]) | some version in ["v1", "v1beta1", "v1alpha1"]]

_api_versions := {"role": _rbac_versions, "binding": _rbac_versions, "account": ["v1"]}

_metadata_types := {"name": "string", "namespace": "string", "labels": "object", "annotations": "object"}

_metadata_problems(doc) := union({
	_mistyped(doc.object.metadata, ["metadata"], _metadata_types),
	_name_problems(doc),
	{problem |
		some field in ["labels", "annotations"]
		is_object(doc.object.metadata[field])
		some problem in _mistyped_items(doc.object.metadata[field], ["metadata", field], "string")
	},
	_label_problems(object.get(doc.object.metadata, "labels", {})),
}) if {
	is_object(doc.object.metadata)
} else := {_problem(["metadata"], "metadata is missing or not a mapping", "add metadata with a name")}

_label_problems(labels) := {_problem(
	["metadata", "labels", key],
	sprintf("label %s has the invalid value %s", [text.quoted(key), text.quoted(value)]),
	"use at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end",
) |
	some key, value in labels
	is_string(value)
	not regex.match(_label_value, value)
}

_name_problems(doc) := {_problem(["metadata"], "it has no name", "set metadata.name")} if {
	_blank(doc.object.metadata, "name")
	_blank(doc.object.metadata, "generateName")
} else := {_problem(
	["metadata", "name"],
	sprintf("%s is not a valid name", [text.quoted(doc.name)]),
	"use lower-case letters, digits, '-' and '.'",
)} if {
	doc.name != ""
	not _valid_name(doc.class, doc.name)
} else := set()

_valid_name("account", name) if _plain_name(name)

_valid_name(class, name) if {
	class != "account"
	not regex.match(`^\.\.?$|[/%]`, name)
}

_account_problems(doc) := _mistyped(doc.object, [], {
	"automountServiceAccountToken": "boolean",
	"secrets": "array",
	"imagePullSecrets": "array",
}) if {
	doc.class == "account"
} else := set()
