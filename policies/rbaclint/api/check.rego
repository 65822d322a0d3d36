# METADATA
# description: The entry points. docs/opa.md has their input and output.
package rbaclint.api

import data.rbaclint.api.contracts
import data.rbaclint.api.report
import data.rbaclint.diagnose.intents
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.needs
import data.rbaclint.needs.none

# METADATA
# description: The findings, and how much was known.
# entrypoint: true
check := {
	"findings": [_published[found] | some found in report.findings],
	"summary": {
		"errors": _total("error"),
		"warnings": _total("warning"),
		"notes": _total("note"),
		"suppressed": count(report.suppressed),
		"objects": count(host.judged_by_id),
		"workloads": count({doc.id | some doc in host.judged.workload} | _with_needs),
		"workloadsWithNeeds": count(_with_needs),
		"workloadsWithoutRequests": count(_without_requests),
	},
	"namespace": host.install_namespace,
	"problems": sort(union({contracts.problems, _choice_problems, _input_problems, installer.problems})),
	"installer": installer.state,
}

_total(severity) := count([found | some found in report.findings; found.severity == severity])

_with_needs := {need.id | some need in needs.known}

_without_requests := object.keys(none.reasons)

_published := {found: _public(found) | some found in report.findings}

_public(found) := object.union(object.remove(found, {"intent", "single_object", "provisional"}), {
	"object": object.filter(found.place, {"kind", "namespace", "name"}),
	"denied": array.concat(found.denied, sort(intents.denied(found))),
})

_input_problems contains {"problem": "input.objects has no Kubernetes object, so nothing was checked"} if {
	host.judged_by_id == {}
	not host.facts.reference
}
