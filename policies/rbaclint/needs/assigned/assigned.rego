# METADATA
# description: |
#   Ties the profiles that were given for this run, `facts.profiles`, to the containers that they are for. One has a
#   `target`, from which `choice` picks a workload, or `images`, or the `account` of an audit log, or is
#   recognised like any other.
# custom:
#   cli_only: only the CLI is given evidence
package rbaclint.needs.assigned

import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.choice
import data.rbaclint.workload.containers

# METADATA
# description: The names of the profiles that are for a container, whatever its image.
# scope: document
default profiles(_) := set()

profiles(container) := {pair.name | some pair in pairs; pair.container.id == container.id}

# METADATA
# description: Whether any profile is for a container.
has_profile(container) if profiles(container) != set()

# METADATA
# description: Each `container`, with the `name` of a profile that is for it.
pairs := [{"name": name, "container": container} |
	some name, given in host.facts.profiles
	some container in _containers_for(given)
]

_containers_for(given) := [choice.container(given.target, doc) | some doc in choice.workloads(given.target)] if {
	is_chosen(given)
} else := _not_borrowing(_with_image(given)) if {
	given.images
	given.profile
} else := [container |
	given.account
	some doc in host.judged.workload
	_runs_as(doc, given)
	container := choice.container({}, doc)
]

# METADATA
# description: Whether the workload of a given profile has to be chosen, because no container has its image.
is_chosen(given) if {
	given.target
	_with_image(given) == []
}

_with_image(given) := [container |
	spellings := {spelling | some image in given.images; some spelling in [image, replace(image, "/", "-")]}
	spellings != set()
	some container in containers.judged
	spellings & container.image.names != set()
	not containers.other_identity(container)
]

# A Job or an init container that starts something else than the lasting containers do only borrows their image.
_not_borrowing(sharing) := [container | some container in sharing; _start(container) in starts] if {
	starts := {_start(container) |
		some container in sharing
		container.id[1] == "containers"
		choice.is_lasting(container.owner)
	}
	starts != set()
} else := sharing

_start(container) := [word.value | some word in containers.argv(container)]

_runs_as(doc, given) if given.account == concat("/", [doc.namespace, document.account(doc).name])

# The log comes from a real install, whose namespace these manifests may not say.
_runs_as(doc, given) if {
	given.unique_name
	[_, name] := split(given.account, "/")
	name == document.account(doc).name
	name != "default"
	_is_unplaced(doc)
}

_is_unplaced(_) if host.namespace_guessed

_is_unplaced(doc) if not doc.object.metadata.namespace

# METADATA
# description: The calls and packages of Go source whose needs are not known.
unread contains object.union(part, need.unchecked(pair.container.owner, [], part.what, part.why)) if {
	some pair in pairs
	some part in host.facts.profiles[pair.name].unread
}
