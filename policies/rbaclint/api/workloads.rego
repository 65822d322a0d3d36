package rbaclint.api

import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.needs.assigned
import data.rbaclint.needs.none
import data.rbaclint.sources.reconciled
import data.rbaclint.sources.reference
import data.rbaclint.sources.watches
import data.rbaclint.util.index
import data.rbaclint.util.text
import data.rbaclint.workload.containers

# METADATA
# description: For each workload, its needs, each with the grant that meets it, if any.
# entrypoint: true
workloads := [{
	"place": document.at(doc, []),
	"needs": sort({_need_row(need) | some need in object.get(_needs_by_id, id, set())}),
	"unchecked": sort({concat(": ", [entry.what, entry.why]) | some entry in object.get(_unchecked_by_id, id, set())}),
	"subject": concat("", {found.subject | some found in containers.of(doc)}),
	"image": concat("", [containers.of(doc)[0].spec.image | is_string(containers.of(doc)[0].spec.image)]),
	"no_requests": object.get(none.reasons, id, ""),
	"given": _given_to(id),
	"referenced": id in {reference.workload.id | host.facts.reference},
} |
	some id in ({doc.id | some doc in host.judged.workload} | _with_needs)
	doc := host.judged_by_id[id]
]

_needs_by_id := index.of(_needs_by_id_rows)

_needs_by_id_rows contains [need.id, need] if some need in needs.known

_given_to(id) := object.union_n([{pair.name: _started(pair.container)} |
	some pair in _applied
	pair.container.owner.id == id
])

_started(container) := {
	"image": text.or_empty(object.get(container.spec, "image", "")),
	"command": concat("", [word.value | word := containers.argv(container)[0]; "command" in word.path]),
}

_unchecked_by_id := index.of({[entry.id, entry] | some entry in (needs.unchecked | assigned.unread)})

_need_row(need) := object.union_n([
	object.filter(need, {"level", "evidence", "purpose", "anywhere", "from", "reached_from", "condition"}),
	object.filter(need.request, {"any_name"}),
	{"guessed": true | need in _from_own_roles},
	{"dormant": true | needs.dormant(need)},
	{"request": object.remove(need.request, {"any_name"})},
	{"binding": document.at(granting[0].binding, []) | granting := needs.granting(need)},
	{"gap": cause | cause := _gap_cause(need)},
])

_from_own_roles := watches.needs | reconciled.needs

_gap_cause(need) := explain.misses(
	{object.union(misses.nearest(need.request), {"request": need.request})},
	"",
).cause if {
	needs.granting(need) == []
}
