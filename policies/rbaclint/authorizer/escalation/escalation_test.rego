package rbaclint.authorizer.escalation_test

import data.rbaclint.authorizer.escalation
import data.rbaclint.document
import data.rbaclint.util.fixtures_test as fixtures

_pods := fixtures.rule("", "pods", "get")

_all_verbs := "get,list,watch,create,update,patch,delete,deletecollection"

_url(path) := {"nonResourceURLs": [path], "verbs": ["get"]}

_lacks(held, wanted) := count(lacking) if {
	objects := [fixtures.cluster_role(held), fixtures.binding("ClusterRole", "app")]

	# regal ignore:with-outside-test-context
	lacking := escalation.missing(fixtures.user, wanted, "shop") with input as fixtures.given(objects)
}

test_coverage[name] if {
	some name, [held, wanted, lacking] in {
		"several rules": [[_pods, fixtures.rule("", "pods", "list")], [fixtures.rule("", "pods", "get,list")], 0],
		"one verb short": [[_pods], [fixtures.rule("", "pods", "get,list")], 1],
		"every verb is no wildcard": [[fixtures.rule("", "pods", _all_verbs)], [fixtures.rule("", "pods", "*")], 1],
		"wildcards": [[fixtures.rule("*", "*", "*")], [fixtures.rule("apps,*", "*,a/b", "get,*")], 0],
		"named from unnamed": [[_pods], [fixtures.limited(_pods, "a")], 0],
		"unnamed from named": [[fixtures.limited(_pods, "a")], [_pods], 1],
		"another name": [[fixtures.limited(_pods, "a")], [fixtures.limited(_pods, "a,b")], 1],
		"unnamed from the empty name": [[fixtures.limited(_pods, "")], [_pods], 1],
		"the empty name": [[fixtures.limited(_pods, "")], [fixtures.limited(_pods, "")], 0],
		"subresource": [[_pods], [fixtures.rule("", "pods/log", "get")], 1],
		"any resource's subresource": [[fixtures.rule("", "*/log", "get")], [fixtures.rule("", "pods/log", "get")], 0],
		"dead rule": [[_pods], [fixtures.rule("nowhere", "pods", "get")], 1],
		"URL prefix": [[_url("/metrics*")], [_url("/metrics/slis")], 0],
		"URL": [[fixtures.rule("*", "*", "*")], [_url("/metrics")], 1],
		"URL that everybody holds": [[], [_url("/version")], 0],
	}
	_lacks(held, wanted) == lacking
}

test_a_namespace_is_not_the_cluster if {
	count(escalation.missing(fixtures.user, [_pods], "")) == 1 with input as fixtures.granted([_pods], [])
}

_rbac(resource, verb) := fixtures.rule(document.rbac_group, resource, verb)

_view := document.new(0, fixtures.binding("ClusterRole", "view"), "")

test_bind_by_name_stands_for_the_rules if {
	refusal := escalation.binding_refusal(fixtures.user, _view) with input as fixtures.granted([_pods], [])
	[refusal.reason, refusal.instead.resource, refusal.instead.name] == ["not-held", "clusterroles", "view"]

	bind := fixtures.limited(_rbac("clusterroles", "bind"), "view")
	not escalation.binding_refusal(fixtures.user, _view) with input as fixtures.granted([bind], [])
}

test_a_binding_to_no_role if {
	binding := document.new(0, fixtures.binding("Role", "absent"), "")
	escalation.binding_refusal(fixtures.user, binding).reason == "no-role" with input as fixtures.granted([_pods], [])
}

test_escalate_stands_for_the_rules if {
	role := document.new(0, fixtures.role([_pods]), "")
	escalation.role_refusal(fixtures.user, role).reason == "not-held" with input as fixtures.granted([], [])
	not escalation.role_refusal(fixtures.user, role) with input as fixtures.granted([_rbac("roles", "escalate")], [])
}

test_aggregation_takes_full_authority if {
	selecting := {"aggregationRule": {"clusterRoleSelectors": [{"matchLabels": {"a": "b"}}]}}
	role := document.new(0, object.union(fixtures.cluster_role([]), selecting), "")
	escalation.role_refusal(fixtures.user, role).reason == "aggregation" with input as fixtures.given([])
	administrator := fixtures.given([fixtures.cluster_binding("cluster-admin")])
	not escalation.role_refusal(fixtures.user, role) with input as administrator
}
