# METADATA
# title: list without watch
# description: |
#   An informer lists and then watches. With `list` alone it starts, logs "Failed to watch" and sees changes late;
#   some programs exit. It is an error or a warning where a known watch is denied. A rule that merely has that shape
#   is a note, since many programs only list.
# custom:
#   severity: error
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [list]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: RoleBinding
#     metadata: {name: app, namespace: shop}
#     roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
#     subjects:
#       - {kind: ServiceAccount, name: app, namespace: shop}
#     ---
#     apiVersion: batch/v1
#     kind: Job
#     metadata:
#       name: app
#       namespace: shop
#       annotations:
#         rbaclint/needs: list,watch pods
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "verbs: [list]"
#     to: "verbs: [list, watch]"
package rbaclint.rules.needs["list-without-watch"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.util.index
import data.rbaclint.util.text

findings contains needs.report(rego.metadata.chain(), group, sprintf("%s may list but not watch, for %s", [
	document.label(needs.owner(group)), needs.evidence(group),
])) if {
	some group in needs.causes("watch")
}

findings contains finding.on(rego.metadata.chain(), role, ["rules", min(unwatched)[0], "verbs"], {
	"severity": "note",
	"message": sprintf("%s grants list but not watch on %s", [document.label(role), text.listed(kinds)]),
	"cause": "an informer lists and then watches",
	"remedy": "add watch, if the workload keeps a cache of them",
	"about": kinds,
}) if {
	some id, unwatched in index.of(_unwatched)
	role := host.judged_by_id[id]
	kinds := {entry[1] | some entry in unwatched}
}

_unwatched := {[held.role.id, [held.index, resource]] |
	some distinct in grants.distinct_rules
	"list" in distinct.rule.verbs
	not "watch" in distinct.rule.verbs
	some held in grants.copies(distinct)
	some resource in held.rule.resources
	not contains(resource, "/")
	not _watched(held.role, held.rule, resource)
}

_watched(role, listing, resource) if {
	grants.permits(role, {"verb": "watch", "group": listing.apiGroups[0], "resource": resource, "any_name": true})
}
