# METADATA
# title: Hook that runs before its RBAC exists, or after it is gone
# description: |
#   Helm and Argo CD create hooks apart from the ordinary objects. A `pre-install` or `PreSync` Job runs before those
#   exist and a `post-delete` Job after they are gone; among hooks, weight or wave and then name decide. Without its
#   account the Job gets no pod, which is an error. Without its role or binding it is an error where a known required
#   need is denied, and otherwise a warning.
# custom:
#   severity: error
#   not_in_gatekeeper: it needs a whole release, and admission sees one object at a time
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: batch/v1
#     kind: Job
#     metadata:
#       name: app
#       namespace: shop
#       annotations:
#         helm.sh/hook: pre-install
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   mend:
#     from: "pre-install"
#     to: "post-install"
package rbaclint.rules.wiring["hook-order"]

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.subjects
import data.rbaclint.util.text
import data.rbaclint.workload.hooks

findings contains finding.on(rego.metadata.chain(), workload, hooks.path(workload), {
	"severity": finding.error_if(moment.proven),
	"message": sprintf(
		"%s runs %s, when %s does not exist",
		[document.label(workload), moment.label, document.label(account)],
	),
	"cause": sprintf("%s; a pod is not created without its account", [hooks.absence(account, workload, moment)]),
	"remedy": hooks.remedy("the account, its role and its binding", workload, moment),
	"about": {concat(" ", [moment.event, account.name])},
	"related": [document.at(account, [])],
}) if {
	some workload in hooks.ordered_workloads
	some moment in hooks.moments(workload)
	account := _absent_account(workload, moment)
}

findings contains finding.on(rego.metadata.chain(), workload, hooks.path(workload), {
	"severity": finding.error_if(proven),
	"message": sprintf(
		"%s runs %s, when %s does not exist",
		[document.label(workload), moment.label, document.label(absent[0])],
	),
	"cause": hooks.absence(absent[0], workload, moment),
	"remedy": hooks.remedy(text.listed({document.label(doc) | some doc in absent}), workload, moment),
	"denied": sort({object.remove(need.request, {"any_name"}) | some need in unmet}),
	"about": {concat(" ", [moment.event, doc.name]) | some doc in absent},
	"related": [document.at(absent[0], [])],
}) if {
	some workload in hooks.ordered_workloads
	some moment in hooks.moments(workload)
	not _absent_account(workload, moment)
	_lacks_something(workload, moment)
	held := [grant | some grant in authorizer.grants(_user(workload)); host.judged_by_id[grant.binding.id]]
	absent := [doc | some grant in held; some doc in _absent_parts(grant, workload, moment)]
	absent != []
	unmet := {need | some need in _needs(workload); _all_absent(needs.granting(need), workload, moment)}
	_matters(unmet, held, workload, moment)
	proven := [need | some need in unmet; need.level == "required"; moment.proven] != []
}

# Most workloads lack nothing, which their few bindings tell sooner than their many rules.
_lacks_something(workload, moment) if {
	some binding in authorizer.own_bindings(_user(workload))
	_absent_parts({"binding": binding}, workload, moment) != []
}

_user(workload) := subjects.user(workload.namespace, document.account(workload).name)

_needs(workload) := {need | some need in needs.known; need.id == workload.id}

_absent_account(workload, moment) := definitions[0] if {
	name := document.account(workload).name
	name != "default"
	definitions := host.definitions("account", workload.namespace, name)
	not _exists(definitions[0], workload, moment)
	definitions != []
}

_exists(doc, _, _) if not host.judged_by_id[doc.id]

_exists(doc, workload, _) if {
	not hooks.ordered(doc)
	not hooks.ordered(workload)
}

_exists(doc, workload, moment) if {
	some namesake in host.definitions(doc.class, doc.namespace, doc.name)
	hooks.present(namesake, workload, moment)
}

_absent_parts(grant, workload, moment) := [doc |
	some doc in [grant.binding, roles.of(grant.binding)]
	not _exists(doc, workload, moment)
]

_all_absent(granting, workload, moment) if {
	granting != []
	every grant in granting {
		_absent_parts(grant, workload, moment) != []
	}
}

# Where nothing is known of what the hook needs, it matters only if it is left with nothing at all.
_matters(unmet, _, _, _) if unmet != set()

_matters(_, held, workload, moment) if {
	_needs(workload) == set()
	_all_absent(held, workload, moment)
}
