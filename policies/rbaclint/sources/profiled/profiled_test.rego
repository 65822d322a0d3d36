package rbaclint.sources.profiled_test

import data.rbaclint.needs
import data.rbaclint.util.fixtures_test as fixtures

# A line such as `coredns:1.12.0 -conf /etc/app/main`, in which NAME=VALUE sets a variable. Files are in /etc/app.
_install(line, files) := fixtures.given([
	{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "app", "namespace": "shop"}, "data": files},
	fixtures.with_pod(
		fixtures.job({
			"image": concat("/", ["registry.example.com", words[0]]),
			"args": [word | some index, word in words; index > 0; not regex.match(`^[A-Z_]+=`, word)],
			"env": [{"name": found[1], "value": found[2]} |
				some word in words
				some found in regex.find_all_string_submatch_n(`^([A-Z_]+)=(.*)`, word, 1)
			],
			"volumeMounts": [{"name": "files", "mountPath": "/etc/app"}],
		}),
		{"volumes": [{"name": "files", "configMap": {"name": "app"}}]},
	),
]) if {
	words := split(line, " ")
}

# Where and how surely a request such as `list pods` is made, as `required in shop`.
_made(line, files, request) := {concat(" in ", [need.level, _scope(need.request.namespace)]) |
	# regal ignore:with-outside-test-context
	known := needs.known with input as _install(line, files)
	some need in known
	request in {_brief(need.request), concat(" ", [_brief(need.request), need.request.name])}
}

_brief(request) := concat(" ", [request.verb, request.resource])

_scope(namespace) := "cluster" if namespace == ""

else := namespace

_unchecked(line, files) if {
	# regal ignore:with-outside-test-context
	count(needs.unchecked) > 0 with input as _install(line, files)
}

_everywhere := {"required in cluster"}

_here := {"required in shop"}

test_version_boundaries[[line, request]] if {
	some [line, request, wanted] in [
		["bitnami/metrics-server:v0.5.2", "get nodes/stats", _everywhere],
		["bitnami/metrics-server:v0.6.0", "get nodes/stats", set()],
		["bitnami/metrics-server:v0.6.0", "get nodes/metrics", _everywhere],
		["kube-state-metrics:v1.9.8", "list leases", set()],
		["kube-state-metrics:v2.17.0", "list endpoints", _everywhere],
		["kube-state-metrics:v2.17.0", "list endpointslices", set()],
		["kube-state-metrics:v2.18.0", "list endpoints", set()],
		["kube-state-metrics:2.18.0-debian-12-r1", "list endpointslices", _everywhere],
		["kube-state-metrics:v2.20.0", "list mutatingadmissionpolicies", _everywhere],
		["kube-state-metrics@sha256:0123abcd", "list mutatingadmissionpolicies", {"likely in cluster"}],
		["kube-state-metrics@sha256:0123abcd", "list pods", _everywhere],
		["external-dns:v0.17.0 --source=service", "list endpoints", _everywhere],
		["external-dns:v0.18.0 --source=service", "list endpoints", set()],
		["external-dns:v0.18.0 --source=service --service-type-filter=LoadBalancer", "list nodes", _everywhere],
		["external-dns:v0.19.0 --source=service --service-type-filter=LoadBalancer", "list nodes", set()],
		["ingress-nginx/controller:v1.2.1", "update leases", set()],
		["ingress-nginx/controller:v1.3.0", "update configmaps ingress-controller-leader", {"optional in shop"}],
		["ingress-nginx/controller:v1.3.1", "update configmaps", set()],
		["csi-provisioner:v1.6.0 --enable-leader-election", "update endpoints", _here],
		["csi-provisioner:v5.2.0 --leader-election", "update leases", _here],
		["mpi-operator:0.3.0", "update endpoints", {"required in mpi-operator"}],
		["mpi-operator:0.4.0", "list priorityclasses", set()],
		["mpi-operator:latest", "update leases", {"required in mpi-operator"}],
		["mpi-operator:latest", "list priorityclasses", {"likely in cluster"}],
		["workerpodautoscaler:v1.0.0-beta", "create customresourcedefinitions", _everywhere],
		["workerpodautoscaler:v1.0.0", "create customresourcedefinitions", set()],
		["workerpodautoscaler:v1.1.0 --namespace=shop", "list deployments", _everywhere],
		["workerpodautoscaler:v1.2.0 --namespace=shop", "list deployments", _here],
	]
	_made(line, {}, request) == wanted
}

test_scope_settings[[line, request]] if {
	some [line, request, wanted] in [
		["kube-state-metrics:v2.13.0 --namespaces=shop,a", "list pods", {"required in shop", "required in a"}],
		["kube-state-metrics:v2.13.0 --namespaces=shop", "list nodes", _everywhere],
		["external-dns:v0.19.0 --source=gateway-httproute --namespace=shop", "list httproutes", _here],
		["external-dns:v0.19.0 --source=gateway-httproute --namespace=shop", "list namespaces", _everywhere],
		["source-controller:v1.6.0 RUNTIME_NAMESPACE=shop", "list gitrepositories", _everywhere],
		["source-controller:v1.6.0 --watch-all-namespaces=false RUNTIME_NAMESPACE=shop", "list gitrepositories", _here],
		["argoproj/workflow-controller:v3.6.0 --managed-namespace=a", "list workflows", _everywhere],
		["argoproj/workflow-controller:v3.6.0 --namespaced --managed-namespace=a", "list workflows", {"required in a"}],
		["argoproj/workflow-controller:v3.6.0 --namespaced", "list workflows", _here],
		["argo-rollouts:v1.8.0 --namespaced", "list clusteranalysistemplates", set()],
		["cluster-autoscaler:v1.32.0 --namespace=shop", "list pods", _everywhere],
		["cluster-autoscaler:v1.32.0 --namespace=shop", "update leases", _here],
		["k8s-sidecar:1.30.0 LABEL=a", "watch configmaps", _here],
		["k8s-sidecar:1.30.0 LABEL=a NAMESPACE=ALL METHOD=LIST", "list configmaps", _everywhere],
		["sealed-secrets-controller:0.30.0 --additional-namespaces=shop", "list sealedsecrets", _here],
		["spark-operator:2.5.2 controller start --namespaces=shop --namespace-selector=a", "list pods", _everywhere],
		["traefik:v3.4.0 --providers.kubernetesCRD --providers.kubernetescrd.namespaces=shop", "list secrets", _here],
		["dask-kubernetes-operator:2024.9.0", "list pods", _everywhere],
	]
	_made(line, {}, request) == wanted
}

test_settings_that_remove_a_request[[line, request]] if {
	some [line, setting, request] in [
		["kube-state-metrics:v2.13.0", "--resources=pods", "list nodes"],
		["kube-state-metrics:v2.13.0", "--custom-resource-state-only", "list pods"],
		["kube-rbac-proxy:v0.19.0", "--oidc-issuer=https://id.example.com", "create tokenreviews"],
		["bitnami/metrics-server:v0.7.2", "--authentication-skip-lookup", "get configmaps"],
		["ingress-nginx/controller:v1.12.0", "--disable-leader-election", "update leases"],
		["cert-manager-cainjector:v1.18.0", "--leader-elect=false", "update leases"],
		["argoproj/workflow-controller:v3.6.0", "LEADER_ELECTION_DISABLE=true", "update leases"],
		["kuberay/operator:v1.3.0", "--enable-leader-election=false", "update leases"],
		["csi-resizer:v1.13.0", "--handle-volume-inuse-error=false", "list pods"],
		["k8s-sidecar:1.30.0 LABEL=a", "METHOD=SLEEP", "watch configmaps"],
		["external-secrets:v0.18.0", "webhook", "list externalsecrets"],
		[
			"kube-webhook-certgen:v1.5.0 patch --secret-name=a --webhook-name=a", "--patch-mutating=false",
			"update mutatingwebhookconfigurations",
		],
	]
	_made(line, {}, request) != set()
	_made(concat(" ", [line, setting]), {}, request) == set()
}

test_what_is_out_of_sight_is_unchecked[line] if {
	some line in [
		"kube-state-metrics:v2.13.0 --config=/etc/other.yaml",
		"kube-state-metrics:v2.13.0 --resources=$(KINDS)",
		"kube-state-metrics:v2.13.0 --namespaces=$(WHERE)",
		"kuberay/operator:v1.3.0 --config=/etc/other.yaml",
		"coredns:1.12.0 -conf /etc/other",
		"prometheus:v3.5.0",
		"opentelemetry-collector:0.110.0 --config=/etc/app/main --config=/etc/app/more",
	]
	files := {"main": "{}", "more": "{}"}
	_unchecked(line, files)
	_made(line, files, "list pods") == set()
}

_coredns := "coredns:1.12.0 -conf /etc/app/main"

_fluent_bit := "fluent-bit:4.0.0 -c /etc/app/main"

_prometheus := "prometheus:v3.5.0 --config.file=/etc/app/main"

_collector := "opentelemetry-collector:0.110.0 --config=file:/etc/app/main HERE=shop"

_tail := "[INPUT]\n Path /var/log/containers/*.log\n@INCLUDE more.conf"

_discovery(settings) := json.marshal({"scrape_configs": [{"kubernetes_sd_configs": [settings]}]})

_enriching(settings, used) := json.marshal({
	"processors": {"k8sattributes/a": settings},
	"service": {"pipelines": {"logs": {"processors": used}}},
})

test_configuration_files[[line, main]] if {
	some [line, main, request, wanted] in [
		[_coredns, ". {\n kubernetes a {\n pods verified\n }\n}", "list pods", _everywhere],
		[_coredns, ". {\n kubernetes a {\n noendpoints\n }\n}", "list endpointslices", set()],
		[_coredns, ". {\n kubernetes a {\n kubeconfig /a\n }\n}", "list services", set()],
		[_coredns, ". {\n # kubernetes a\n forward . /a\n}", "list services", set()],
		[_fluent_bit, _tail, "get pods", {"optional in cluster"}],
		[_fluent_bit, concat("\n", [_tail, " Use_Kubelet On"]), "get pods", set()],
		[_prometheus, _discovery({"role": "pod", "namespaces": {"names": ["shop"]}}), "list pods", _here],
		[_prometheus, _discovery({"role": "pod", "attach_metadata": {"node": true}}), "list nodes", _everywhere],
		[_prometheus, _discovery({"role": "pod", "api_server": "https://a.example.com"}), "list pods", set()],
		[_prometheus, "scrape_configs: 3", "list pods", set()],
		[_collector, _enriching({}, []), "list pods", set()],
		[_collector, _enriching({"passthrough": true}, ["k8sattributes/a"]), "list pods", set()],
		[_collector, _enriching({"filter": {"namespace": "${env:HERE}"}}, ["k8sattributes/a"]), "list pods", _here],
		["kueue:v0.19.2 --config=/etc/app/main", "leaderElection: {leaderElect: false}", "update leases", set()],
	]
	_made(line, {"main": main, "more.conf": "[FILTER]\n Name kubernetes"}, request) == wanted
}

test_unreadable_parts_of_a_file_are_unchecked[main] if {
	some [line, main] in [
		[_fluent_bit, _tail],
		[_prometheus, "a: [b"],
		[_prometheus, "scrape_config_files: [more.yaml]"],
		[_collector, _enriching({"filter": {"namespace": "${env:ELSEWHERE}"}}, ["k8sattributes/a"])],
	]
	_unchecked(line, {"main": main})
	not _unchecked(line, {"main": "{}"})
}

test_an_older_release_is_a_condition[tag] if {
	some tag, wanted in {"1.0.0": ["likely", true], "2.0.0": ["required", false], "3.0.0": ["likely", false]}
	given := fixtures.given([fixtures.job({"image": concat(":", ["till", tag])})])
	known := needs.known with input as object.union(given, {"facts": {"profiles": {"till": _till}}})
	[[need.level, "condition" in object.keys(need)] | some need in known] == [wanted]
}

_till := {"images": ["till"], "profile": {
	"title": "Till",
	"releases": ["2.0.0"],
	"needs": [{"verbs": ["get"], "resources": ["secrets"], "why": "its key"}],
}}
