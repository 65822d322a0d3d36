# METADATA
# description: The calls that the authorizer denies, and the writes that escalation prevention refuses.
package rbaclint.installer.refusals

import data.rbaclint.authorizer.escalation
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.installer.history
import data.rbaclint.installer.objects
import data.rbaclint.installer.requests
import data.rbaclint.installer.rights
import data.rbaclint.installer.steps
import data.rbaclint.subjects

# METADATA
# description: Each call that is denied, with `doubt` where the input does not prove that this stops the program.
denied := {object.union({"doubt": doubt | doubt := _doubt(call)}, call) |
	some call in requests.calls
	not rights.allows(call.request, call.time)
}

_doubt(call) := doubt if {
	doubt := rights.doubt(call.request.namespace, call.request.group)
} else := "the kind is not known, so its resource and scope are guesses; pass its CRD with --context" if {
	objects.unknown_kind(call.id)
	rights.reaches_group(call.request.group)
} else := "Helm then fails by chance, unless its wait is over before the watch is denied" if {
	call.brief
	call.request.verb == "watch"
	rights.allows(object.union(call.request, {"verb": "list"}), call.time)
}

# METADATA
# description: |
#   Each write that is refused: the `id`, `phase` and `time` of its step, the `missing` permissions, the request that
#   would do `instead`, maybe a `doubt`, and a `reason`:
#
#   - `not-held`: the installer lacks some of what the role or binding grants;
#   - `aggregation`: the role has, or had, an aggregationRule;
#   - `too-early`: the binding's role comes later in the install;
#   - `no-role`: the binding's role is not in the input.
escalations := {object.union_n([
	{"doubt": doubt | doubt := _escalation_doubt(fault, instead)},
	fault,
	object.remove(step, {"action"}),
	{"instead": instead},
]) |
	some step in steps.planned
	step.action in {"apply", "put"}
	doc := objects.sent[step.id]
	doc.class in {"role", "binding"}
	not host.problems[step.id]
	instead := _instead(doc.class, step)
	not rights.allows(instead, step.time)
	history.writes(step)
	fault := _fault(doc.class, step)
}

_instead("binding", step) := escalation.bind(installer.user, objects.sent[step.id])

_instead("role", step) := escalation.escalate(installer.user, objects.sent[step.id]) if {
	_names_role(step)
} else := object.union(escalation.escalate(installer.user, objects.sent[step.id]), {"name": ""})

# The server takes the name for `escalate` from the URL, and that of a plain create has none.
_names_role(_) if installer.server_side

_names_role(step) if {
	step.action == "apply"
	history.overwritten(step)
}

_fault("role", step) := {"reason": "aggregation", "missing": set()} if {
	_touches_aggregation(step)
	_missing(escalation.full_authority, "", step.time) != set()
} else := {"reason": "not-held", "missing": missing} if {
	role := objects.sent[step.id]
	missing := _missing(role.object.rules, role.namespace, step.time)
	missing != set()
}

_fault("binding", step) := _binding_fault(objects.sent[step.id].namespace, key[0], key[1], step.time) if {
	key := subjects.role_key(objects.sent[step.id])
}

_touches_aggregation(step) if escalation.aggregates(objects.sent[step.id])

_touches_aggregation(step) if escalation.aggregates(history.overwritten(step))

_binding_fault(scope, namespace, name, moment) := {"reason": "no-role", "missing": set()} if {
	history.role_versions(namespace, name) == []
} else := {"reason": "too-early", "missing": set()} if {
	not _role_exists(namespace, name, moment)
} else := {"reason": "not-held", "missing": missing} if {
	rules := [held.rule | some held in history.role_rules(namespace, name); history.during(held.period, moment)]
	missing := _missing(rules, scope, moment)
	missing != set()
}

_role_exists(namespace, name, moment) if {
	some version in history.role_versions(namespace, name)
	history.during(version.period, moment)
}

_missing(rules, namespace, moment) := {permission |
	some permission in escalation.permissions(installer.user, rules, namespace)
	not rights.holds(permission, moment)
}

_role_namespace(bind) := bind.namespace if bind.resource == "roles"

else := ""

_escalation_doubt(fault, instead) := doubt if {
	doubt := rights.doubt(instead.namespace, instead.group)
} else := "the role may exist outside the input, so pass it with --context" if {
	fault.reason == "no-role"
	not host.complete
} else := "Flux may be set to apply roles in a stage of their own" if {
	fault.reason == "too-early"
	installer.settings["with"] == "flux"
	not _binding_fault(instead.namespace, _role_namespace(instead), instead.name, steps.installed)
} else := "the role's name holds the release's, so pass --release" if {
	installer.settings.release_guessed
	contains(instead.name, installer.settings.release)
	rights.periods(object.union(instead, {"any_name": true})) != set()
} else := min(doubts) if {
	groups := {permission.group | some permission in fault.missing}
	doubts := [doubt | some group in groups; doubt := rights.doubt(instead.namespace, group)]
	count(doubts) == count(groups)
}
