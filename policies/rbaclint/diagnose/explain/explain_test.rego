package rbaclint.diagnose.explain_test

import data.rbaclint.rules.needs["missing-permission"] as rule
import data.rbaclint.util.fixtures_test as f

test_each_resource_is_told_with_its_own_verbs if {
	rules := [f.rule("", "configmaps", "get"), f.rule("", "pods", "list")]
	found := rule.findings with input as f.granted(rules, [f.declaring("list configmaps\ndelete pods")])
	f.says(found, "grants get on configmaps, but not list; and list on pods, but not delete")
}

test_a_name_does_not_join_a_rule_with_other_verbs if {
	rules := [f.limited(f.rule("", "secrets", "get,delete"), "a")]
	found := rule.findings with input as f.granted(rules, [f.declaring("get secrets named b")])
	f.edits(found) == {["add-rule", ["rules"], f.limited(f.rule("", "secrets", "get"), "b")]}
	not f.says(found, "to resourceNames")
}

test_a_built_in_role_is_never_the_place_for_a_rule if {
	admin := f.renamed(f.cluster_role([f.rule("", "resourcequotas", "get")]), "admin")
	objects := [f.account, admin, f.binding("ClusterRole", "admin"), f.declaring("patch resourcequotas")]
	found := rule.findings with input as f.given(objects)
	f.says(found, `through a Role and a RoleBinding in "shop"`)
	f.edits(found) == set()
}
