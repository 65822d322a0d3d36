# METADATA
# description: The chart values with which a chart grants what it denies by default.
# custom:
#   cli_only: only the CLI renders charts
package rbaclint.diagnose.explain.values

import data.rbaclint.diagnose.describe
import data.rbaclint.host
import data.rbaclint.sources.reference
import data.rbaclint.util.text

# METADATA
# description: The value, as `KEY=VALUE`, with which the chart grants a request; undefined where there is none.
granting(request) := _by_request[object.remove(request, {"any_name", "groups"})]

_by_request := {found.request: found.value | some found in host.facts.chart_values}

# METADATA
# description: What each value grants of some misses' requests.
causes(group) := [sprintf("%s grants %s, but is not set", [value, describe.permissions(granted)]) |
	some value in _values(group)
	granted := {miss.request | some miss in group; granting(miss.request) == value}
]

# METADATA
# description: The advice to set those values.
remedy(group) := sprintf("set the chart %s %s", [
	text.plural(_values(group), "value", "values"),
	text.joined(_values(group)),
])

_values(group) := {granting(miss.request) | some miss in group}

# METADATA
# description: Whether the need is a marker's that a value grants. Markers cover every feature, also those turned off.
opts_in(need) if {
	granting(need.request)
	need in reference.needs
}
