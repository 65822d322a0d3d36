package rbaclint.authorizer.change

import data.rbaclint.util.index

# What is compared: a side, and a subject's key `before` and `after`. The side `before` gives losses, `after` gains.
_comparisons contains [side, {"before": key, "after": key}] if {
	some side in ["before", "after"]
	some key, _ in _sides[side].held
	not key in _renamed[side]
	not _lone_role(side, key)
}

_comparisons contains [side, pair] if {
	some pair, _ in _moves
	some side in ["before", "after"]
}

# A role that stands in for its holders says nothing once it is bound, renamed or removed.
_lone_role(side, key) if {
	strings.any_prefix_match(key, ["Role:", "ClusterRole:"])
	not _sides[_opposite[side]].held[key]
}

# The accounts that a workload left or took, and that the other side does not have.
_renamed := {side: _gone_accounts(side) | some side, _ in _opposite}

_gone_accounts(side) := {pair[side] | some pair, _ in _moves} - _accounts(_opposite[side])

_accounts(side) := _sides[side].accounts | {workload.account | some workload in _workloads_of(side)}

# The workloads that run as another account now, by the pair of accounts.
_moves := index.of(_move_rows)

_move_rows contains [{"before": before.account, "after": after.account}, after.place] if {
	some [before, after] in (_same_name | _same_images)
	before.account != after.account
}

_by_name := {side: index.of({[_name(workload), workload] | some workload in _workloads_of(side)}) |
	some side, _ in _opposite
}

_name(workload) := [workload.place.kind, workload.place.namespace, workload.place.name]

_same_name contains [max(before), max(after)] if {
	some name, before in _by_name.before
	after := _by_name.after[name]
}

# A workload is often renamed along with its account. It is then known by its images, if no other has them.
_by_images := {side: index.of({[[workload.place.kind, workload.place.namespace, workload.images], workload] |
	some workload in _workloads_of(side)
	not _by_name[other][_name(workload)]
}) |
	some side, other in _opposite
}

_same_images contains [min(before), min(after)] if {
	some images, before in _by_images.before
	after := _by_images.after[images]
	count(before) == 1
	count(after) == 1
}

_workloads_of(side) := _sides[side].workloads
