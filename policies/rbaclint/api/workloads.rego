package rbaclint.api

import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.util.index

# METADATA
# description: For each workload, its needs, each with the grant that meets it, if any.
# entrypoint: true
workloads := [{
	"place": document.at(doc, []),
	"needs": sort({_need_row(need) | some need in object.get(_needs_by_id, id, set())}),
	"unchecked": sort({sprintf("%s: %s", [entry.what, entry.why]) | some entry in needs.unchecked; entry.id == id}),
} |
	some id in ({doc.id | some doc in host.judged.workload} | _with_needs)
	doc := host.judged_by_id[id]
]

_needs_by_id := index.of(_needs_by_id_rows)

_needs_by_id_rows contains [need.id, need] if some need in needs.known

_need_row(need) := object.union_n([
	object.filter(need, {"level", "evidence", "purpose"}),
	{"request": object.remove(need.request, {"any_name"})},
	{"binding": document.at(granting[0].binding, []) | granting := needs.granting(need)},
	{"gap": cause | cause := _gap_cause(need)},
])

_gap_cause(need) := explain.misses(
	{object.union(misses.nearest(need.request), {"request": need.request})},
	"",
).cause if {
	needs.granting(need) == []
}
