package rbaclint.rules.install["install-escalation_test"]

import data.rbaclint.installer.fixtures_test as deploy
import data.rbaclint.rules.install["install-escalation"] as rule
import data.rbaclint.util.fixtures_test as fixtures

_pods := fixtures.rule("", "pods", "get")

_role := fixtures.role([_pods])

_binding := fixtures.binding("Role", "app")

_refused(given) := refused if {
	# regal ignore:with-outside-test-context
	findings := rule.findings with input as given
	refused := {concat(" ", [found.severity, found.place.kind]) | some found in findings}
}

test_rules_that_are_not_held if {
	findings := rule.findings with input as deploy.install("kubectl", [], [_role, _binding])
	{[found.place.kind, found.place.path] | some found in findings} == {["Role", ["rules"]], ["RoleBinding", ["roleRef"]]}
	deploy.denied(findings) == {"error get pods"}
	deploy.granted(findings) == {"get pods  shop"}
	_refused(deploy.install("kubectl", [_pods], [_role, _binding])) == set()
}

test_escalate_does_not_bind if {
	_refused(deploy.install("kubectl", [deploy.rbac("roles", "escalate")], [_role, _binding])) == {"error RoleBinding"}
}

test_a_named_escalate_needs_a_named_request if {
	named := [fixtures.limited(deploy.rbac("roles", "escalate"), "app")]
	_refused(deploy.install("kubectl", named, [_role])) == {"error Role"}
	_refused(deploy.install("kubectl-server-side", named, [_role])) == set()
}

test_a_binding_before_its_role[how] if {
	some how, refused in {"kubectl": {"error RoleBinding"}, "helm": set(), "flux": {"warning RoleBinding"}}
	_refused(deploy.install(how, [_pods], [_binding, _role])) == refused
}

test_no_flux_stage_helps_where_the_rules_are_not_held if {
	_refused(deploy.install("flux", [], [_role, _binding])) == {"error Role", "error RoleBinding"}
}

test_bind_needs_no_role if {
	_refused(deploy.install("kubectl", [_pods, deploy.rbac("roles", "bind")], [_binding, _role])) == set()
}

test_kustomize_puts_roles_first if {
	given := deploy.install("kubectl", [_pods], [_binding, _role])
	_refused(deploy.with_settings(given, {"rendered_by": "kustomize"})) == set()
}

test_hooks_go_by_weight if {
	hook := {"helm.sh/hook": "pre-install"}
	early := fixtures.annotated(_binding, object.union(hook, {"helm.sh/hook-weight": "-1"}))
	_refused(deploy.install("helm", [_pods], [fixtures.annotated(_role, hook), early])) == {"error RoleBinding"}
	_refused(deploy.install("helm", [_pods], [fixtures.annotated(obj, hook) | some obj in [_binding, _role]])) == set()
}

test_a_role_outside_the_input_may_exist if {
	given := deploy.install("kubectl", [], [_binding])
	_refused(given) == {"warning RoleBinding"}
	_refused(object.union(given, {"complete": true})) == {"error RoleBinding"}
}

test_a_write_that_changes_nothing_is_accepted if {
	given := deploy.with_context(deploy.install("kubectl-server-side", [], [_role]), [_role])
	_refused(given) == {"warning Role"}
	_refused(object.union(given, {"objects": [fixtures.annotated(_role, {"a": "b"})]})) == {"error Role"}
}

test_an_aggregation_rule if {
	selecting := {"aggregationRule": {"clusterRoleSelectors": [{"matchLabels": {"a": "b"}}]}}
	role := object.union(fixtures.cluster_role([]), selecting)
	findings := rule.findings with input as deploy.install("helm", [], [role])
	deploy.denied(findings) == {"error escalate clusterroles"}
	deploy.granted(findings) == {"escalate clusterroles app "}
}

test_fix_binds_a_role_that_the_install_does_not_write if {
	findings := rule.findings with input as deploy.install("kubectl", [], [fixtures.binding("ClusterRole", "view")])
	deploy.granted(findings) == {"bind clusterroles view shop"}
	some found in findings
	startswith(found.remarks[0], "RISK of bind")
}

test_fix_prints_no_rule_that_a_wider_one_covers if {
	wide := fixtures.cluster_role([fixtures.rule("", "pods", "*")])
	deploy.granted(rule.findings) == {"* pods  "} with input as deploy.install("kubectl", [], [_role, wide])
}
