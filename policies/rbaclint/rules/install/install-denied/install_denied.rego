# METADATA
# title: Request that the installer may not make
# description: |
#   The account that deploys, given by `--installer` or by a Flux object's `serviceAccountName`, is denied a request of
#   the first install. So the install fails, or Helm leaves the release pending. It is a warning where the account's
#   rights are not all in the input. [installer.md](installer.md) lists what each program asks for.
# custom:
#   severity: error
#   not_in_gatekeeper: it needs a whole install, and admission sees one object at a time
package rbaclint.rules.install["install-denied"]

import data.rbaclint.finding
import data.rbaclint.installer
import data.rbaclint.installer.words

findings contains words.on(rego.metadata.chain(), id, [], object.union(words.details(told, calls), {
	"severity": finding.error_if(proven),
	"message": sprintf("%s %s %s", [installer.label, _verb(id, proven), words.label(id)]),
})) if {
	some id, calls in words.denied_by_object
	told := words.stopping(calls)
	told != set()
	proven := {call | some call in told; call.doubt} == set()
}

_verb(id, proven) := concat(" ", [_modals[proven], "write"]) if id == "release"

else := concat(" ", [_modals[proven], "install"])

_modals := {true: "cannot", false: "may be unable to"}
