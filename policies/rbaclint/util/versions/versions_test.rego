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

test_outside_the_releases[tag] if {
	some tag, [releases, wanted] in {
		"1.2.0": [["1.2.5", "1.4.0"], false],
		"1.4.9": [["1.2.5", "1.4.0"], false],
		"1.1.9": [["1.2.5", "1.4.0"], true],
		"1.5.0": [["1.2.5", "1.4.0"], true],
		"2.0.1": [["2.0"], false],
		"latest": [["1.2.5"], false],
		"0.0.9": [["0.0.16", "0.0.20"], true],
		"0.0.18": [["0.0.16", "0.0.20"], false],
		"0.0.21": [["0.0.16", "0.0.20"], true],
		"1.0.2": [["1.0.147", "1.3.0"], true],
	}
	count([true | versions.outside(tag, releases)]) == count([true | wanted])
}
