# METADATA
# description: Which workload a role or a binding was written for, as far as their names tell.
# custom:
#   cli_only: only rules that Gatekeeper does not run ask
package rbaclint.diagnose.owners

import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.util.index

# METADATA
# description: |
#   The workloads that an object is named after, in one namespace or, for the empty one, in any. `exact` says that the
#   names agree but for words such as `role`. If not, the object's name only starts with the workload's.
named_after(name, namespace) := {"ids": _by_stem[[namespace, longest]], "exact": longest == words} if {
	words := _stem(name)
	longest := max({start | some at, _ in words; start := array.slice(words, 0, at + 1); _by_stem[[namespace, start]]})
}

_by_stem := index.of({[[namespace, _stem(name)], workload.id] |
	some workload in host.install.workload
	some name in ({workload.name, document.account(workload).name} - {"default"})
	some namespace in ["", workload.namespace]
})

_stem(name) := [word | some word in regex.split(`[-:.]`, name); not word in _general_words]

_general_words := {
	"account", "binding", "cluster", "clusterrole", "clusterrolebinding", "controller", "crb", "manager", "rb", "rbac",
	"role", "rolebinding", "sa", "serviceaccount",
}
