package rbaclint.sources.components.spark_test

import data.rbaclint.sources.components.spark
import data.rbaclint.util.fixtures_test as f

test_clean_up_from_3_4 if {
	found := spark.needs with input as f.given([_submit("3.4.0", "cluster", "")])
	_asks(found, "deletecollection") == {"pods", "services", "configmaps", "persistentvolumeclaims"}
	{need.level | some need in found; need.request.verb == "deletecollection"} == {"required"}
}

test_one_by_one_before if {
	found := spark.needs with input as f.given([_submit("3.3.2", "cluster", "")])
	_asks(found, "deletecollection") == set()
	"services" in _asks(found, "delete")
}

test_settings_skip_clean_up if {
	listed := [
		_submit("3.5.0", "cluster", "--conf spark.kubernetes.executor.deleteOnTermination=false"),
	]
	found := spark.needs with input as f.given(listed)
	_asks(found, "deletecollection") == {"services", "persistentvolumeclaims"}
}

test_two_identities if {
	listed := [
		_submit("3.5.0", "cluster", "--conf spark.kubernetes.authenticate.driver.serviceAccountName=d"),
	]
	found := spark.needs with input as f.given(listed)
	{need.request.subject | some need in found} == {f.user, "system:serviceaccount:default:d"}
	{need.request.namespace | some need in found} == {"default"}
}

test_client_mode_keeps_its_own_account if {
	listed := [
		_submit("3.5.0", "client", "--conf spark.kubernetes.authenticate.driver.serviceAccountName=d"),
	]
	found := spark.needs with input as f.given(listed)
	{need.request.subject | some need in found} == {f.user}
}

test_namespace_from_run_time if {
	listed := [
		_submit("3.5.0", "cluster", "--conf spark.kubernetes.namespace=$NS"),
	]
	found := spark.needs with input as f.given(listed)
	found == set()
}

test_other_master if {
	found := spark.needs with input as f.given([f.job({"args": ["spark-submit", "--master", "yarn"]})])
	found == set()
}

test_kubeflow_application if {
	listed := [
		_application("sparkoperator.k8s.io", {"sparkVersion": "3.5.1", "driver": {"serviceAccount": "app"}}),
	]
	found := spark.needs with input as f.given(listed)
	{need.request.subject | some need in found} == {f.user}
	"pods" in _asks(found, "deletecollection")
}

test_apache_application if {
	listed := [
		_application("spark.apache.org", {"runtimeVersions": {"sparkVersion": "3.3.0"}}),
	]
	found := spark.needs with input as f.given(listed)
	"pods" in _asks(found, "create")
	_asks(found, "deletecollection") == set()
}

test_apache_operator_may_keep_the_executors[level] if {
	some level, conf in {"likely": {}, "required": {"spark.kubernetes.executor.deleteOnTermination": "true"}}
	application := _application("spark.apache.org", {"runtimeVersions": {"sparkVersion": "4.0.0"}, "sparkConf": conf})
	found := spark.needs with input as f.given([application])
	{[need.request.resource, need.level] | some need in found; need.request.verb == "deletecollection"} == {
		["pods", level],
		["configmaps", level],
		["services", "required"],
		["persistentvolumeclaims", "required"],
	}
}

test_stackable_application if {
	listed := [
		_application("spark.stackable.tech", {"sparkImage": {"productVersion": "3.5.0"}}),
	]
	found := spark.needs with input as f.given(listed)
	{need.request.subject | some need in found} == {f.user}
}

_submit(version, mode, conf) := f.job({
	"image": concat(":", ["registry.example.com/spark", version]),
	"command": ["sh", "-c", sprintf("/opt/spark-submit --master k8s://api --deploy-mode %s %s pi.py", [mode, conf])],
})

_application(group, spec) := object.union(f.account, {
	"apiVersion": concat("/", [group, "v1"]),
	"kind": "SparkApplication",
	"spec": spec,
})

_asks(found, verb) := {need.request.resource | some need in found; need.request.verb == verb}
