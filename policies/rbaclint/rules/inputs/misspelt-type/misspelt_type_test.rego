package rbaclint.rules.inputs["misspelt-type_test"]

import data.rbaclint.rules.inputs["misspelt-type"] as rule
import data.rbaclint.util.fixtures_test as f

_typed(version, kind) := f.given([object.union(f.job({}), {"apiVersion": version, "kind": kind, "spec": _spec})])

# It has a pod spec wherever a kind looks for one.
_spec := object.union(f.job({}).spec.template.spec, {"selector": {}, "jobTemplate": f.job({})})

test_mistakes if {
	every case in [
		["apps/v1", "deployment", "write kind: Deployment"],
		["apps/v1", "Deploymnet", "write kind: Deployment"],
		["apps/v1", "Deployments", "write kind: Deployment"],
		["apps/v1", "Deploy", "write kind: Deployment"],
		["apps/v1", "Statefulset", "write kind: StatefulSet"],
		["app/v1", "Deployment", "write apiVersion: apps/v1"],
		["apps/v2", "Deployment", "write apiVersion: apps/v1"],
		["apps", "DaemonSet", "write apiVersion: apps/v1"],
		["v1", "Deployment", "write apiVersion: apps/v1"],
		["apps.k8s.io/v1", "Deployment", "write apiVersion: apps/v1"],
		["apps/v1", "Job", "write apiVersion: batch/v1"],
		["core/v1", "Pod", "write apiVersion: v1"],
		["v1", "Cronjob", "write kind: CronJob and write apiVersion: batch/v1"],
		["v1", "ServiceAcount", "write kind: ServiceAccount"],
		["argoproj.io/v1alpha1", "rollout", "write kind: Rollout"],
	] {
		found := rule.findings with input as _typed(case[0], case[1])
		{[one.severity, one.remedy] | some one in found} == {["error", case[2]]}
	}
}

test_other_and_older_types if {
	every case in [
		["batch/v1", "Job"], ["batch/v1beta1", "CronJob"], ["extensions/v1beta1", "Deployment"],
		["batch.volcano.sh/v1alpha1", "Job"], ["apps.kruise.io/v1beta1", "StatefulSet"],
		["rollouts.kruise.io/v1beta1", "Rollout"], ["v1", "DeploymentConfig"], ["v1", "Service"], ["v1", "Route"],
	] {
		rule.findings == set() with input as _typed(case[0], case[1])
	}
}

test_misspelt_key if {
	job := object.union(object.remove(f.job({}), {"kind"}), {"Kind": "Job"})
	found := rule.findings with input as {"objects": [job], "flat": true}
	f.says(found, "write kind: Job")
	min(found).place.path == ["Kind"]
}

test_files_of_other_tools_and_patches if {
	foreign := {"apiVersion": "flows/v2", "kind": "Job", "metadata": {"name": "etl"}, "spec": {"steps": []}}
	patch := object.union(f.job({}), {"apiVersion": "apps/v1", "kind": "not-important"})
	rule.findings == set() with input as f.given([foreign, patch])
}
