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
import data.rbaclint.workload.watching

# METADATA
# description: |
#   Each group's `members` (positions in the requests), `cause`, `remedy`, `related` places and `edits`; `next`, the
#   requests that will be denied after these; `missing`, all that is left to grant; and `narrowing`, a better remedy.
explained := [_explanation(key[1], group) | some key, group in _groups]

_groups := index.of(_group_rows)

_group_rows contains [[reading.request.subject, reading.state, reading.key], reading] if {
	some position, logged in host.requests
	reading := object.union(_reading(_attributed(logged)), {"position": position})
}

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
	request := authorizer.normal(object.remove(logged, {"kind", "missing_roles"}))
}

_state(request, kind) := {"state": "vague", "key": kind} if {
	true in {request.subject == "", request.resource == "*/finalizers", kind == "platform"}
} else := {"state": "alone", "key": request.namespace} if {
	not host.has_objects
} else := {"state": "allowed", "key": ""} if {
	authorizer.allows(request)
} else := {"state": "stranger", "key": ""} if {
	not identities.appears(request.subject)
	misses.nearest(request).kind in {"unbound", "no-grant"}
} else := {"state": "denied", "key": miss.key, "miss": miss} if {
	miss := misses.nearest(request)
}

_explanation(state, group) := object.union_n([
	{"related": [], "edits": []},
	_words(state, group, missing),
	{
		"members": sort({reading.position | some reading in group}),
		"next": sort(missing - asked),
		"missing": sort({request | some request in missing; state != "vague"}),
		"state": state,
	},
]) if {
	asked := {reading.request | some reading in group}
	missing := asked | {next |
		some reading in group
		reading.logged.kind == "forbidden"
		some next in array.concat(_following(reading.request), _predicted(reading.request.subject, reading.key))
		not authorizer.allows(next)
		not _identity(next) in _logged
	}
}

# What check predicts for the same account, from the same cause.
_predicted(username, key) := [object.remove(gap.need.request, {"any_name"}) |
	some gap in needs.gaps
	[gap.need.request.subject, gap.miss.key, gap.need.level] == [username, key, "required"]
]

_logged := {_identity(logged) | some logged in host.requests}

_identity(request) := [request.subject, request.verb, describe.target(request), request.namespace]

_following(request) := [object.union(request, {"verb": "watch"})] if {
	request.verb == "list"
} else := [object.union(request, {"verb": "list"})] if {
	request.verb == "watch"
} else := [object.union(request, step) |
	some step in [{"verb": "get"}, {"verb": "create", "name": ""}, {"verb": "update"}]
] if {
	[request.group, request.resource] == ["coordination.k8s.io", "leases"]
	request.verb in {"get", "create", "update"}
} else := [object.union(request, {"verb": "patch", "name": ""})] if {
	[request.verb, request.resource] == ["create", "events"]
} else := []

_words("denied", group, missing) := explain.misses(all_misses, _narrow(min(group).request.subject)) if {
	all_misses := {object.union(reading.miss, {"request": reading.request}) | some reading in group} | {with_request |
		some request in missing
		miss := misses.nearest(request)
		miss.key == min(group).key
		with_request := object.union(miss, {"request": request})
	}
}

_words("allowed", group, _) := {
	"cause": sprintf("the manifests allow it (%s, through %s), so the cluster differs from them%s", [
		document.label(grant.role), document.label(grant.binding), _missing_roles(group),
	]),
	"remedy": "apply these manifests again, and compare them with the cluster using kubectl diff",
	"related": [document.at(grant.role, ["rules", grant.index]), document.at(grant.binding, [])],
} if {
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

_finalizers(request) := "the finalizers subresource of the owner's kind" if request.resource == "*/finalizers"

else := describe.target(request)

_unaided_cause(group) := "whoever creates or binds a role must already hold all that it grants" if {
	min(group).logged.kind == "escalation"
} else := sprintf("no binding allows it %s; pass the manifests to learn why", [describe.scope(namespace)]) if {
	namespace := min(group).request.namespace
}

_missing_roles(group) := sprintf("; the server also says that %s was not found", [text.listed(names)]) if {
	names := {name | some reading in group; some name in reading.logged.missing_roles}
	names != set()
} else := ""

_as_nearest(group) := concat("", [", which ", _nearest_verdict(requests)]) if {
	near := identities.nearest(min(group).request.subject)
	requests := {_moved(reading.request, near) | some reading in group}
} else := ""

# What the logged account does in its own namespace, its twin does in the twin's.
_moved(request, username) := object.union(request, {"subject": username, "namespace": namespace}) if {
	own := {subjects.account(request.subject).namespace: subjects.account(username).namespace}
	namespace := object.get(own, request.namespace, request.namespace)
}

_nearest_verdict(requests) := concat("", ["would be denied too: ", cause]) if {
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
