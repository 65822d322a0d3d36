package rbaclint.util.index_test

import data.rbaclint.util.index

test_groups_by_key if {
	index.of({[["b"], 1], ["a", 2], [["b"], 3], ["c", 2]}) == {"a": {2}, ["b"]: {1, 3}, "c": {2}}
	index.of(set()) == {}
}
