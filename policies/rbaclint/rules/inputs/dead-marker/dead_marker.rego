# METADATA
# title: Marker that matches no request
# description: |
#   A `+kubebuilder:rbac` marker, or a rule of a reference role given to `--needs-from`, names a group, resource or
#   verb that does not exist. The role generated from it grants nothing there, so it is not held against the install.
# custom:
#   severity: warning
#   cli_only: only the CLI reads Go source
package rbaclint.rules.inputs["dead-marker"]

import data.rbaclint.finding
import data.rbaclint.sources.reference

findings contains finding.outside(rego.metadata.chain(), {"kind": "Marker", "name": dead.written}, dead.source, {
	"message": sprintf("%s asks for %s, which matches no request", [dead.origin, dead.written]),
	"cause": dead.why,
	"remedy": dead.remedy,
	"about": {dead.written},
}) if {
	some dead in reference.dead
}
