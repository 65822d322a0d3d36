# METADATA
# description: |
#   Spells out what a program must hold in order to grant it: the rules of an existing role that it binds, and the
#   requests behind a wildcard in a role that it creates.
# custom:
#   cli_only: it comes from Go source
package rbaclint.sources.escalating

import data.rbaclint.authorizer.escalation
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.sources.profiled

# A wildcard must be held as written, which stays a need. These show what it is that the program lacks.
needs contains object.union(wide, {"request": object.union(wide.request, part), "instead": instead}) if {
	some wide in profiled.needs
	wide.escalation != "bind"
	"*" in {wide.request.verb, wide.request.resource}
	some verb in _verbs(wide.request)
	some resource in _resources(wide.request)
	part := {"verb": verb, "resource": resource}
	instead := [object.union(wide.instead[0], part), wide.instead[1]]
}

needs contains object.union(named, {"request": permission, "escalation": "roles", "instead": instead}) if {
	some named in _bound
	binding := _binding(named)
	rules := [held.rule | some held in roles.rules(roles.of(binding))]
	some permission in escalation.permissions(named.request.subject, rules, binding.namespace)
	instead := [permission, escalation.bind(named.request.subject, binding)]
}

unchecked contains need.unchecked(host.judged_by_id[named.id], [], what, "that role is not in the input") if {
	some named in _bound
	escalation.binding_refusal(named.request.subject, _binding(named)).reason == "no-role"
	what := sprintf("whether it may bind the %s %q", [_kinds[named.request.resource], named.request.name])
}

_bound := {named | some named in profiled.needs; named.escalation == "bind"}

_binding(named) := {
	"namespace": named.instead[0].namespace,
	"object": {"roleRef": {"kind": _kinds[named.request.resource], "name": named.request.name}},
}

_kinds := {"roles": "Role", "clusterroles": "ClusterRole"}

_verbs(request) := catalog.standard_verbs if request.verb == "*"

else := {request.verb}

_resources(request) := {name | some name, _ in catalog.resources(request.group); not contains(name, "/")} if {
	request.resource == "*"
} else := {request.resource}
