# METADATA
# title: Binding whose roleRef changes
# description: |
#   A binding exists already, in `--context` or `--cluster`, and refers to another role. The API server refuses the
#   update with "cannot change roleRef", for a cluster administrator too. A hook that is deleted before it is written,
#   and an object that Flux or Argo CD is told to force, are left alone.
# custom:
#   severity: error
#   not_in_gatekeeper: the API server refuses the update before admission sees it
package rbaclint.rules.install["role-ref-change"]

import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.installer.objects
import data.rbaclint.installer.repair
import data.rbaclint.installer.steps
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), binding, ["roleRef"], {
	"message": sprintf("%s cannot change its roleRef to %s", [document.label(binding), repair.role_label(binding)]),
	"cause": sprintf("%s exists and refers to %s; the API server refuses any update with \"cannot change roleRef\"", [
		document.label(existing), repair.role_label(existing),
	]),
	"remedy": "give the binding a new name, or delete the old one first",
	"related": [document.at(existing, ["roleRef"])],
}) if {
	some binding in host.judged.binding
	existing := objects.before(binding)
	subjects.role_key(existing) != subjects.role_key(binding)
	not host.problems[binding.id]
	not steps.replaced(binding)
}
