package rbaclint.api

import data.rbaclint.api.contracts
import data.rbaclint.host
import data.rbaclint.needs.assigned
import data.rbaclint.needs.choice
import data.rbaclint.needs.components

# METADATA
# description: What keeps the evidence that the CLI gave from being checked. It runs no rule.
# entrypoint: true
problems := sort(contracts.problems | _choice_problems)

_choice_problems contains choice.problem(host.facts.reference, "--needs-from")

_choice_problems contains object.union(_unapplied(given), {"source": given.source}) if {
	some given in host.facts.profiles
	not given.source in _applied_sources
}

_applied := [pair | host.facts.profiles; some pair in components.recognised; host.facts.profiles[pair.name]]

_applied_sources := {host.facts.profiles[pair.name].source | some pair in _applied}

_unapplied(given) := choice.problem(given.target, given.flag) if {
	assigned.is_chosen(given)
} else := {"problem": "no workload runs as an account of this audit log; is -n right?", "unrelated": true} if {
	given.account
} else := {
	"problem": "no workload matches a profile of this file; correct its images, or pass --workload",
	"unrelated": true,
}
