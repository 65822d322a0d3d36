package rbaclint.rules.install["upgrade-denied_test"]

import data.rbaclint.installer.fixtures_test as deploy
import data.rbaclint.rules.install["upgrade-denied"] as rule
import data.rbaclint.util.fixtures_test as fixtures

_create_only := [fixtures.rule("", "configmaps", "get,create")]

test_objects_of_one_kind_share_a_finding if {
	objects := [deploy.config_map, fixtures.renamed(deploy.config_map, "other")]
	findings := rule.findings with input as deploy.install("kubectl", _create_only, objects)
	count(findings) == 1
	deploy.denied(findings) == {"warning patch configmaps", "warning delete configmaps"}
	fixtures.says(findings, "cannot later upgrade or uninstall ConfigMap shop/app and 1 more")
}

test_an_object_that_cannot_be_installed_is_told_once if {
	rule.findings == set() with input as deploy.install("kubectl", [], [deploy.config_map])
}

test_helm_keeps_an_object_and_purges_its_release if {
	kept := fixtures.annotated(deploy.config_map, {"helm.sh/resource-policy": "keep"})
	rules := [fixtures.rule("", "configmaps,secrets", "get,create,patch,update")]
	findings := rule.findings with input as deploy.install("helm", rules, [kept])
	deploy.denied(findings) == {"warning list secrets", "warning delete secrets"}
}

test_the_uninstall_removes_the_rights_that_it_needs if {
	grant := [fixtures.role([fixtures.rule("", "configmaps", "*")]), deploy.to_deployer(fixtures.binding("Role", "app"))]
	given := deploy.install("kubectl", [deploy.rbac("*", "*")], array.concat(grant, [deploy.config_map]))
	findings := rule.findings with input as given
	deploy.denied(findings) == {"warning delete configmaps"}
	fixtures.says(findings, "changed or deleted")
}

test_flux_deletes_only_if_it_prunes if {
	given := deploy.install("flux", [fixtures.rule("", "configmaps", "get,create,patch")], [deploy.config_map])
	deploy.denied(rule.findings) == {"warning delete configmaps"} with input as given
	rule.findings == set() with input as deploy.with_settings(given, {"prune": false})
}
