# METADATA
# title: Change that breaks an existing workload
# description: |
#   The input replaces a role or a binding that `--context` or `--cluster` has, and takes away a request that a workload
#   there is known to make. It is an error where the request is required, and the workload is bound to no unknown role.
# custom:
#   severity: error
#   cli_only: only the CLI compares what is allowed before and after the input is applied
package rbaclint.rules.inputs["breaks-existing-workload"]

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.describe
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.index
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), doc, _path(doc), {
	"severity": severity,
	"message": sprintf("%s takes away what the existing %s needs, for %s", [
		document.label(doc),
		document.label(workload),
		text.listed({broken.need.evidence | some broken in group}),
	]),
	"cause": sprintf("it replaces the %s of that name, through which %s is allowed today", [
		doc.kind,
		describe.permissions(denied),
	]),
	"remedy": sprintf("keep that grant, or first change %s so that it does not need it", [document.label(workload)]),
	"denied": sort(denied),
	"about": {concat(" ", [document.label(workload), describe.requests({request})]) | some request in denied},
}) if {
	some [id, workload, severity], group in _by_cause
	doc := host.judged_by_id[id]
	denied := {broken.need.request | some broken in group}
}

_by_cause := index.of(_by_cause_rows)

_by_cause_rows contains [[_replacement(broken).id, broken.workload, _severity(broken.need)], broken] if {
	some broken in host.facts.broken
	not authorizer.allows(broken.need.request)
}

_severity(need) := "error" if {
	need.level == "required"
	not misses.unknown_role(need.request)
} else := "warning"

# Where both the rule's role and the binding stay as they are, an aggregated role between them has changed.
_replacement(broken) := [doc |
	found := [host.find(_class(old.kind), old.namespace, old.name) | some old in broken.through]
	some docs in [found, [roles.of(binding) | some binding in found], _some_cluster_role]
	some doc in docs
	host.judged_by_id[doc.id]
][0]

_some_cluster_role := array.slice([role | some role in host.judged.role; role.kind == "ClusterRole"], 0, 1)

_class(kind) := "binding" if endswith(kind, "Binding")

else := "role"

_path(doc) := ["subjects"] if doc.class == "binding"

else := ["rules"]
