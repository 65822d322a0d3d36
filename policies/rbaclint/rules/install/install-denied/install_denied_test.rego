package rbaclint.rules.install["install-denied_test"]

import data.rbaclint.installer.fixtures_test as deploy
import data.rbaclint.rules.install["install-denied"] as rule
import data.rbaclint.util.fixtures_test as fixtures

# regal ignore:with-outside-test-context
_denied(given) := denied if denied := deploy.denied(rule.findings) with input as given

_errors(verbs, resource) := {concat(" ", ["error", verb, resource]) | some verb in split(verbs, ",")}

_helm3(given) := deploy.with_settings(given, {"helm_version": 3})

_maps(verbs) := fixtures.rule("", "configmaps", verbs)

test_each_program_has_its_verbs[how] if {
	some how, verbs in {
		"kubectl": "get,create",
		"kubectl-server-side": "patch,create",
		"helm": "get,patch,create",
		"helm-wait": "get,patch,create,list,watch",
	}
	_denied(deploy.install(how, [deploy.secrets], [deploy.config_map])) == _errors(verbs, "configmaps")
}

test_helm_3_creates_and_polls if {
	given := deploy.install("helm-wait", [deploy.secrets], [deploy.config_map])
	_denied(_helm3(given)) == _errors("get,create", "configmaps")
}

test_a_denied_watch_is_sure_to_stop_only_a_long_wait if {
	rules := [deploy.secrets, fixtures.rule("batch", "jobs", "*"), _maps("get,list,create,patch")]
	_denied(deploy.install("helm-wait", rules, [deploy.config_map])) == {"warning watch configmaps"}
	_denied(deploy.install("helm-wait", rules, [deploy.config_map, fixtures.job({})])) == {"error watch configmaps"}
}

test_a_plain_helm_install_need_not_list_releases if {
	_denied(deploy.install("helm", [_maps("*")], [deploy.config_map])) == _errors("create,update", "secrets")
}

test_only_a_server_side_create_has_a_name if {
	named := [fixtures.limited(_maps("*"), "app")]
	_denied(deploy.install("kubectl-server-side", named, [deploy.config_map])) == set()
	_denied(deploy.install("kubectl", named, [deploy.config_map])) == {"error create configmaps"}
}

test_an_object_that_exists_is_an_update if {
	given := deploy.install("kubectl", [_maps("get")], [object.union(deploy.config_map, {"data": {"a": "new"}})])
	_denied(deploy.with_context(given, given.objects)) == set()
	_denied(deploy.with_context(given, [deploy.config_map])) == {"error patch configmaps"}
}

test_a_cluster_does_not_show_every_kind if {
	stored := object.union(fixtures.account, {"metadata": {"resourceVersion": "1"}})
	given := deploy.install("kubectl", [fixtures.rule("", "*", "get")], [fixtures.account, deploy.config_map])
	_denied(object.union(deploy.with_context(given, [stored]), {"complete": true})) == {"warning create configmaps"}
}

_hook(event) := fixtures.annotated(deploy.config_map, {"helm.sh/hook": event})

test_hooks if {
	given := deploy.install("helm", [deploy.secrets], [_hook("pre-install")])
	_denied(given) == _errors("delete,patch,create,list,watch", "configmaps")
	_denied(_helm3(given)) == _errors("delete,get,create", "configmaps")
	_denied(deploy.install("helm", [deploy.secrets], [_hook("test"), _hook("pre-upgrade")])) == set()
}

test_the_crds_folder_is_written_even_where_it_exists if {
	crd := fixtures.crd("example.com", "looms", "Namespaced")
	given := deploy.with_settings(deploy.install("helm", [deploy.secrets], [crd]), {"crds": ["looms.example.com"]})
	_denied(deploy.with_context(given, [crd])) == {"error patch customresourcedefinitions"}
}

test_a_role_can_allow_the_namespace_that_helm_4_creates if {
	rules := [deploy.secrets, _maps("*"), fixtures.rule("", "namespaces", "*")]
	given := deploy.with_settings(deploy.install("helm", rules, [deploy.config_map]), {"create_namespace": true})
	_denied(given) == set()
	_denied(_helm3(given)) == {"error create namespaces"}
}

_self_grant := [fixtures.role([_maps("*")]), deploy.to_deployer(fixtures.binding("Role", "app"))]

test_rights_from_the_install_count_once_they_exist if {
	rules := [deploy.rbac("roles,rolebindings", "*")]
	_denied(deploy.install("kubectl", rules, array.concat(_self_grant, [deploy.config_map]))) == set()

	too_late := array.concat([deploy.config_map], _self_grant)
	findings := rule.findings with input as deploy.install("kubectl", rules, too_late)
	deploy.denied(findings) == _errors("get,create", "configmaps")
	fixtures.says(findings, "the install itself grants it, but only later")
}

test_the_install_can_take_rights_away if {
	shrunk := deploy.platform([deploy.rbac("roles", "*")])[0]
	given := deploy.install("kubectl", [deploy.rbac("roles", "*"), _maps("*")], [shrunk, deploy.config_map])
	_denied(given) == _errors("get,create", "configmaps")
}

test_rights_outside_the_input_prove_nothing if {
	unknown := fixtures.renamed(deploy.to_deployer(fixtures.binding("ClusterRole", "platform")), "more")
	given := deploy.with_context(deploy.install("kubectl", [_maps("get")], [deploy.config_map]), [unknown])
	_denied(given) == {"warning create configmaps"}
}

test_admin_may_be_extended_to_a_custom_kind if {
	admin := fixtures.renamed(deploy.to_deployer(fixtures.binding("ClusterRole", "admin")), "admin")
	custom := object.union(deploy.config_map, {"apiVersion": "cert-manager.io/v1", "kind": "Certificate"})
	quota := object.union(deploy.config_map, {"kind": "ResourceQuota"})
	given := deploy.with_context(deploy.install("kubectl", [], [custom, quota]), [admin])
	_denied(given) == {"warning get certificates", "warning create certificates", "error create resourcequotas"}
}

test_fix_grants_cluster_wide_in_a_namespace_that_is_yet_to_come if {
	namespace := {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "new"}}
	given := deploy.install("kubectl-server-side", [], [namespace, fixtures.moved(deploy.config_map, "new")])
	granted := deploy.granted(rule.findings) with input as given
	{"create configmaps app ", "create namespaces new "} - granted == set()
}
