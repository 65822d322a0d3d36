package rbaclint.rules.wiring["default-account_test"]

import data.rbaclint.rules.wiring["default-account"] as rule
import data.rbaclint.util.fixtures_test as f

test_own_account_unused if {
	found := rule.findings with input as f.granted([], [f.with_pod(f.job({}), {"serviceAccountName": null})])
	f.severities(found) == ["warning"]
	min(f.edits(found))[2] == "app"
}

test_account_in_use if {
	listed := [
		f.with_pod(f.job({}), {"serviceAccountName": null}),
		f.renamed(f.job({}), "other"),
	]
	found := rule.findings with input as f.granted([], listed)
	found == set()
}

test_unrelated_among_several if {
	listed := [
		f.renamed(f.with_pod(f.job({}), {"serviceAccountName": null}), "cache"),
		f.renamed(f.with_pod(f.job({}), {"serviceAccountName": null}), "web"),
	]
	found := rule.findings with input as f.granted([], listed)
	found == set()
}

test_helm_test_needs_no_account if {
	hook := {"metadata": {"annotations": {"helm.sh/hook": "test"}}}
	job := object.union(f.with_pod(f.job({}), {"serviceAccountName": null}), hook)
	found := rule.findings with input as f.granted([], [job])
	found == set()
}
