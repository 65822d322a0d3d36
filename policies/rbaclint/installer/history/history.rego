# METADATA
# description: |
#   Which version of each object exists when. A period has `from` and `until`: it holds for the steps after `from`,
#   up to and including the one at `until`. An upgrade is taken to write the same objects again.
package rbaclint.installer.history

import data.rbaclint.authorizer.roles
import data.rbaclint.host
import data.rbaclint.installer.objects
import data.rbaclint.installer.steps
import data.rbaclint.util.index

# METADATA
# description: The period of what the install does not touch.
always := {"from": steps.start, "until": steps.never}

# METADATA
# description: Whether a period holds at a time.
during(period, moment) if {
	period.from < moment
	moment <= period.until
}

# METADATA
# description: The part that two periods share; undefined where there is none.
overlap(a, b) := {"from": from, "until": until} if {
	from := max([a.from, b.from])
	until := min([a.until, b.until])
	from < until
}

# METADATA
# description: The versions of each judged object, by identity. A version has its `doc` and its `period`.
versions := {identity: _versions(sort(events)) | some identity, events in index.of(_events)}

# An event is a time, what happens then, and the id of the object.
_events contains [objects.identity(id), [steps.start, "exist", id]] if some id, _ in objects.sent

_events contains [objects.identity(step.id), [step.time, step.action, step.id]] if {
	some step in steps.planned
	step.action in {"apply", "put", "delete"}
	[step.phase, step.action] != ["upgrade", "apply"]
	is_number(step.id)
	not host.problems[step.id]
}

_versions(events) := [{"doc": _version_after(action, id), "period": {"from": moment, "until": until}} |
	times := array.concat([event[0] | some event in events], [steps.never])
	some position, [moment, action, id] in events
	until := times[position + 1]
	moment < until
]

_version_after("exist", id) := objects.before(objects.find(id))

_version_after(action, id) := objects.find(id) if action in {"apply", "put"}

# METADATA
# description: The version that a step writes over; undefined where the step creates the object.
overwritten(step) := objects.find(step.id) if {
	[step.phase, step.action] == ["upgrade", "apply"]
} else := objects.before(objects.find(step.id)) if {
	step.id == "namespace"
} else := _ended[[objects.identity(step.id), step.time]]

_ended := {[identity, version.period.until]: version.doc |
	some identity, found in versions
	some version in found
}

# METADATA
# description: Whether a step creates or changes its object. An upgrade may change anything.
# scope: document
writes(step) if not overwritten(step)

writes(step) if step.phase != "install"

writes(step) if objects.changes(objects.find(step.id), overwritten(step))

# METADATA
# description: The versions of a role, judged or not; the namespace is empty for a ClusterRole.
role_versions(namespace, name) := found if {
	found := versions[objects.rbac_identity("role", namespace, name)]
} else := [{"doc": role, "period": always} | role := roles.find(namespace, name)]

# METADATA
# description: Each `rule` that a role ever holds, with its `period`. Aggregation is taken to be instant.
role_rules(namespace, name) := [{"rule": rule, "period": overlap(version.period, source.period)} |
	some version in role_versions(namespace, name)
	some source in _sources(version)
	some rule in source.doc.object.rules
]

_sources(version) := [version] if {
	not roles.aggregated(version.doc)
} else := [source |
	some name in {held.role.name | some held in roles.rules(version.doc)}
	some source in role_versions("", name)
]
