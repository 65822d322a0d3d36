# METADATA
# title: Needs that could not be worked out
# description: |
#   Part of what the workload asks of the API depends on something that the input does not show, such as a variable
#   filled at run time, a ConfigMap that is missing, or a kubeconfig of its own. Nothing is guessed. Declare the
#   requests in `rbaclint/needs` to have them checked.
# custom:
#   severity: note
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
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
#     metadata: {name: app, namespace: shop}
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#               args: [--leader-elect, --leader-election-namespace=$(LOCKS)]
#   fix:
#     from: "$(LOCKS)"
#     to: "shop"
package rbaclint.rules.needs["unchecked-needs"]

import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs
import data.rbaclint.needs.assigned
import data.rbaclint.needs.components
import data.rbaclint.workload.containers

findings contains finding.on(rego.metadata.chain(), doc, entry.path, object.union(object.filter(entry, {"source"}), {
	"message": sprintf("for %s, could not check %s", [document.label(doc), entry.what]),
	"cause": entry.why,
	"remedy": object.get(entry, "remedy", "declare the requests in the rbaclint/needs annotation"),
	"about": {entry.what},
})) if {
	some entry in ((needs.unchecked | _unreadable) | {part | some part in assigned.unread})
	doc := host.judged_by_id[entry.id]
}

_unreadable contains need.unchecked(container.owner, container.path, "what it needs", why) if {
	some container in containers.judged
	containers.other_identity(container)
	not assigned.has_profile(container)
	not _profile_reads_kubeconfig(container)
	why := "it is given a kubeconfig, so it may use another identity or cluster"
}

_unreadable contains need.unchecked(workload, ["spec"], "what it needs", "it has no list of containers") if {
	some workload in host.judged.workload
	containers.of(workload) == []
}

_profile_reads_kubeconfig(container) if {
	some name in components.of(container)
	components.profile(name).settings.kubeconfig
}
