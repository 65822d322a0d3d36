# METADATA
# description: |
#   The workloads that are known to make no request. No finding rests on this: it only tells them from those of which
#   nothing is known.
package rbaclint.needs.none

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.needs.components
import data.rbaclint.workload.containers
import data.rbaclint.workload.tokens

# METADATA
# description: Why each such workload makes none, by its id.
reasons := {workload.id: _reason(workload) |
	some workload in host.judged.workload
	not workload.id in _with_something
	containers.of(workload) != []
}

_with_something := {need.id | some need in needs.known} | {entry.id | some entry in needs.unchecked}

_reason(workload) := "it has no token" if {
	tokens.missing(workload)
	not tokens.unused_grants(workload.namespace, document.account(workload).name)
} else := "its images call no API" if {
	every container in containers.of(workload) {
		_calls_no_api(container)
	}
}

_calls_no_api(container) if {
	_has_no_client(container)
	not containers.other_identity(container)
	not _may_use_a_grant(container)
	not _mentions_the_api(container)
}

_has_no_client(container) if {
	some name in components.of(container)
	components.profile(name).no_requests
}

# A command may run anything that a volume holds, and a role is a sign that it does.
_may_use_a_grant(container) if {
	_has_own_command(container)
	some binding in authorizer.own_bindings(container.subject)

	# Admission asks about `use` on a pod's behalf, for a PodSecurityPolicy or OpenShift's constraints.
	_granted_verbs(binding) != {"use"}
}

_granted_verbs(binding) := {verb | some held in roles.rules(roles.of(binding)); some verb in held.rule.verbs}

_has_own_command(container) if container.spec.command

# A shell image has no entry point, so its arguments are the command.
_has_own_command(container) if regex.match(`(^|[/.])(ba|da|a)?sh$|^/`, container.spec.args[0])

_mentions_the_api(container) if {
	some text in array.concat([json.marshal(container.spec)], [file.text | some file in containers.files(container)])
	regex.match(`kubectl|kubernetes\.default|KUBERNETES_(SERVICE|PORT)|/serviceaccount\b`, text)
}
