package rbaclint.rules.wiring["token-not-mounted_test"]

import data.rbaclint.rules.wiring["token-not-mounted"] as rule
import data.rbaclint.util.fixtures_test as f

test_grants_unused if {
	listed := [
		f.with_pod(f.job({}), {"automountServiceAccountToken": false}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["warning"]
}

test_known_need if {
	listed := [
		f.with_pod(f.declaring("get pods"), {"automountServiceAccountToken": false}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	f.severities(found) == ["error"]
}

test_no_grants if {
	listed := [
		f.account,
		f.with_pod(f.job({}), {"automountServiceAccountToken": false}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_shared_with_a_pod_that_mounts_it if {
	listed := [
		f.with_pod(f.job({}), {"automountServiceAccountToken": false}),
		f.renamed(f.job({}), "other"),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	found == set()
}

test_own_mount if {
	listed := [
		f.with_pod(
			f.job({"volumeMounts": [{"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount"}]}),
			{"automountServiceAccountToken": false},
		),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "get")], listed)
	found == set()
}
