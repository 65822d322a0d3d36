# METADATA
# description: The needs that a workload declares in its `rbaclint/needs` annotation.
package rbaclint.sources.declared

import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects

_key := "rbaclint/needs"

needs contains found if {
	some declaration in declarations
	workload := host.judged_by_id[declaration.id]
	some found in need.of_document(workload, object.union(declaration.parsed.spec, {
		"subject": subjects.user(workload.namespace, document.account(workload).name),
		"evidence": "what its rbaclint/needs annotation declares",
		"path": declaration.path,
	}))
}

# METADATA
# description: Each declared line as `need.parse_line` reads it, on the workload or on its pod template.
declarations contains {"id": workload.id, "path": path, "parsed": parsed} if {
	some workload in host.judged.workload
	pod_path := document.pod_path(workload.kind)
	some holder in {[], array.slice(pod_path, 0, count(pod_path) - 1)}
	path := array.concat(holder, ["metadata", "annotations", _key])
	some parsed in _parsed(object.get(workload.object, path, ""))
}

_parsed(value) := [need.parse_line(line) | some line in need.lines(value)] if is_string(value)

else := [{"problem": "its value is not text"}]
