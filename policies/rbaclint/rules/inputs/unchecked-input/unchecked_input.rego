# METADATA
# title: Input that could not be read
# description: |
#   Part of the input was left out: a set of values that `--explore` tried and the chart would not render, a list that
#   the cluster refused, or a marker whose wildcard could not be spelt out.
# custom:
#   severity: note
#   cli_only: only the CLI reads charts, clusters and Go source
package rbaclint.rules.inputs["unchecked-input"]

import data.rbaclint.finding
import data.rbaclint.host

findings contains finding.outside(rego.metadata.chain(), entry.input, entry.source, {
	"message": concat(" ", ["could not check", entry.what]),
	"cause": entry.why,
	"remedy": "supply what is missing, to have it checked",
	"about": {entry.what},
}) if {
	some entry in host.facts.unchecked
}
