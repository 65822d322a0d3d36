# METADATA
# description: |
#   What a cluster did not let the CLI read. It is unknown, not absent. Each of `host.facts.unread` has a `resource`
#   and, if the list was read in one namespace, `except`.
# custom:
#   cli_only: only the CLI reads a cluster
package rbaclint.diagnose.unread

import data.rbaclint.authorizer.roles
import data.rbaclint.host
import data.rbaclint.subjects

# METADATA
# description: Says which unread list may allow a request that is denied; undefined where none could.
doubt(request) := sprintf("%s could not be listed, and may allow it", [concat(" and ", sort(lists))]) if {
	host.facts.unread
	lists := _binding_lists(request) | _role_lists(request)
	lists != set()
}

# METADATA
# description: Whether an object of this kind may exist in a namespace without having been read.
may_exist(kind, namespace) if _hidden(concat("", [lower(kind), "s"]), namespace)

# METADATA
# description: Whether a workload may run in a namespace without having been read.
workloads(namespace) if {
	some resource in [
		"deployments", "statefulsets", "daemonsets", "replicasets",
		"cronjobs", "jobs", "replicationcontrollers", "pods",
	]
	_hidden(resource, namespace)
}

_hidden(resource, namespace) if {
	some list in host.facts.unread
	list.resource == resource
	not _read_in(list, namespace)
}

_read_in(list, namespace) if list.except == namespace

_binding_lists(request) := {"clusterrolebindings" | _hidden("clusterrolebindings", "")} | {"rolebindings" |
	request.namespace != ""
	_hidden("rolebindings", request.namespace)
}

_role_lists(request) := {resource |
	groups := {concat(":", ["Group", group]) | some group in object.get(request, "groups", [])}
	some binding in host.bindings_of(subjects.keys(request.subject) | groups)
	binding.namespace in {"", object.get(request, "namespace", "")}
	resource := concat("", [lower(binding.object.roleRef.kind), "s"])
	_hidden(resource, binding.namespace)
	not _rules_known(binding)
}

# A built-in role stands in for the cluster's own, which may have been extended.
_rules_known(binding) if {
	role := roles.of(binding)
	not role.builtin
	not roles.aggregated(role)
}
