# METADATA
# title: Flux account that is not in the input
# description: |
#   A Flux object deploys as a ServiceAccount of which the input knows nothing, so the install was not judged as that
#   account. Pass the account's RBAC with `--context`, or use `--cluster`.
# custom:
#   severity: note
#   not_in_gatekeeper: it needs a whole install, and admission sees one object at a time
package rbaclint.rules.install["unchecked-installer"]

import data.rbaclint.installer
import data.rbaclint.installer.objects
import data.rbaclint.installer.words

findings contains words.on(rego.metadata.chain(), min(object.keys(objects.sent)), [], {
	"message": sprintf("not checked: whether %s can install this", [installer.label]),
	"cause": installer.unknown,
	"remedy": "pass the account's RBAC with --context, or use --cluster",
}) if {
	installer.uses_flux
}
