# METADATA
# description: |
#   What a dead grant or a broken reference was meant to allow, and does not. Working that out takes every binding of
#   the role, which a Gatekeeper review must not walk, so rules only state the intent.
package rbaclint.diagnose.intents

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.grants
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects

# METADATA
# description: The requests that a finding's `intent` stands for and that nothing allows.
denied(found) := {meant.request |
	found.severity != "note"
	some holder in _holders(found.intent)
	some rule in holder.rules
	some meant in need.of_document({"id": -1, "namespace": holder.namespace}, _spec(holder.subject, rule))
	not authorizer.allows(meant.request)
}

_holders(intent) := holders if {
	holders := intent.holders
} else := [{"subject": username, "namespace": binding.namespace, "rules": intent.rules} |
	some binding in _bindings(intent)
	some account in subjects.accounts(binding)
	username := subjects.user(account.namespace, account.name)
]

_bindings(intent) := [host.judged_by_id[intent.binding]] if intent.binding

else := host.bindings_to(intent.role[0], intent.role[1])

_spec(subject, rule) := {
	"subject": subject,
	"verbs": {verb | some verb in catalog.standard_verbs; authorizer.matches_verb(rule, {"verb": verb})},
	"name": min({name | some name in rule.resourceNames} | {"" | not authorizer.name_limited(rule)}),
	"resources": {catalog.spell(group, resource) |
		some resource in rule.resources
		some group in grants.groups_meant(rule.apiGroups, resource)
		not contains(concat("", [group, resource]), "*")
	},
}
