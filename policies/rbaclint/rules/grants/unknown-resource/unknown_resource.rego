# METADATA
# title: Singular, Kind-cased or misspelt resource
# description: |
#   A rule names resources by their lower-case plural, as `kubectl api-resources` lists them. The API server accepts
#   `Pod`, `pod` and `po`, and they match nothing. A subresource that its parent does not have is a note, since
#   generators write `/status` for every kind.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [configmap], verbs: [get, list]}
#   fix:
#     from: "[configmap]"
#     to: "[configmaps]"
package rbaclint.rules.grants["unknown-resource"]

import data.rbaclint.catalog
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains grants.report(rego.metadata.chain(), entries, {
	"message": _message(entries),
	"cause": "a rule matches only a resource's lower-case plural, one to an entry",
	"remedy": concat(", ", {_respelling(entry) | some entry in entries}),
	"edits": [finding.replacement(grants.role_of(entries), entry.path, entry.fault.resource) |
		some entry in entries
		not entry.covered
	],
}) if {
	some entries in grants.unmatched({"misspelt"})
}

findings contains grants.report(rego.metadata.chain(), entries, {
	"message": _message(entries),
	"cause": sprintf("Kubernetes %s has no such resource in group %s", [catalog.version, grants.written_groups(entries)]),
	"remedy": "take the name and group from `kubectl api-resources`, or remove it",
}) if {
	some entries in grants.unmatched({"no-such"})
}

findings contains grants.report(rego.metadata.chain(), entries, {
	"severity": "note",
	"message": _message(entries),
	"cause": "the resource has no such subresource",
	"remedy": "enable the subresource in the CRD, or remove it unless a program asks the authorizer about that name",
}) if {
	some entries in grants.unmatched({"no-subresource"})
}

_message(entries) := sprintf("%s names %s, which matches no request", [
	document.label(grants.role_of(entries)),
	text.listed({text.quoted(entry.written) | some entry in entries}),
])

_respelling(entry) := sprintf("write %q for %q", [entry.fault.resource, entry.written]) if entry.fault.resource

else := sprintf("write %q as a lower-case plural", [entry.written])
