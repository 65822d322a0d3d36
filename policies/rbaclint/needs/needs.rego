# METADATA
# description: Gathers every source's needs, and groups the unmet ones by cause.
package rbaclint.needs

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.describe
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.explain.values
import data.rbaclint.diagnose.misses
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.needs.traced
import data.rbaclint.profiles
import data.rbaclint.sources
import data.rbaclint.util.index
import data.rbaclint.util.text

# METADATA
# description: Every need of the judged documents.
known := {_placed(need) |
	some need in _gathered

	# It only names a role, whose rules `sources.escalating` turns into needs.
	not need.escalation == "bind"
}

_gathered := union({found | found := sources[_].needs} | {found | found := profiles[_].needs})

# A program that watches all namespaces acts in all of them, so that is where a missing grant belongs.
_placed(need) := object.union(need, {"request": {"namespace": ""}}) if {
	need.anywhere
	need.from
	need.purpose == ""
	need.id in _watching_everywhere
} else := need

_watching_everywhere contains need.id if {
	some need in _gathered
	[need.request.verb, need.request.namespace] == ["watch", ""]
	not catalog.cluster_scoped(need.request.group, need.request.resource)
}

# METADATA
# description: What the sources and profiles could not check.
unchecked := union({found | found := sources[_].unchecked} | {found | found := profiles[_].unchecked})

# METADATA
# description: The grants that meet a need.
granting(need) := [grant | some request in _acceptable(need); some grant in authorizer.allowing(request)]

_acceptable(need) := [need.request] if {
	object.filter(need, {"also", "anywhere", "instead"}) == {}
} else := array.concat(requests, [object.union(request, {"namespace": binding.namespace}) |
	need.anywhere
	some binding in authorizer.bindings(need.request.subject)
	some request in requests
]) if {
	others := [object.union(need.request, catalog.parse(other)) | some other in need.also]
	requests := array.concat([need.request], array.concat(others, object.get(need, "instead", [])))
}

# METADATA
# description: Whether the need follows a discovery probe for an API that neither a CRD nor the account's roles mention.
dormant(need) if {
	need.probe
	not catalog.builtin_group(need.request.group)
	not host.find("crd", "", concat(".", [catalog.parent(need.request.resource), need.request.group]))
	grants := authorizer.grants(need.request.subject)
	not need.request.group in {group | some grant in grants; some group in grant.rule.apiGroups}
}

# METADATA
# description: Each unmet `need`, with its nearest `miss` and its `severity`.
gaps := {{"need": need, "miss": miss, "severity": _severity(need, miss)} |
	some need in known
	not _met(need)
	miss := misses.nearest(need.request)
}

# Most needs are granted just as they are asked.
_met(need) if {
	authorizer.allowing(need.request) != []
} else if {
	granting(need) != []
}

_severity(need, miss) := "note" if {
	dormant(need)
} else := "error" if {
	need.level == "required"
	not miss.doubt
	not values.opts_in(need)
} else := "warning"

_proven := {_fault(gap) | some gap in gaps; gap.severity == "error"}

_plain(request) := object.remove(request, {"any_name"})

_by_cause := index.of(_by_cause_rows)

_by_cause_rows contains [
	[gap.need.id, gap.need.request.subject, severity, gap.need.purpose, gap.miss.key, _part(gap)],
	object.union(gap, {"severity": severity}),
] if {
	some gap in gaps
	severity := _told_as(gap)
}

# Go source shows where each resource is used, so each missing one is a finding at that place.
_part(gap) := _resource_of(gap) if {
	gap.miss.kind in {"no-grant", "verb", "group", "resource", "name"}
	_resource_of(gap) in _traced
} else := []

_traced := {_resource_of(gap) | some gap in gaps; gap.need.reached_from}

_resource_of(gap) := [gap.need.id, gap.need.from] if {
	gap.need.escalation
} else := [gap.need.id, gap.need.request.group, catalog.parent(gap.need.request.resource)]

# An error also tells the lesser gaps on its resource that have its cause: `kubectl wait`'s watch beside its list.
_told_as(gap) := "error" if _fault(gap) in _proven

else := gap.severity

_fault(gap) := [gap.need.id, gap.need.purpose, gap.miss.key, place] if {
	place := object.remove(gap.need.request, {"verb", "name", "any_name"})
}

# METADATA
# description: |
#   The sets of gaps that share a workload and a cause, for one topic: `election`, `scope` (a watch that is wider
#   than its grant), `watch` (listed but not watched), or `other`.
causes(topic) := [group | some group in _by_cause; _topic(group) == topic]

_topic(group) := "election" if {
	min(group).need.purpose == "election"
} else := "scope" if {
	min(group).miss.kind in {"scope", "namespace"}
	some gap in group
	gap.need.request.verb == "watch"
	not catalog.cluster_scoped(gap.need.request.group, gap.need.request.resource)
} else := "watch" if {
	every gap in group {
		gap.need.request.verb == "watch"
		authorizer.allows(object.union(gap.need.request, {"verb": "list"}))
	}
} else := "other"

# METADATA
# description: The workload of a set of gaps.
owner(group) := host.judged_by_id[min(group).need.id]

# METADATA
# description: What a set of gaps is needed for.
evidence(group) := _cited_once({gap.need.evidence | some gap in group})

# Sidecars often need things for the same purpose, which is then named once.
_cited_once(all_cited) := sprintf("%s (%s)", [text.listed(purposes), text.listed({part[2] | some part in parts})]) if {
	count(all_cited) > 1
	parts := {regex.find_all_string_submatch_n(`^(.*) \(([^()]*)\)$`, cited, 1)[0] | some cited in all_cited}
	count(parts) == count(all_cited)
	purposes := {part[1] | some part in parts}
	count(purposes) < count(all_cited)
} else := text.listed({_shared_once(cited, all_cited) | some cited in all_cited})

# Several pieces of evidence from one component name it once, at the end.
_shared_once(cited, all_cited) := bare if {
	bare := regex.replace(cited, ` \([^()]*\)$`, "")
	cited != max(all_cited)
	endswith(max(all_cited), trim_prefix(cited, bare))
} else := cited

# METADATA
# description: The verb for a set of gaps, `lacks` where the input proves that they are asked for and denied.
lacks(group) := "lacks" if {
	some gap in group
	gap.need.level != "likely"
	not gap.miss.doubt
} else := "may lack"

# METADATA
# description: The finding for a set of gaps.
report(chain, group, message) := finding.on(chain, owner(group), lead(group).path, object.union_n([
	explanation,
	object.filter(lead(group), {"source", "from", "reached_from"}),
	{"condition": lead(group).condition | min(group).severity != "error"},
	{"remedy": concat("", array.concat([explanation.remedy], [more | some more in traced.remedies(group)]))},
	{
		"severity": min(group).severity,
		"provisional": min(group).severity != "error",
		"message": message,
		"denied": sort({_plain(gap.need.request) | some gap in group}),
		"unmet": sort({_unmet(gap.need) | some gap in group}),
		"about": {_about(gap.need.request) | some gap in group},
	},
])) if {
	explanation := explain.misses(
		{object.union(gap.miss, {"request": gap.need.request}) | some gap in group},
		_narrowing(group),
	)
}

_unmet(need) := {"request": _plain(need.request), "level": need.level, "evidence": need.evidence}

# METADATA
# description: The need whose place a finding shows. A certain call comes first, and a flag comes before an image.
lead(group) := min({[_certainty(gap.need), "image" in gap.need.path, gap.need] | some gap in group})[2]

_certainty(need) := [1, 0] if {
	not need.reached_from
} else := [0, count(need.reached_from)] if {
	need.level == "required"
} else := [2, count(need.reached_from)]

_narrowing(group) := max({""} | {gap.need.narrow | some gap in group})

_about(request) := trim_space(concat(" ", [request.verb, describe.target(request), request.namespace, request.name]))
