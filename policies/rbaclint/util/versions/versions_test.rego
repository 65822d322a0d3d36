package rbaclint.util.versions_test

import data.rbaclint.util.versions

test_order if {
	versions.parse("v1.0.0-beta") < versions.parse("1.0.0")
	versions.parse("3.4.0-stackable23.11.0") == versions.parse("3.4.0")
	versions.parse("ubi9-5.8.2-0") == versions.parse("5.8.2")
	not versions.parse("v2-1.5")
	versions.parse("1.9.9") < versions.parse("1.10.0")
	versions.parse("1.2") > versions.parse("1.2.40")
}

test_floating_tags_are_the_newest if {
	every tag in ["latest", "master", "", "1234", "8f3a2b1"] {
		versions.within(tag, {"since": "99.0.0"})
		not versions.within(tag, {"before": "99.0.0"})
		versions.unproven(tag, {"since": "1.0.0"})
		not versions.unproven(tag, {"since": "1.0.0", "long_standing": true})
	}
}
