# METADATA
# description: |
#   The watches of an operator that has no profile. An account that may write the status of one of the install's own
#   custom resources is that resource's controller, and a controller watches what it reconciles.
package rbaclint.sources.reconciled

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.assigned
import data.rbaclint.needs.components
import data.rbaclint.subjects
import data.rbaclint.workload.containers

needs contains found if {
	some container in _operators
	some kind in _status_written(container.subject)
	some found in need.of(container, {
		"verbs": ["list", "watch"],
		"resources": [kind.spelling],
		"namespaces": [kind.namespace],
		"anywhere": true,
		"level": "likely",
		"evidence": "the controller that its rule to write their status suggests",
	})
}

_operators := [container |
	some workload in host.judged.workload
	_keeps_running(workload)
	container := _main_container(workload)
	_status_written(container.subject) != set()
	not containers.other_identity(container)
	not _has_known_watches(workload)
	not _shares_its_account(workload, container)
]

_keeps_running(workload) if not workload.kind in {"Job", "CronJob", "Pod"}

# The others are well-known sidecars.
_main_container(workload) := [container |
	some container in containers.of(workload)
	container.id[1] == "containers"
	every name in components.of(container) {
		not components.profile(name).images
	}
][0]

_has_known_watches(workload) if {
	some container in containers.of(workload)
	some name in components.of(container)
	components.profile(name).watches
}

_has_known_watches(workload) if {
	some container in containers.of(workload)
	assigned.has_profile(container)
}

# Then the roles do not say which of them is the controller.
_shares_its_account(workload, container) if {
	some other in host.runs_as(workload.namespace, subjects.account(container.subject).name)
	other.id != workload.id
	_keeps_running(other)
}

_status_written(subject) := {{"spelling": catalog.spell(group, resource), "namespace": grant.binding.namespace} |
	some grant in authorizer.grants(subject)
	some [group, resource] in _statuses(grant.rule)
	host.find("crd", "", concat(".", [resource, group]))
	not _dead(grant.binding.namespace, group, resource)
}

_statuses(rule) := {[group, trim_suffix(resource, "/status")] |
	some resource in rule.resources
	endswith(resource, "/status")
	{verb | some verb in rule.verbs} & {"update", "patch", "*"} != set()
	some group in rule.apiGroups
}

_dead(namespace, group, resource) if {
	namespace != ""
	catalog.cluster_scoped(group, resource)
}
