# METADATA
# description: Builds every finding, so that a rule's name and default severity have one source, its METADATA.
package rbaclint.finding

import data.rbaclint.document

# METADATA
# description: |
#   A finding at `path` in `doc`. `chain` is `rego.metadata.chain()`. `details` has `message`, `cause` and `remedy`,
#   and may have:
#
#   - `severity`, in place of the rule's default;
#   - `denied`, the requests that will be denied, or `intent`, the `rules` that were meant for some `holders`;
#   - `about`, the words that tell this finding from the rule's others on the object, for baselines;
#   - `related`, the places that `cause` and `remedy` name;
#   - `edits`, changes that fix the fault beyond doubt;
#   - `provisional`, if the finding rests on an object being absent, which may yet arrive.
on(chain, doc, path, details) := object.union(
	{
		"rule": name,
		"severity": annotations.custom.severity,
		"single_object": object.get(annotations.custom, "single_object", false),
		"provisional": object.get(annotations.custom, "order_dependent", false),
		"place": document.at(doc, path),
		"denied": [],
		"about": set(),
		"related": [],
		"edits": [],
	},
	details,
) if {
	some link in chain
	link.annotations.scope == "package"
	annotations := link.annotations
	name := link.path[count(link.path) - 1]
}

# METADATA
# description: A finding about something that is no object. `source` is the number that the CLI gave to its place.
outside(chain, thing, source, details) := on(
	chain,
	object.union({"id": -1, "namespace": ""}, thing),
	[],
	object.union(details, {"source": source}),
)

# METADATA
# description: The severity of a fault, by whether the input proves it.
# scope: document
error_if(true) := "error"

error_if(false) := "warning"

# METADATA
# description: An edit that makes the scalar at `path` read `value`.
replacement(doc, path, value) := {"place": document.at(doc, path), "op": "replace", "value": value}

# METADATA
# description: An edit that sets the mapping key at `path` to `value`, adding it if need be.
assignment(doc, path, value) := {"place": document.at(doc, path), "op": "set", "value": value}

# METADATA
# description: An edit that adds `value` to the list at `path`.
addition(doc, path, value) := {"place": document.at(doc, path), "op": "append", "value": value}

# METADATA
# description: An edit that adds a rule to a role.
new_rule(role, rule) := {"place": document.at(role, ["rules"]), "op": "add-rule", "rule": rule}
