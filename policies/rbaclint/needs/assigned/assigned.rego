# METADATA
# description: Ties the profiles that were made for this run, `facts.profiles`, to the containers that they are for.
package rbaclint.needs.assigned

import data.rbaclint.host

# METADATA
# description: The names of the profiles that are for a container, whatever its image.
profiles(container) := {name | some name, given in host.facts.profiles; given.container == container.id}
