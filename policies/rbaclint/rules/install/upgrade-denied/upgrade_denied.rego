# METADATA
# title: Upgrade or uninstall that the installer may not make
# description: |
#   The account that deploys can install these objects, but is denied a request of a later upgrade or of the
#   uninstall. Objects of one kind in one namespace share a finding. Turn the rule off where the account is not meant
#   to do more than install; `fix` then leaves those rights out.
# custom:
#   severity: warning
#   not_in_gatekeeper: it needs a whole install, and admission sees one object at a time
package rbaclint.rules.install["upgrade-denied"]

import data.rbaclint.installer
import data.rbaclint.installer.objects
import data.rbaclint.installer.words
import data.rbaclint.util.index

findings contains words.on(rego.metadata.chain(), min(ids), [], details) if {
	some ids in _by_kind
	calls := {call | some id in ids; some call in words.denied_by_object[id]}
	message := sprintf("%s cannot later %s %s", [installer.label, _operations(calls), _subject(ids)])
	details := object.union(words.details(calls, calls), {"message": message})
}

# An object that cannot be installed has its later needs in that finding's remedy.
_by_kind := index.of({[[is_number(id), object.remove(objects.target(id), {"name"})], id] |
	some id, calls in words.denied_by_object
	words.stopping(calls) == set()
})

_operations(calls) := concat(" or ", [phase |
	some phase in ["upgrade", "uninstall"]
	phase in {call.phase | some call in calls}
])

_subject(ids) := "the Helm release" if ids == {"release"}

else := words.label(min(ids)) if count(ids) == 1

else := sprintf("%s and %d more of its kind", [words.label(min(ids)), count(ids) - 1])
