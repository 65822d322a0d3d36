# METADATA
# title: Hook that runs before its RBAC exists, or after it is gone
# description: |
#   Helm and Argo CD create hooks apart from the ordinary objects. A `pre-install` or `PreSync` Job runs before those
#   exist and a `post-delete` Job after they are gone; among hooks, weight or wave and then name decide. Without its
#   account the Job gets no pod, which is an error. Without its role or binding it is an error where a known required
#   need is denied, and otherwise a warning. Also reported: an ordinary workload whose grant only a hook makes, such
#   as `pre-upgrade`, which a fresh install never runs.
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
#   fix:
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
import data.rbaclint.util.index
import data.rbaclint.util.text
import data.rbaclint.workload.hooks

findings contains finding.on(rego.metadata.chain(), workload, hooks.path(workload), {
	"severity": finding.error_if(hooks.proven(account, workload, moment)),
	"message": _message(workload, moment, account),
	"cause": sprintf("%s; a pod is not created without its account", [hooks.absence(account, workload, moment)]),
	"remedy": hooks.remedy("the account, its role and its binding", workload, moment),
	"about": {concat(" ", [moment.event, account.name])},
	"related": [document.at(account, [])],
}) if {
	some [workload, moment] in _runs
	account := _absent_account(workload, moment)
}

findings contains finding.on(rego.metadata.chain(), workload, hooks.path(workload), {
	"severity": finding.error_if(_proven(unmet, absent, workload, moment)),
	"message": _message(workload, moment, absent[0]),
	"cause": hooks.absence(absent[0], workload, moment),
	"remedy": hooks.remedy(text.listed({document.label(doc) | some doc in absent}), workload, moment),
	"denied": sort({object.remove(need.request, {"any_name"}) | some need in unmet}),
	"about": {concat(" ", [moment.event, doc.name]) | some doc in absent},
	"related": [document.at(absent[0], [])],
}) if {
	some [workload, moment] in _runs
	_lacks_something(workload, moment)
	not _absent_account(workload, moment)
	held := [grant | some grant in authorizer.grants(_user(workload)); host.judged_by_id[grant.binding.id]]
	absent := [doc | some grant in held; some doc in _absent_parts(grant, workload, moment)]
	absent != []
	unmet := {need | some need in _needs(workload); _all_absent(needs.granting(need), workload, moment)}
	_matters(unmet, held, workload, moment)
}

_message(workload, moment, doc) := sprintf("%s runs %s, when %s does not exist", [
	document.label(workload), moment.label, document.label(doc),
])

# Order matters only where the workload, or something that it rests on, is a hook or in a wave.
_runs := [[workload, moment] |
	some workload in host.judged.workload
	not document.stored(workload)
	_any_ordered(workload)
	some moment in hooks.moments(workload)
]

_any_ordered(workload) if hooks.ordered(workload)

_any_ordered(workload) if {
	some doc in array.concat(_accounts(workload), _rbac_of(_user(workload)))
	hooks.ordered(doc)
}

_user(workload) := subjects.user(workload.namespace, document.account(workload).name)

_accounts(workload) := host.definitions("account", workload.namespace, document.account(workload).name)

# A user's bindings and their roles, with the roles that those take in by aggregation.
_rbac_of(username) := [doc |
	some binding in authorizer.own_bindings(username)
	some doc in array.concat([binding], [role | some role in _with_sources(roles.of(binding))])
]

_with_sources(role) := [role] if {
	not roles.aggregated(role)
} else := array.concat([role], [source | some source in {held.role.id: held.role | some held in roles.rules(role)}])

# Most workloads lack nothing, which their few bindings tell sooner than their many rules.
_lacks_something(workload, moment) if {
	some doc in _rbac_of(_user(workload))
	not _exists(doc, workload, moment)
}

_needs(workload) := object.get(_needs_by_workload, workload.id, set())

_needs_by_workload := index.of({[need.id, need] | some need in needs.known})

_absent_account(workload, moment) := account if {
	account := _accounts(workload)[0]
	account.name != "default"
	not _exists(account, workload, moment)
}

_exists(doc, workload, moment) if {
	hooks.present(doc, workload, moment)
} else if {
	not hooks.ordered(doc)
	not hooks.ordered(workload)
} else if {
	some other in host.definitions(doc.class, doc.namespace, doc.name)
	hooks.present(other, workload, moment)
} else := false

_absent_parts(grant, workload, moment) := [doc |
	some doc in [grant.binding, roles.of(grant.binding), grant.role]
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

_proven(unmet, absent, workload, moment) if {
	some need in unmet
	need.level == "required"
	some doc in absent
	hooks.proven(doc, workload, moment)
} else := false
