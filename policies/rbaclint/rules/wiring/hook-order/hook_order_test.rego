package rbaclint.rules.wiring["hook-order_test"]

import data.rbaclint.rules.wiring["hook-order"] as rule
import data.rbaclint.util.fixtures_test as f
import data.rbaclint.workload.hooks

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

test_argo_delete_hooks_ignore_waves if {
	every phase in ["PreDelete", "PostDelete"] {
		listed := [
			f.annotated(f.account, {"argocd.argoproj.io/hook": phase, "argocd.argoproj.io/sync-wave": "1"}),
			f.annotated(f.job({}), {"argocd.argoproj.io/hook": phase}),
		]
		rule.findings == set() with input as f.given(listed)
	}
}

_pre_install := {"helm.sh/hook": "pre-install"}

test_helm_hook_with_an_account_for_argo if {
	early := f.annotated(f.account, {"argocd.argoproj.io/hook": "PreSync", "argocd.argoproj.io/sync-wave": "-1"})
	rule.findings == set() with input as f.given([early, f.annotated(f.job({}), _pre_install)])
}

test_helm_hook_with_an_account_that_is_late_for_both_tools if {
	late := f.annotated(f.account, {"argocd.argoproj.io/sync-wave": "-1"})
	f.severities(rule.findings) == ["error"] with input as f.given([late, f.annotated(f.job({}), _pre_install)])
}

test_helm_hook_with_an_account_that_is_late_only_for_helm if {
	both := f.annotated(f.account, {"argocd.argoproj.io/hook": "PreSync", "helm.sh/hook": "post-install"})
	f.severities(rule.findings) == ["warning"] with input as f.given([both, f.annotated(f.job({}), _pre_install)])
}

_deployment(workload) := object.union(workload, {"apiVersion": "apps/v1", "kind": "Deployment"})

test_helm_waits_only_for_jobs_and_pods if {
	hook := _deployment(f.annotated(f.job({}), _pre_install))
	rule.findings == set() with input as f.given([f.account, hook])
	heavier := f.annotated(f.account, {"helm.sh/hook": "pre-install", "helm.sh/hook-weight": "5"})
	rule.findings == set() with input as f.given([heavier, hook])
}

test_a_hook_that_is_not_awaited_and_never_gets_its_account if {
	hook := _deployment(f.annotated(f.job({}), {"helm.sh/hook": "post-delete"}))
	f.severities(rule.findings) == ["warning"] with input as f.given([f.account, hook])
}

_aggregated_from(event) := [
	f.account,
	f.cluster_binding("app"),
	object.union(f.cluster_role([]), {"aggregationRule": {"clusterRoleSelectors": [{"matchLabels": {"to": "app"}}]}}),
	object.union(f.cluster_role([f.rule("", "pods", "get")]), {"metadata": {
		"name": "part",
		"labels": {"to": "app"},
		"annotations": {"helm.sh/hook": event},
	}}),
	_deployment(f.declaring("get pods")),
]

test_grant_that_only_an_upgrade_hook_makes if {
	found := rule.findings with input as f.given(_aggregated_from("pre-upgrade"))
	f.says(found, `ClusterRole part only for the hook "pre-upgrade"`)
	rule.findings == set() with input as f.given(_aggregated_from("pre-install,pre-upgrade"))
}

test_a_logged_denial_is_traced_to_the_hook if {
	request := {"subject": f.user, "verb": "get", "group": "", "resource": "pods", "name": "", "namespace": "shop"}
	found := hooks.only_through_a_hook(request) with input as f.given(_aggregated_from("pre-upgrade"))
	contains(found.cause, "pre-upgrade")
	not hooks.only_through_a_hook(request) with input as f.given(_aggregated_from("pre-install"))
}
