# METADATA
# title: Chart value that no template reads
# description: |
#   Helm accepts any key in `-f` and `--set`, so a typo leaves the default in force without a word. Keys under
#   free-form maps, such as annotations, `global` and whatever a template passes whole to `toYaml`, are not reported.
# custom:
#   severity: warning
#   cli_only: only the CLI renders charts
package rbaclint.rules.inputs["unread-value"]

import data.rbaclint.finding
import data.rbaclint.host

findings contains finding.outside(rego.metadata.chain(), value.chart, value.source, {
	"message": sprintf("the chart never reads the value %s%s", [value.key, _suggestion(value)]),
	"cause": sprintf("%s sets it, and Helm accepts unknown keys in silence", [value.origin]),
	"remedy": _remedy(value),
	"about": {value.key},
}) if {
	some value in host.facts.unread_values
}

_suggestion(value) := sprintf("; did you mean %s?", [value.nearest]) if value.nearest != ""

else := ""

_remedy(value) := sprintf("write %s in place of %s", [value.nearest, value.key]) if value.nearest != ""

else := "remove it, or look up the key in the chart's values.yaml"
