package rbaclint.profiles.traefik_test

import data.rbaclint.needs
import data.rbaclint.util.fixtures_test as f

_container := {"image": "registry.example.com/traefik:v3.1.0", "args": ["--providers.kubernetesingress"]}

test_flags_give_needs if {
	count(needs.known) > 0 with input as f.given([f.job(_container)])
}

test_a_file_in_the_default_place_hides_them if {
	given := f.given([f.job(object.union(_container, {"volumeMounts": [{"mountPath": "/etc/traefik"}]}))])
	needs.known == set() with input as given
	count(needs.unchecked) == 1 with input as given
}
