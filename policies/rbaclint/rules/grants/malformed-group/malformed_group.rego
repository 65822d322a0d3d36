# METADATA
# title: Version or misspelling in apiGroups
# description: |
#   `apiGroups` holds bare, lower-case group names: `apps`, never `apps/v1`. The core group is the empty string, not
#   `core` or `v1`. The API server accepts any text here, and an entry that is no group matches nothing. It is a note
#   where the rule also has the right spelling.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [apps/v1], resources: [deployments], verbs: [get, list]}
#   fix:
#     from: "[apps/v1]"
#     to: "[apps]"
package rbaclint.rules.grants["malformed-group"]

import data.rbaclint.catalog
import data.rbaclint.diagnose.diagnosis
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), held.role, array.concat(path, [min(object.keys(meant))]), {
	"severity": _severity(missing),
	"message": sprintf("%s has %s in apiGroups, which matches no request", [
		document.label(held.role), text.listed(wrong),
	]),
	"cause": `a group is written without a version and in lower case, and the core group is ""`,
	"remedy": concat(" ", ["write", text.listed({text.quoted(group) | some group in meant})]),
	"about": {concat(" ", [group, resource]) | some group in wrong; some resource in held.rule.resources},
	"intent": grants.intent(held.role, {object.union(held.rule, {"apiGroups": missing})}),
	"edits": [finding.replacement(held.role, array.concat(path, [position]), group) |
		some position, group in meant
		group in missing
		_fits(group, held.rule)
	],
}) if {
	some distinct in grants.distinct_rules
	meant := _malformed(distinct.rule.apiGroups)
	meant != {}
	some held in grants.copies(distinct)
	path := ["rules", held.index, "apiGroups"]
	wrong := {text.quoted(held.rule.apiGroups[position]) | some position, _ in meant}
	missing := {group | some group in meant; not group in held.rule.apiGroups}
}

_severity(missing) := "note" if missing == set()

else := "warning"

_malformed(groups) := {position: meant |
	some position, written in groups
	is_string(written)
	meant := diagnosis.meant_group(written)
	meant != written
}

_fits(group, _) if not catalog.builtin_group(group)

_fits(group, rule) if {
	some resource in rule.resources
	not diagnosis.resource({group}, resource)
}
