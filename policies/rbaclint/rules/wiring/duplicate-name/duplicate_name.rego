# METADATA
# title: Two objects with one name
# description: |
#   Applying the second replaces the first, so what only the first granted is lost; a second binding with another
#   `roleRef` is refused. Identical copies, and hooks that take turns under one name, are not reported.
# custom:
#   severity: warning
#   not_in_gatekeeper: a cluster holds one object for each name
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [get]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {namespace: shop, name: app}
#     rules:
#       - {apiGroups: [""], resources: [services], verbs: [get]}
#   fix:
#     from: "shop, name: app}"
#     to: "shop, name: app-services}"
package rbaclint.rules.wiring["duplicate-name"]

import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), last, ["metadata", "name"], {
	"message": sprintf("%s is defined more than once, with different %s", [document.label(last), text.joined(fields)]),
	"cause": _cause(earlier, fields),
	"remedy": "give each its own name, or merge them",
	"about": fields,
	"related": [document.at(earlier, ["metadata", "name"])],
	"intent": _intent(earlier),
}) if {
	some earlier in host.lost
	not host.problems[earlier.id]
	last := [doc |
		some doc in host.definitions(earlier.class, earlier.namespace, earlier.name)
		not doc.id in _lost_ids
	][0]
	fields := {field |
		some field in ["rules", "aggregationRule", "roleRef", "subjects", "automountServiceAccountToken"]
		object.get(earlier.object, field, null) != object.get(last.object, field, null)
	}
	fields != set()
}

_cause(earlier, fields) := sprintf("a roleRef cannot change, so only one %s can exist", [document.label(earlier)]) if {
	"roleRef" in fields
} else := sprintf("it replaces the earlier %s, which names %s", [document.label(earlier), text.listed(names)]) if {
	names := {subject.name | some subject in earlier.object.subjects}
	names != set()
} else := sprintf("it replaces the earlier %s", [document.label(earlier)])

_intent(doc) := {"role": [doc.namespace, doc.name], "rules": {rule | some rule in doc.object.rules}} if {
	doc.class == "role"
} else := {"binding": doc.id, "rules": {held.rule | some held in roles.rules(roles.of(doc))}}

_lost_ids := {doc.id | some doc in host.lost}
