# METADATA
# title: Wildcard that RBAC does not expand
# description: |
#   RBAC has no globs. A `*` works as a whole entry, before a subresource as in `*/scale`, and at the end of a
#   non-resource URL. `pods/*`, `secret*` and `*.k8s.io` are literal text that matches nothing.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods, pods/*], verbs: [get]}
#   fix:
#     from: "pods/*"
#     to: "pods/log"
package rbaclint.rules.grants["partial-wildcard"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.util.text

findings contains grants.report(rego.metadata.chain(), entries, {
	"message": sprintf(
		"%s has %s, which matches no request",
		[document.label(grants.role_of(entries)), text.listed(globs)],
	),
	"cause": "RBAC expands a star only as a whole entry, or before a subresource",
	"remedy": "list each group, resource or subresource that is needed by name",
}) if {
	some entries in grants.unmatched({"wildcard"})
	globs := {text.quoted(word) |
		some entry in entries
		some word in ({entry.written} | entry.groups)
		contains(word, "*")
		word != "*"
	}
}
