# METADATA
# title: Resource that could not be checked
# description: |
#   The catalog does not know the resource, and the input has no CRD for it, so its spelling and scope were not
#   checked. Pass the CRD with `--context`, or ask a cluster with `--cluster`.
# custom:
#   severity: note
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [tills.example.com], resources: [tills], verbs: [get]}
#   fix:
#     from: "[tills.example.com], resources: [tills]"
#     to: "[apps], resources: [deployments]"
package rbaclint.rules.grants["unchecked-resource"]

import data.rbaclint.catalog
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.util.text

findings contains grants.report(rego.metadata.chain(), entries, {
	"message": sprintf("%s names %s, which could not be checked", [
		document.label(grants.role_of(entries)),
		text.listed({catalog.spell(max(entry.groups), entry.written) | some entry in entries}),
	]),
	"cause": "neither the catalog nor a CRD in the input has it",
	"remedy": "pass its CRD with --context, or ask a cluster with --cluster",
}) if {
	some entries in grants.unmatched({"unknown"})
}
