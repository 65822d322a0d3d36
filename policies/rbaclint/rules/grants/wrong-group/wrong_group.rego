# METADATA
# title: Resource under the wrong group
# description: |
#   A rule matches a request only if it names both the resource and its group. A subresource belongs to its parent's
#   group: `pods/eviction` is core, not `policy`. The catalog knows the built-in kinds, well-known CRDs and the CRDs
#   in the input. It is a note where the role also grants the resource under its right group.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [deployments], verbs: [get, list]}
#   fix:
#     from: "[\"\"]"
#     to: "[apps]"
package rbaclint.rules.grants["wrong-group"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.util.text

findings contains grants.report(rego.metadata.chain(), entries, {
	"message": sprintf("%s names %s under group %s, which does not serve %s", [
		document.label(grants.role_of(entries)), grants.written(entries),
		grants.written_groups(entries), text.plural(entries, "it", "them"),
	]),
	"cause": sprintf("requests for %s are in the group %q", [grants.written(entries), group]),
	"remedy": sprintf("name %s under apiGroups: [%q]", [grants.written(entries), group]),
	"edits": grants.regrouping(entries),
}) if {
	some entries in grants.unmatched({"wrong-group"})
	group := min(entries).fault.group
}
