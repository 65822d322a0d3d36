package rbaclint.sources.reconciled_test

import data.rbaclint.rules.needs["missing-permission"] as rule
import data.rbaclint.sources.reconciled
import data.rbaclint.util.fixtures_test as f

_operator := object.union(f.job({}), {"apiVersion": "apps/v1", "kind": "Deployment"})

_crd := f.crd("example.com", "tills", "Namespaced")

_status := f.rule("example.com", "tills/status", "patch")

test_the_writer_of_a_status_may_lack_the_watch if {
	found := rule.findings with input as f.granted([_status], [_operator, _crd])
	f.severities(found) == ["warning"]
	{[request.verb, request.resource] | some one in found; some request in one.denied} == {
		["list", "tills"],
		["watch", "tills"],
	}
}

test_a_watch_in_any_namespace_will_do if {
	elsewhere := [
		f.moved(f.role([f.rule("example.com", "tills", "list,watch")]), "depot"),
		f.moved(f.binding("Role", "app"), "depot"),
	]
	given := f.granted([_status], array.concat([_operator, _crd], elsewhere))
	count(reconciled.needs) == 2 with input as given
	rule.findings == set() with input as given
}

test_nothing_is_guessed[name] if {
	some name, given in {
		"another install's kind": f.granted([_status], [_operator]),
		"a reader": f.granted([f.rule("example.com", "tills/status", "get")], [_operator, _crd]),
		"a job": f.granted([_status], [f.job({}), _crd]),
		"a shared account": f.granted([_status], [_operator, f.renamed(_operator, "webhook"), _crd]),
		"a dead rule": f.granted([_status], [_operator, f.crd("example.com", "tills", "Cluster")]),
		"a profile": f.granted([_status], [
			f.with_pod(_operator, {"containers": [{"name": "app", "image": "ingress-nginx/controller:v1.12.0"}]}),
			_crd,
		]),
	}
	reconciled.needs == set() with input as given
}
