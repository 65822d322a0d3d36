# METADATA
# title: Flux account whose rights are not known
# description: |
#   A Flux object deploys as a ServiceAccount whose rights are not in the input, so the install was not judged as that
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
	"cause": "no binding that exists before the install names that account",
	"remedy": "pass the account's RBAC with --context, or use --cluster",
}) if {
	installer.uses_flux
	not words.judged
}
