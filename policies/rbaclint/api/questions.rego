package rbaclint.api

import data.rbaclint.api.identities
import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects

# METADATA
# description: Whether each of `input.requests` is allowed.
# entrypoint: true
allowed := [_answer(authorizer.normal(request)) | some request in host.requests]

_answer(request) if authorizer.allows(request)

else := false

# METADATA
# description: |
#   For each of `input.requests`, typed as for `kubectl auth can-i`, the `request` that it stands for, and either the
#   grant that allows it or the nearest miss. `problem` says why it cannot be answered, `warning` why it may be moot.
# entrypoint: true
can_i := [object.union_n([
	{"request": request, "allowed": _answer(request)},
	_reason(request),
	{"problem": identities.problem(typed.subject) | subjects.account(request.subject); not _implicit(request.subject)},
	{"warning": warning | warning := _warning(request)},
]) |
	some typed in host.requests
	request := _understood(typed)
]

# Every namespace has a `default` account.
_implicit(username) if {
	account := subjects.account(username)
	account.name == "default"
	some class in ["account", "workload", "binding"]
	host.within(class, account.namespace) != []
}

_understood(typed) := authorizer.normal(object.union(_common(typed), {"path": typed.path})) if {
	typed.path
} else := authorizer.normal(object.union_n([_common(typed), target, {"namespace": namespace}])) if {
	target := _with_tail(_resolved(typed.resource), object.get(typed, "tail", ""), object.get(typed, "subresource", ""))
	namespace := _asked_namespace(typed, target, identities.user(typed.subject))
}

_common(typed) := object.union(object.filter(typed, {"verb", "groups"}), {"subject": identities.user(typed.subject)})

# kubectl reads TYPE/NAME, and a role reads TYPE/SUBRESOURCE. The catalog tells which is meant.
_with_tail(target, tail, subresource) := object.union(target, {"resource": concat("/", [target.resource, tail])}) if {
	subresource == ""
	_is_subresource(target, tail)
} else := object.union(
	target,
	{"resource": trim_suffix(concat("/", [target.resource, subresource]), "/"), "name": tail},
)

_is_subresource(_, tail) if tail in {"status", "scale", "finalizers"}

_is_subresource(target, tail) if catalog.serves(target.group, concat("/", [target.resource, tail]))

_resolved(word) := parsed if {
	parsed := catalog.parse(word)
	catalog.serves(parsed.group, parsed.resource)
} else := found if {
	found := catalog.resolve(word)
} else := parsed if {
	parsed := catalog.parse(word)
} else := {"group": "", "resource": word}

_asked_namespace(typed, target, user) := "" if {
	typed.all_namespaces
} else := "" if {
	catalog.cluster_scoped(target.group, target.resource)
	not typed.verb in {"bind", "use"}
} else := typed.namespace if {
	typed.namespace != ""
} else := subjects.account(user).namespace if {
	subjects.account(user)
} else := host.install_namespace

_warning(request) := need.verb_problem(request.verb, true) if {
	request.path
} else := problem if {
	request.verb != "*"
	not request.path
	problem := need.verb_problem(request.verb, false)
} else := need.resource_problem(catalog.spell(request.group, request.resource)) if {
	not contains(request.resource, "*")
	not request.path
}

_reason(request) := {
	"cause": sprintf("%s grants it through %s", [document.label(grant.role), document.label(grant.binding)]),
	"related": [document.at(grant.role, ["rules", grant.index]), document.at(grant.binding, [])],
} if {
	grant := authorizer.allowing(request)[0]
} else := {"cause": "the group system:masters bypasses RBAC"} if {
	authorizer.allows(request)
} else := explain.misses({object.union(misses.nearest(request), {"request": request})}, "")
