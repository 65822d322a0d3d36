package rbaclint.sources["aggregated-api_test"]

import data.rbaclint.sources["aggregated-api"] as aggregated
import data.rbaclint.util.fixtures_test as fixtures

_api := {
	"apiVersion": "apiregistration.k8s.io/v1",
	"kind": "APIService",
	"metadata": {"name": "v1.stock.example.com"},
	"spec": {"service": {"name": "app", "namespace": "shop"}},
}

_service := {
	"apiVersion": "v1",
	"kind": "Service",
	"metadata": {"name": "app", "namespace": "shop"},
	"spec": {"selector": {"app": "stock"}, "ports": [{"port": 443, "targetPort": "https"}]},
}

_server(label, container) := object.union(fixtures.job(container), {
	"apiVersion": "apps/v1",
	"kind": "Deployment",
	"spec": {"template": {"metadata": {"labels": {"app": label, "tier": "api"}}}},
})

_https := {"ports": [{"name": "https", "containerPort": 8443}]}

_levels(workload) := {need.request.resource: need.level | some need in found} if {
	# regal ignore:with-outside-test-context
	found := aggregated.needs with input as fixtures.given([_api, _service, workload])
}

test_the_selected_workload_delegates if {
	_levels(_server("stock", object.union(_https, {"args": ["--secure-port=8443"]}))) == {
		"configmaps": "required",
		"subjectaccessreviews": "required",
		"tokenreviews": "required",
	}
}

test_a_server_may_be_a_plain_one if {
	{level | some level in _levels(_server("stock", _https))} == {"likely"}
}

test_a_binding_to_the_usual_role_shows_only_that_need if {
	reader := fixtures.binding("Role", "extension-apiserver-authentication-reader")
	found := aggregated.needs with input as fixtures.given([_api, _service, _server("stock", _https), reader])
	{need.request.resource | some need in found; need.level == "required"} == {"configmaps"}
}

test_it_can_serve_without_token_reviews if {
	role := fixtures.cluster_role([fixtures.rule("authorization.k8s.io", "subjectaccessreviews", "create")])
	server := _server("stock", object.union(_https, {"args": ["--secure-port=8443"]}))
	found := aggregated.needs with input as fixtures.given([_api, _service, server, role, fixtures.cluster_binding("app")])
	{need.level | some need in found; need.request.resource == "tokenreviews"} == {"likely"}
}

test_other_workloads_do_not if {
	_levels(_server("cart", _https)) == {}
	_levels(_server("stock", {})) == {}
	_levels(fixtures.moved(_server("stock", _https), "other")) == {}
}

test_a_tolerated_lookup_is_optional if {
	tolerant := object.union(_https, {"args": ["--authentication-tolerate-lookup-failure"]})
	_levels(_server("stock", tolerant)).configmaps == "optional"
}

test_a_missing_service_is_unchecked if {
	count(aggregated.unchecked) == 1 with input as fixtures.given([_api])
	count(aggregated.unchecked) == 0 with input as fixtures.given([_api, _service])
}
