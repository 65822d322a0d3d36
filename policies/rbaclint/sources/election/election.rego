# METADATA
# description: Leader election in a container that has no profile for it, as its flags or its roles show.
package rbaclint.sources.election

import data.rbaclint.authorizer
import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

_confirmed := {"switch": true, "flags": ["leader-elect", "enable-leader-election", "leader-election"]}

_unconfirmed := {
	"switch": true,
	"flags": ["leaderelection", "leader-election-enabled", "enableLeaderElection", "enable-leader-elect"],
	"env": ["ENABLE_LEADER_ELECTION", "LEADER_ELECT", "LEADER_ELECTION_ENABLED"],
}

_disabled := {"switch": true, "flags": ["disable-leader-election"], "env": ["LEADER_ELECTION_DISABLE"]}

_lock_name := {"flags": [
	"leader-election-id", "leader-elect-resource-name", "leader-election-lock-name", "election-id",
	"leader-election-lease-name",
]}

# The words are whole ones: `--pod-selection-namespace` and `--lockdown-namespace` are about something else.
_lock_namespace := {
	"pattern": `(?i)(leader[-_.]?elect.*|(^|[-_.])(leader|election)([-_.].*)?|^(lock|lease)([-_.].*|lock)?)namespace$`,
	"env": ["LEADER_ELECTION_NAMESPACE", "LEADER_ELECT_NAMESPACE"],
	"fallback": "$own",
}

_lock_type := {"flags": ["leader-election-type", "leader-elect-resource-lock", "leader-election-resource-lock"]}

_lock_kinds := {
	"leases": [need.leases],
	"configmaps": ["configmaps"],
	"endpoints": ["endpoints"],
	"configmapsleases": ["configmaps", need.leases],
	"endpointsleases": ["endpoints", need.leases],
}

needs contains found if {
	some container in _unprofiled
	switch := _switch(container)
	settings.on(switch)
	not settings.on(settings.read(container, _disabled))
	namespace := _namespace(container)
	some found in need.lock(container, object.union(_name(container), {
		"resources": _kinds(container),
		"namespace": namespace,
		"level": _level(container, switch, namespace),
		"evidence": _evidence(container, switch, namespace),
		"path": switch.path,
	}))
}

# A rule to renew Leases is there for an election, which must first create its Lease.
needs contains found if {
	some container in _unswitched
	some grant in authorizer.candidates(need.request_on_any(container.subject, "update", need.leases, ""))
	_renews_leases(grant)
	namespace := _bound_in(container, grant.binding)
	namespace != "kube-node-lease"
	not _creates_leases(container.subject)
	some found in need.lock(container, _hint(namespace, "its rule to update Leases suggests"))
	found.request.verb == "create"
}

needs contains found if {
	some container in _unswitched
	some binding in authorizer.own_bindings(container.subject)
	regex.match(`leader-?elect`, binding.object.roleRef.name)
	namespace := _bound_in(container, binding)
	every kind in [need.leases, "configmaps", "endpoints"] {
		not authorizer.allows(need.request_on_any(container.subject, "update", kind, namespace))
	}
	not authorizer.allows(need.request_on_any(container.subject, "patch", need.leases, namespace))
	some found in need.lock(container, _hint(namespace, "its role's name suggests"))
}

# client-go moved from ConfigMap locks to Leases of the same name, so a role's rules for the two should agree.
needs contains found if {
	some container in _unprofiled
	_speaks_for_pod(container)
	some lease in authorizer.candidates(need.request_on_any(container.subject, "update", need.leases, ""))
	authorizer.name_limited(lease.rule)
	some name in _older_lock_names(lease)
	not _named_or_off(container.owner)
	hint := _hint(_bound_in(container, lease.binding), sprintf("its rule for the older lock %q suggests", [name]))
	some found in need.lock(container, object.union(hint, {"name": name}))
	found.request.verb != "create"
}

unchecked contains need.unchecked(container.owner, read.path, "leader election", why) if {
	some container in _unprofiled
	settings.on(_switch(container))
	read := settings.read(container, _lock_namespace)
	read.given
	not read.known
	why := sprintf("%s is filled in at run time", [read.text])
}

_unprofiled := [container |
	some container in containers.judged
	not containers.other_identity(container)
	not _profiled(container)
]

_profiled(container) if {
	some name in components.of(container)
	components.profile(name).election
}

_speaks_for_pod(container) if array.slice(container.id, 1, 3) == ["containers", 0]

# One container of each pod in which nothing turns election on or off.
_unswitched := [container |
	some container in _unprofiled
	_speaks_for_pod(container)
	every other in containers.of(container.owner) {
		not _switch(other)
		not _profiled(other)
		not settings.read(other, _disabled).given
	}
]

_named_or_off(workload) if {
	some container in containers.of(workload)
	_named_or_off_in(container)
}

_named_or_off_in(container) if _profiled(container)

_named_or_off_in(container) if settings.read(container, _lock_name).given

_named_or_off_in(container) if settings.on(settings.read(container, _disabled))

_named_or_off_in(container) if {
	switch := _switch(container)
	not settings.on(switch)
}

# The names of a role's ConfigMap or Endpoints locks, where its rules for Leases have none of them.
_older_lock_names(lease) := names if {
	_renews_leases(lease)
	names := {name |
		some rule in lease.role.object.rules
		_renews_older_lock(rule)
		some name in rule.resourceNames
		_is_lock(name, rule, lease)
	}
	every rule in lease.role.object.rules {
		not _names_a_lease(rule, names)
	}
}

_renews_older_lock(rule) if {
	"update" in rule.verbs
	some kind in ["configmaps", "endpoints"]
	kind in rule.resources
}

_is_lock(name, _, _) if regex.match(`leader|election|(^|[-.])lock$`, name)

_is_lock(_, rule, lease) if {
	regex.match(`leader-?elect`, lease.role.name)
	rule.verbs == lease.rule.verbs
}

_names_a_lease(rule, names) if {
	"leases" in rule.resources
	some name in rule.resourceNames
	name in names
}

_bound_in(container, binding) := container.namespace if binding.namespace == ""

else := binding.namespace

_evidence(container, switch, namespace) := sprintf("leader election (%s), unless it is an older build that %s", [
	switch.text,
	_older_lock(container, namespace),
]) if {
	_older_lock(container, namespace)
} else := sprintf("leader election (%s)", [switch.text])

_switch(container) := object.union(read, {"confirmed": read.known}) if {
	read := settings.read(container, _confirmed)
	read.given
} else := object.union(read, {"confirmed": false}) if {
	read := settings.read(container, _unconfirmed)
	read.given
}

_namespace(container) := container.namespace if {
	settings.read(container, _lock_namespace).values == ["$own"]
} else := read.values[0] if {
	read := settings.read(container, _lock_namespace)
	read.known
}

_name(container) := {"name": read.values[0] | read := settings.read(container, _lock_name); read.known}

_kinds(container) := kinds if kinds := _lock_kinds[settings.read(container, _lock_type).values[0]]

else := [need.leases]

_level(container, switch, namespace) := "likely" if _doubtful(container, switch, namespace)

else := "required"

_doubtful(_, switch, _) if not switch.confirmed

_doubtful(container, _, namespace) if _older_lock(container, namespace)

# Java clients renew with `patch`.
_doubtful(container, _, namespace) if {
	not authorizer.allows(need.request_on_any(container.subject, "update", need.leases, namespace))
	every verb in ["get", "create", "patch"] {
		authorizer.allows(need.request_on_any(container.subject, verb, need.leases, namespace))
	}
}

# Programs modelled on Kubernetes' own keep their lock in kube-system, and a config file may move it anywhere.
_doubtful(container, _, namespace) if {
	not settings.read(container, _lock_namespace).given
	not need.may_lock(container.subject, need.leases, namespace)
	some binding in authorizer.bindings(container.subject)
	need.may_lock(container.subject, need.leases, binding.namespace)
	_may_lock_there(container, binding.namespace)
}

_may_lock_there(_, "kube-system")

_may_lock_there(container, _) if "config" in containers.flag_names(container)

# How an old binary would lock, where its roles allow that, and reach Leases only in part and through a wildcard.
_older_lock(container, namespace) := locks[0] if {
	not settings.read(container, _lock_type).given
	not need.may_lock(container.subject, need.leases, namespace)
	not _names_leases(container.subject, namespace)
	locks := [sprintf("locks %s, as its role allows", [label]) |
		some kind, label in {"configmaps": "a ConfigMap", "endpoints": "an Endpoints object"}
		need.may_lock(container.subject, kind, namespace)
	]
}

_names_leases(subject, namespace) if {
	some verb in ["get", "create", "update"]
	some grant in authorizer.allowing(need.request_on_any(subject, verb, need.leases, namespace))
	true in {"leases" in grant.rule.resources, "coordination.k8s.io" in grant.rule.apiGroups}
}

_renews_leases(grant) if {
	not grant.role.builtin
	"leases" in grant.rule.resources
	"coordination.k8s.io" in grant.rule.apiGroups
	"get" in grant.rule.verbs
	"update" in grant.rule.verbs
}

_creates_leases(subject) if {
	some binding in authorizer.bindings(subject)
	authorizer.allows(need.request_on_any(subject, "create", need.leases, binding.namespace))
}

_hint(namespace, reason) := {
	"resources": [need.leases],
	"namespace": namespace,
	"level": "likely",
	"evidence": concat(" ", ["the leader election that", reason]),
}
