package rbaclint.util.text_test

import data.rbaclint.util.text

test_typos if {
	every other in ["reade", "readers", "raeder", "reeder", "Reader", "eader"] {
		text.typo("reader", other)
	}
}

test_other_words if {
	every other in ["reader", "writer", "read", "leaders", ""] {
		not text.typo("reader", other)
	}
}

test_siblings_are_no_typos if {
	not text.name_typo("db-ro", "db-rw")
	not text.name_typo("shard1", "shard2")
}
