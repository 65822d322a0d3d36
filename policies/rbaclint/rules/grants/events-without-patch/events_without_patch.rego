# METADATA
# title: Events that can be created but not patched
# description: |
#   client-go's recorder creates an event once, and patches it when it repeats. Without `patch` the repeats are lost
#   and "Server rejected event" is logged. Many working installs do this, so it is a note.
# custom:
#   severity: note
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [events], verbs: [create]}
#   fix:
#     from: "[create]"
#     to: "[create, patch]"
package rbaclint.rules.grants["events-without-patch"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding

findings contains finding.on(rego.metadata.chain(), held.role, ["rules", held.index, "verbs"], {
	"message": sprintf("%s grants create on events, but not patch", [document.label(held.role)]),
	"cause": "client-go patches an event that repeats",
	"remedy": "add patch on events",
	"about": {"events"},
}) if {
	some distinct in grants.distinct_rules
	"events" in distinct.rule.resources
	"create" in distinct.rule.verbs
	not "patch" in distinct.rule.verbs
	some held in grants.copies(distinct)
	not _patches(held)
}

_patches(held) if {
	some group in held.groups
	grants.permits(held.role, {"verb": "patch", "group": group, "resource": "events", "name": ""})
}
