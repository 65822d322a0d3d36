package rbaclint.rules.wiring["unused-subject_test"]

import data.rbaclint.rules.wiring["unused-subject"] as rule
import data.rbaclint.util.fixtures_test as f

_on(name) := f.with_subject(f.binding("ClusterRole", "view"), "shop", name)

_other_job := f.with_pod(f.renamed(f.job({}), "db"), {"serviceAccountName": "db"})

test_left_on_default if {
	found := rule.findings with input as f.given([f.account, f.renamed(_on("default"), "readers"), f.job({})])
	f.severities(found) == ["warning"]
	f.says(found, "{kind: ServiceAccount, name: app, namespace: shop}")
}

test_among_several_workloads_the_name_decides if {
	named := f.given([f.account, f.renamed(_on("default"), "app-leader-election"), f.job({}), _other_job])
	f.says(rule.findings, "Job shop/app runs as") with input as named
	rule.findings == set() with input as f.given([f.account, f.renamed(_on("default"), "readers"), f.job({}), _other_job])
}

test_left_on_the_old_account if {
	given := f.given([f.account, f.renamed(f.account, "old"), _on("old"), f.job({})])
	f.severities(rule.findings) == ["warning"] with input as given
}

test_an_account_for_something_else if {
	runner := [f.renamed(f.account, "app-runner"), f.renamed(_on("app-runner"), "app-runner")]
	rule.findings == set() with input as f.given(array.concat(runner, [f.account, f.job({})]))
}

test_something_runs_as_default if {
	on_default := f.with_pod(_other_job, {"serviceAccountName": ""})
	rule.findings == set() with input as f.given([f.account, _on("default"), f.job({}), on_default])
}

test_the_workload_has_other_bindings if {
	given := f.given([f.account, _on("app"), f.renamed(_on("default"), "app-workers"), f.job({})])
	f.severities(rule.findings) == ["note"] with input as given
}

test_pods_that_were_not_read_may_run_as_it if {
	objects := [f.account, _on("default"), f.job({})]
	rule.findings == set() with input as {"objects": objects, "facts": {"unread": [{"resource": "pods"}]}}
}
