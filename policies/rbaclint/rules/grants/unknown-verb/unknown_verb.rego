# METADATA
# title: Verb that no request carries
# description: |
#   The verbs are `get`, `list`, `watch`, `create`, `update`, `patch`, `delete` and `deletecollection`, in lower case,
#   and a few such as `bind` and `use` that admission asks about. HTTP methods are verbs only for non-resource URLs.
#   An unknown verb on a custom group is a note, since a program may ask about verbs of its own. So is one on a
#   built-in group in the same role.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [configmaps], verbs: [get, post]}
#   fix:
#     from: "post"
#     to: "create"
package rbaclint.rules.grants["unknown-verb"]

import data.rbaclint.catalog
import data.rbaclint.diagnose.diagnosis
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), held.role, array.concat(path, [min(object.keys(faults))]), {
	"severity": _severity(held, meant),
	"message": sprintf("%s has the verb %s, which no request carries", [document.label(held.role), text.listed(wrong)]),
	"cause": "verbs are the lower-case API verbs, one to an entry, and not HTTP methods or kubectl commands",
	"remedy": _remedy(meant),
	"about": {concat(" ", [verb, resource]) | some verb in wrong; some resource in held.rule.resources},
	"intent": grants.intent(held.role, {object.union(held.rule, {"verbs": meant})}),
	"edits": [finding.replacement(held.role, array.concat(path, [position]), verb) |
		some position, fault in faults
		[verb] := fault.meant
		not verb in held.rule.verbs
	],
}) if {
	some distinct in grants.distinct_rules
	faults := _faults(distinct.rule.verbs)
	faults != {}
	some held in grants.copies(distinct)
	path := ["rules", held.index, "verbs"]
	wrong := {text.quoted(held.rule.verbs[position]) | some position, _ in faults}
	meant := {verb | some fault in faults; some verb in fault.meant}
}

findings contains finding.on(rego.metadata.chain(), role, ["rules", index, "verbs"], {
	"message": sprintf("%s has no HTTP method among its verbs for %s", [
		document.label(role),
		text.listed(rule.nonResourceURLs),
	]),
	"cause": "the verb of a request for a non-resource URL is its HTTP method, in lower case",
	"remedy": "write get, or post",
	"about": {url | some url in rule.nonResourceURLs},
}) if {
	some role in grants.accepted_roles
	some index, rule in role.object.rules
	count(rule.nonResourceURLs) > 0
	{verb | some verb in rule.verbs} & (catalog.http_methods | {"*"}) == set()
}

_faults(verbs) := {position: diagnosis.verb(verb) | some position, verb in verbs}

_severity(held, meant) := "warning" if {
	meant != set()
} else := "warning" if {
	_is_builtin(held)
	not held.role.id in _roles_with_own_verbs
} else := "note"

_is_builtin(held) if {
	every group in held.groups {
		catalog.builtin_group(group)
	}
}

# A console asks in an access review whether its user may `suspend` its own kind, or `restart` a Deployment.
_roles_with_own_verbs contains held.role.id if {
	some distinct in grants.distinct_rules
	not _is_builtin(distinct)
	not "*" in distinct.groups
	some fault in _faults(distinct.rule.verbs)
	fault.meant == []
	some held in grants.copies(distinct)
}

_remedy(meant) := concat(" ", ["write", text.joined(meant)]) if meant != set()

else := concat(" ", ["use one of", text.joined(catalog.standard_verbs)])
