# METADATA
# title: Verbs that the resource does not have
# description: |
#   Some built-in resources take only a few verbs: a TokenReview can only be created, and `pods/log` only read.
#   Reported where none of a rule's verbs applies to any of its resources, so that the whole rule grants nothing.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods/eviction], verbs: [delete]}
#   fix:
#     from: "[delete]"
#     to: "[create]"
package rbaclint.rules.grants["unsupported-verb"]

import data.rbaclint.catalog
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), held.role, ["rules", held.index, "verbs"], {
	"message": sprintf("%s grants only %s on %s, which no request uses", [
		document.label(held.role), text.joined(held.rule.verbs), text.listed(held.rule.resources),
	]),
	"cause": sprintf("requests for it carry only %s", [text.joined(supported)]),
	"remedy": sprintf("grant the one that is needed of %s", [text.joined(supported)]),
	"about": {resource | some resource in held.rule.resources},
}) if {
	some distinct in grants.distinct_rules
	supported := _supported(distinct.groups, distinct.rule.resources)
	every verb in distinct.rule.verbs {
		verb in (catalog.standard_verbs - supported)
	}
	some held in grants.copies(distinct)
}

_supported(groups, resources) := {verb | some resource in resources; some verb in _verbs(groups, resource)} if {
	every resource in resources {
		_verbs(groups, resource)
	}
}

_verbs(groups, resource) := catalog.entry(min(groups), resource).verbs if {
	count(groups) == 1
	catalog.builtin_group(min(groups))
}
