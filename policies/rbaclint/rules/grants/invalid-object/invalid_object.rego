# METADATA
# title: Object that the API server refuses
# description: |
#   The role, binding or ServiceAccount fails decoding or validation, so it is never created and grants nothing. Two
#   cases are warnings: a `v1beta1` or `v1alpha1` RBAC object, which servers before 1.22 took, and an unknown field,
#   which kubectl refuses and other clients drop.
# custom:
#   severity: error
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {resources: [pods], verbs: [get]}
#   fix:
#     from: "{resources"
#     to: "{apiGroups: [\"\"], resources"
package rbaclint.rules.grants["invalid-object"]

import data.rbaclint.catalog.validation
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), doc, problem.path, {
	"message": sprintf("the API server will refuse %s", [trim_space(document.label(doc))]),
	"cause": problem.problem,
	"remedy": problem.remedy,
	"about": {concat(".", [step | some step in problem.path; is_string(step)])},
}) if {
	some id, problems in host.problems
	doc := host.judged_by_id[id]
	some problem in problems
}

findings contains finding.on(rego.metadata.chain(), doc, ["apiVersion"], {
	"severity": "warning",
	"message": sprintf("Kubernetes 1.22 and later will refuse %s", [document.label(doc)]),
	"cause": sprintf("%s is no longer served", [doc.object.apiVersion]),
	"remedy": sprintf("write apiVersion: %s", [_current]),
	"about": {"apiVersion"},
	"edits": [finding.replacement(doc, ["apiVersion"], _current)],
}) if {
	some doc in _accepted
	doc.object.apiVersion != _current
}

findings contains finding.on(rego.metadata.chain(), doc, array.concat(part.path, [field]), {
	"severity": "warning",
	"message": sprintf("%s has the unknown field %s", [document.label(doc), text.quoted(field)]),
	"cause": "kubectl refuses an object with an unknown field, and other clients drop the field",
	"remedy": _remedy(field, part.fields),
	"about": {field},
}) if {
	some doc in _accepted
	some part in _parts(doc)
	some field in (object.keys(part.value) - part.fields)
}

_remedy(field, known) := sprintf("rename it to %s", [near]) if {
	near := min({other | some other in known; text.typo(field, other)})
} else := "take it out"

_current := concat("/", [document.rbac_group, "v1"])

_accepted := [doc |
	some class in ["role", "binding"]
	some doc in host.judged[class]
	not host.problems[doc.id]
]

_top_fields := {
	"Role": {"apiVersion", "kind", "metadata", "rules"},
	"ClusterRole": {"apiVersion", "kind", "metadata", "rules", "aggregationRule"},
	"RoleBinding": {"apiVersion", "kind", "metadata", "roleRef", "subjects"},
	"ClusterRoleBinding": {"apiVersion", "kind", "metadata", "roleRef", "subjects"},
}

# The mappings that have an unknown field, each with its `path` and the `fields` that it may have.
_parts(doc) := array.concat(_top_part(doc), _inner_parts(doc))

_top_part(doc) := [{"path": [], "value": doc.object, "fields": fields} |
	fields := _top_fields[doc.kind]
	object.remove(doc.object, fields) != {}
]

_inner_parts(doc) := _rule_parts(object.get(doc.object, "rules", [])) if {
	doc.class == "role"
} else := array.concat(
	[{"path": ["roleRef"], "value": doc.object.roleRef, "fields": _reference_fields} |
		object.remove(doc.object.roleRef, _reference_fields) != {}
	],
	[{"path": ["subjects", position], "value": subject, "fields": _subject_fields} |
		some position, subject in doc.object.subjects
		object.remove(subject, _subject_fields) != {}
	],
)

_reference_fields := {"apiGroup", "kind", "name"}

_subject_fields := _reference_fields | {"namespace"}

_rule_parts(rules) := [{"path": ["rules", position], "value": rule, "fields": validation.rule_fields} |
	some position, rule in rules
	object.remove(rule, validation.rule_fields) != {}
]
