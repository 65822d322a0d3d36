package rbaclint.rules.wiring["hook-order_test"]

import data.rbaclint.rules.wiring["hook-order"] as rule
import data.rbaclint.util.fixtures_test as f

test_post_delete if {
	listed := [
		f.account,
		f.annotated(f.job({}), {"helm.sh/hook": "post-delete"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `deletes ordinary objects`)
}

test_kept if {
	listed := [
		f.annotated(f.account, {"helm.sh/resource-policy": "keep"}),
		f.annotated(f.job({}), {"helm.sh/hook": "post-delete"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_pre_upgrade_has_the_previous_release if {
	listed := [
		f.account,
		f.annotated(f.job({}), {"helm.sh/hook": "pre-upgrade"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_equal_weight_and_name if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install"}),
		f.annotated(f.job({}), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_equal_weight_and_earlier_name if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install"}),
		f.annotated(f.renamed(f.job({}), "a"), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `by weight and then by name`)
}

test_lower_weight if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install", "helm.sh/hook-weight": "-5"}),
		f.annotated(f.renamed(f.job({}), "a"), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_deleted_after_its_event if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install", "helm.sh/hook-delete-policy": "hook-succeeded"}),
		f.job({}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `hook-succeeded`)
}

test_unknown_event_skips_the_job if {
	listed := [
		f.account,
		f.annotated(f.job({}), {"helm.sh/hook": "pre-install,later"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_role_missing_with_unknown_needs if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install"}),
		f.role([f.rule("", "pods", "get")]),
		f.binding("Role", "app"),
		f.annotated(f.job({}), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_role_missing_with_a_known_need if {
	listed := [
		f.annotated(f.account, {"helm.sh/hook": "pre-install"}),
		f.role([f.rule("", "pods", "get")]),
		f.binding("Role", "app"),
		f.annotated(f.declaring("get pods"), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	min(found).denied[0].resource == "pods"
}

test_argo_presync if {
	listed := [
		f.annotated(f.account, {"argocd.argoproj.io/sync-wave": "-9"}),
		f.annotated(f.job({}), {"argocd.argoproj.io/hook": "PreSync"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
}

test_argo_same_wave if {
	listed := [
		f.annotated(f.account, {"argocd.argoproj.io/hook": "PreSync"}),
		f.annotated(f.renamed(f.job({}), "a"), {"argocd.argoproj.io/hook": "PreSync"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_argo_later_wave if {
	listed := [
		f.annotated(f.account, {"argocd.argoproj.io/sync-wave": "1"}),
		f.annotated(f.job({}), {"argocd.argoproj.io/hook": "Sync"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
}

test_argo_postsync if {
	listed := [
		f.account,
		f.annotated(f.job({}), {"argocd.argoproj.io/hook": "PostSync"}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_account_exists_already if {
	listed := [
		f.annotated(f.job({}), {"helm.sh/hook": "pre-install"}),
	]
	found := rule.findings with input as {"context": [f.account], "objects": listed}
	found == set()
}
