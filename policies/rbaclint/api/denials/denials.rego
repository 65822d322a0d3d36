# METADATA
# description: Explains denials that a log reports, which the CLI gives as `input.requests`.
package rbaclint.api.denials

import data.rbaclint.api.identities
import data.rbaclint.authorizer
import data.rbaclint.diagnose.describe
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text
import data.rbaclint.workload.containers
import data.rbaclint.workload.hooks
import data.rbaclint.workload.watching

# METADATA
# description: |
#   Each group's `members` (positions in the requests), `cause`, `remedy`, `related` places and `edits`; `next`, the
#   requests that will be denied after these; `missing`, all that is left to grant; and `narrowing`, a better remedy.
explained := array.concat(_denials, _escalations)

_denials := [_explanation(group) | some readings in _causes; some group in _parts(readings)]

_causes := index.of({[[reading.request.subject, reading.state, reading.key], reading] |
	some position, logged in host.requests
	not _is_escalation(logged)
	reading := object.union(_reading(_attributed(logged)), {"position": position})
})

_first_positions := {cause: min({reading.position | some reading in readings}) | some cause, readings in _causes}

_most_namespaces := 8

_most_shapes := 64

# Every denial repeats its group's remedy, so a cause with very many different requests is told in parts.
_parts(readings) := [part | some there in _by_namespace(readings); some part in _by_shape(there)]

_by_namespace(readings) := index.of({[reading.request.namespace, reading] | some reading in readings}) if {
	count({reading.request.namespace | some reading in readings}) > _most_namespaces
} else := [readings]

_by_shape(readings) := [readings] if {
	count(readings) <= _most_shapes
} else := index.of({[floor(position / _most_shapes), reading] |
	shapes := index.of({[_shape(reading), reading] | some reading in readings})
	some position, shape in sort(object.keys(shapes))
	some reading in shapes[shape]
})

# An object's name is part of the explanation only where it is the cause.
_shape(reading) := reading.request if reading.miss.kind == "name"

else := object.union(reading.request, {"name": ""})

# Admission's message about owner references names nobody. With one account at work in the input, it is that one.
_attributed(logged) := object.union(logged, {"subject": min(_working_accounts)}) if {
	logged.subject == ""
	count(_working_accounts) == 1
} else := logged

_working_accounts := {username |
	some [namespace, name] in host.accounts_in_use
	username := subjects.user(namespace, name)
	host.bindings_of(subjects.own_keys(username)) != []
}

_reading(logged) := object.union(_state(request, logged.kind), {"request": request, "logged": logged}) if {
	request := authorizer.normal(object.remove(logged, {"kind", "missing_roles", "log"}))
}

_state(request, kind) := {"state": "vague", "key": kind} if {
	true in {request.subject == "", request.resource == "*/finalizers", kind == "platform"}
} else := {"state": "alone", "key": request.namespace} if {
	not host.has_objects
} else := {"state": "allowed", "key": hook.cause} if {
	hook := hooks.only_through_a_hook(request)
} else := {"state": "allowed", "key": ""} if {
	authorizer.allows(request)
} else := {"state": "stranger", "key": ""} if {
	not identities.appears(request.subject)
	misses.nearest(request).kind in {"unbound", "no-grant"}
} else := {"state": "denied", "key": miss.key, "miss": miss} if {
	miss := misses.nearest(request)
}

_explanation(group) := object.union_n([
	{"related": [], "edits": []},
	_words(state, group, missing),
	{
		"members": sort({reading.position | some reading in group}),
		"next": sort(next),
		"missing": sort({request | state != "vague"; some request in missing}),
		"state": state,
	},
]) if {
	state := min(group).state
	asked := {reading.request | some reading in group}
	next := _next(group) - asked
	missing := asked | next
}

_words("denied", group, missing) := explain.misses(all_misses, _narrow(lead.request.subject)) if {
	lead := min(group)
	all_misses := {object.union(miss, {"request": request}) |
		some request in missing
		miss := misses.nearest(request)
		miss.key == lead.key
	}
}

_words("allowed", group, _) := hook if {
	hook := hooks.only_through_a_hook(min(group).request)
} else := object.union(_allowed_words(grant, group), {"related": [
	document.at(grant.role, ["rules", grant.index]),
	document.at(grant.binding, []),
]}) if {
	grant := authorizer.allowing(min(group).request)[0]
} else := {"cause": "the group system:masters bypasses RBAC", "remedy": "check which authorizers the cluster runs"}

_words("stranger", group, missing) := {
	"cause": concat("", [identities.problem(min(group).request.subject), _as_nearest(group)]),
	"remedy": sprintf("check the release name and namespace (--release, -n), or %s", [explain.grant(missing)]),
}

_words("alone", group, missing) := {
	"cause": concat("", [_unaided_cause(group), _missing_roles(group)]),
	"remedy": explain.grant(missing),
}

_words("vague", group, _) := {
	"cause": "the managed cluster's own authorizer forbids it, and no role can lift that",
	"remedy": "keep the workload out of what the platform manages",
} if {
	min(group).key == "platform"
} else := {
	"cause": "an owner reference with blockOwnerDeletion takes update on the owner's finalizers",
	"remedy": sprintf("grant the controller's account update on %s", [text.listed({_finalizers(reading.request) |
		some reading in group
	})]),
}

_allowed_words(grant, group) := {
	"cause": sprintf("the cluster allows it now (%s, through %s), so the log is older than the grant", [
		document.label(grant.role), document.label(grant.binding),
	]),
	"remedy": "nothing is left to grant; restart the workload if it does not try again by itself",
} if {
	_in_cluster(grant.role)
	_in_cluster(grant.binding)
} else := {
	"cause": sprintf("the manifests allow it (%s, through %s), so the cluster differs from them%s", [
		document.label(grant.role), document.label(grant.binding), _missing_roles(group),
	]),
	"remedy": "apply these manifests again, and compare them with the cluster using kubectl diff",
}

_in_cluster(doc) if document.stored(doc)

_in_cluster(doc) if doc.builtin

_finalizers(request) := "the finalizers subresource of the owner's kind" if request.resource == "*/finalizers"

else := describe.target(request)

_unaided_cause(group) := sprintf("no binding allows it %s; pass the manifests to learn why", [scope]) if {
	scope := describe.scope(min(group).request.namespace)
}

_missing_roles(group) := sprintf("; the server also says that %s was not found", [text.listed(names)]) if {
	names := {name | some reading in group; some name in reading.logged.missing_roles}
	names != set()
} else := ""

_as_nearest(group) := concat("", [", which ", _nearest_result(requests)]) if {
	near := identities.nearest(min(group).request.subject)
	requests := {_moved(reading.request, near) | some reading in group}
} else := ""

# What the logged account does in its own namespace, the similar one does in its own.
_moved(request, username) := object.union(request, {"subject": username, "namespace": namespace}) if {
	own := {subjects.account(request.subject).namespace: subjects.account(username).namespace}
	namespace := object.get(own, request.namespace, request.namespace)
}

_nearest_result(requests) := concat("", ["would be denied too: ", cause]) if {
	request := min({request | some request in requests; not authorizer.allows(request)})
	cause := explain.misses({object.union(misses.nearest(request), {"request": request})}, "").cause
} else := "would be allowed"

_narrow(username) := max((({""} | {need.narrow |
	some need in needs.known
	need.request.subject == username
}) | {scope.narrow |
	some container in containers.judged
	container.subject == username
	scope := watching.scope(container)
}))
