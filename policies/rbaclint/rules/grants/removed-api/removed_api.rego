# METADATA
# title: Resource that Kubernetes no longer serves
# description: |
#   The `extensions` group, PodSecurityPolicy and a few others are gone, so rules for them grant nothing. It is a note
#   where the role grants the same verbs under the resource's present group, and a warning where a verb is granted
#   only under the old one. It is a note too where the install has a PodSecurityPolicy of its own: that install is
#   for a cluster before 1.25, where its rules for them work.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [extensions], resources: [deployments], verbs: [get, patch]}
#   fix:
#     from: "[extensions]"
#     to: "[apps]"
package rbaclint.rules.grants["removed-api"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.util.text

findings contains grants.report(rego.metadata.chain(), entries, details) if {
	some entries in grants.unmatched({"moved", "removed"})
	details := object.union(_details(entries), _for_an_old_cluster(entries))
}

_details(entries) := {
	"message": sprintf("%s names %s under %s, where Kubernetes no longer serves %s", [
		document.label(grants.role_of(entries)), grants.written(entries),
		grants.written_groups(entries), text.plural(entries, "it", "them"),
	]),
	"cause": concat("", [
		sprintf("removed there in Kubernetes %s", [text.joined({entry.fault.release | some entry in entries})]),
		words.cause,
	]),
	"remedy": words.remedy,
	"edits": grants.regrouping(entries),
} if {
	words := _words(min(entries), {verb | some entry in entries; some verb in entry.rule.verbs; is_string(verb)})
}

_for_an_old_cluster(entries) := {
	"severity": "note",
	"cause": "the install has a PodSecurityPolicy, which only Kubernetes before 1.25 accepts; there the rule works",
	"remedy": "for a later cluster, leave out both the policy and the rule",
} if {
	{entry.written | some entry in entries} == {"podsecuritypolicies"}
	_has_pod_security_policy
} else := {}

_has_pod_security_policy if {
	some doc in host.install.other
	doc.kind == "PodSecurityPolicy"
}

_words(entry, verbs) := {"cause": ", with no successor", "remedy": "remove the rule"} if {
	not entry.fault.group
} else := {"cause": sprintf("; the role grants the same under %q", [entry.fault.group]), "remedy": "remove it"} if {
	entry.covered
} else := {
	"cause": sprintf("; requests go to %q, where the role grants less", [entry.fault.group]),
	"remedy": sprintf("grant %s under apiGroups: [%q]", [_spelt(verbs), entry.fault.group]),
}

_spelt(verbs) := "the verbs that are needed" if "*" in verbs

else := text.joined(verbs)
