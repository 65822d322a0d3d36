# METADATA
# title: resourceNames that cannot match
# description: |
#   `resourceNames` is compared, as literal text, with the name in the request's URL. A plain `create` and a
#   `deletecollection` have none, and a `*` there is no wildcard. `create` is a note where the same role grants it
#   without names, or where `patch` beside it allows a server-side apply. `list` and `watch` are notes too: they match
#   only with a `metadata.name` field selector. So is a resource that is not known to be a stored kind: a program may
#   ask the authorizer about it with any name.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [configmaps], resourceNames: [state], verbs: [get, update, create]}
#   fix:
#     from: "get, update, create]}"
#     to: "get, update]}\n  - {apiGroups: [\"\"], resources: [configmaps], verbs: [create]}"
package rbaclint.rules.grants["resource-names"]

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), held.role, ["rules", held.index, "resourceNames"], {
	"severity": _severity(held, dead),
	"message": sprintf("%s limits %s on %s by resourceNames, which such a request never matches", [
		document.label(held.role),
		text.joined({request.verb | some request in nameless}),
		text.listed({request.resource | some request in nameless}),
	]),
	"cause": "the URL of a plain create or a deletecollection names no object",
	"remedy": _unless_virtual(held, "grant those verbs in a rule without resourceNames"),
	"about": {concat(" ", [request.verb, request.resource]) | some request in nameless},
	"intent": grants.intent(held.role, {{"apiGroups": [r.group], "resources": [r.resource], "verbs": [r.verb]} |
		some r in dead
	}),
}) if {
	some held in _limited
	nameless := _requests(held, {"create", "deletecollection"})
	nameless != set()
	dead := {request | some request in nameless; not grants.permits(held.role, request)}
}

findings contains finding.on(rego.metadata.chain(), held.role, ["rules", held.index, "resourceNames", first], {
	"severity": _glob_severity(held),
	"message": sprintf("%s has %s in resourceNames, which is taken as a literal name", [
		document.label(held.role),
		text.listed({text.quoted(name) | some name in globs}),
	]),
	"cause": "resourceNames has no wildcards",
	"remedy": _unless_virtual(held, "list the exact names, or remove resourceNames to cover every object"),
	"about": {name | some name in globs},
}) if {
	some held in _limited

	# The API server itself asks about a signer's whole domain, as `example.com/*`.
	not "signers" in held.rule.resources
	globs := {position: name | some position, name in held.rule.resourceNames; contains(name, "*")}
	first := min(object.keys(globs))
}

findings contains finding.on(rego.metadata.chain(), held.role, ["rules", held.index, "resourceNames"], {
	"severity": "note",
	"message": sprintf("%s limits list or watch on %s by resourceNames", [document.label(held.role), text.listed(kinds)]),
	"cause": "such a request has a name only when it carries a metadata.name field selector",
	"remedy": "if the client sends none, grant list and watch in a rule without resourceNames",
	"about": kinds,
}) if {
	some held in _limited
	kinds := {request.resource |
		some request in _requests(held, {"list", "watch"})
		not grants.permits(held.role, request)
	}
	kinds != set()
}

_limited := [held |
	some distinct in grants.distinct_rules
	authorizer.name_limited(distinct.rule)
	not "" in distinct.rule.resourceNames
	some held in grants.copies(distinct)
]

_requests(held, verbs) := {{"verb": verb, "group": group, "resource": resource, "name": ""} |
	some verb in held.rule.verbs
	verb in verbs
	some resource in held.rule.resources
	not contains(resource, "/")
	some group in grants.groups_meant(held.groups, resource)
}

_stored_kind(held) if {
	some group in held.groups
	some resource in held.rule.resources
	_stored(group, resource)
}

_stored(group, resource) if catalog.entry(group, catalog.parent(resource))

_stored(group, _) if catalog.builtin_group(group)

_stored("*", _)

_stored(group, "*") if catalog.resources(group) != {}

_unless_virtual(held, remedy) := remedy if _stored_kind(held)

else := "nothing, if a server asks the authorizer about this name itself; pass the CRD with --context if there is one"

_glob_severity(held) := "warning" if _stored_kind(held)

else := "note"

_severity(held, dead) := "note" if {
	dead == set()
} else := "note" if {
	not _stored_kind(held)
} else := "note" if {
	"patch" in held.rule.verbs
	not "update" in held.rule.verbs
	{request.verb | some request in dead} == {"create"}
} else := "warning"
