package rbaclint.needs.components_test

import data.rbaclint.needs.components
import data.rbaclint.util.fixtures_test as fixtures
import data.rbaclint.workload.containers

_names contains name if {
	some container in containers.judged
	some name in components.of(container)
}

_matched(workload) := names if {
	# regal ignore:with-outside-test-context
	names := _names with input as fixtures.given([workload])
}

_image(image) := _matched(fixtures.job({"image": image}))

test_images_match_through_mirrors_and_digests[image] if {
	some image in [
		"ingress-nginx/controller",
		"registry.example.com:5000/team/cache/ingress-nginx/controller:v1.12.0",
		"registry.example.com/ingress-nginx-controller:v1.12.0",
		"registry.example.com/mirrored-ingress-nginx-controller:v1.12.0",
		"registry.example.com/ingress-nginx/controller-arm64:v1.12.0",
		"registry.example.com/ingress-nginx-controller-fips:v1.12.0",
		"registry.example.com/rancher/hardened-ingress-nginx-controller:v1.12.0",
		"registry.example.com/ingress-nginx/controller@sha256:0123abcd",
		"registry.example.com/ingress-nginx/controller:v1.12.0@sha256:0123abcd",
	]
	_image(image) == {"ingress-nginx"}
}

test_look_alike_images_do_not_match[image] if {
	some image in [
		"registry.example.com/controller:v1.12.0",
		"registry.example.com/prometheus/node-exporter:v1.9.0",
		"registry.example.com/nginx-prometheus-exporter:1.4.0",
		"registry.example.com/k3s/helm-controller:v0.16.0",
		"registry.example.com/velero-plugin-for-aws:v1.13.1",
		"registry.example.com/gatekeeper:3.0.0",
		"registry.example.com/acme/origin-prometheus:v3.5.0",
	]
	{name | some name in _image(image); not components.profile(name).no_requests} == set()
}

_prometheus := {"name": "app", "image": "registry.example.com/prometheus:v3.5.0"}

test_a_command_must_start_the_daemon[command] if {
	some [command, wanted] in [
		[["/bin/prometheus"], {"prometheus"}],
		[["sh", "-c", "mkdir -p /data && exec /bin/prometheus"], {"prometheus"}],
		[["tini", "--", "prometheus"], {"prometheus"}],
		[["promtool", "check", "config"], set()],
		[["sh", "-c", "chown -R 65534 /prometheus"], set()],
		[["prometheus", "--version"], set()],
		[["prometheus", "--version=v3.5.0"], {"prometheus"}],
	]
	_matched(fixtures.job(object.union(_prometheus, {"command": command}))) == wanted
}

test_an_init_container_runs_a_daemon_only_as_a_sidecar if {
	_matched(fixtures.with_pod(fixtures.job({}), {"initContainers": [_prometheus]})) == set()
	sidecar := object.union(_prometheus, {"restartPolicy": "Always"})
	_matched(fixtures.with_pod(fixtures.job({}), {"initContainers": [sidecar]})) == {"prometheus"}
}

test_a_program_must_be_run_and_not_merely_named if {
	_matched(fixtures.job({"args": ["/usr/local/bin/argocd-server"]})) == {"argo-cd"}
	_matched(fixtures.job({"args": ["rollout", "status", "deploy/argocd-server"]})) == set()
}

test_only_matching_values_count[peers] if {
	some peers, wanted in {"dns:///a,kubernetes:///b": ["kubernetes:///b"], "dns:///a": []}
	profile := {"title": "App", "settings": {"peers": {"flags": ["peers"], "matching": "^kubernetes:"}}}
	given := fixtures.given([fixtures.job({"args": ["--peers", peers]})])
	_peers == wanted with input as object.union(given, {"facts": {"profiles": {"app": {"profile": profile}}}})
}

_peers := components.setting(containers.judged[0], "app", "peers").values

_scraping := {"args": ["--config.file=/etc/app/main"], "volumeMounts": [{"name": "files", "mountPath": "/etc/app"}]}

_server(container) := object.union(fixtures.job(object.union(_scraping, container)), {
	"apiVersion": "apps/v1",
	"kind": "Deployment",
})

_discovery := "scrape_configs: [{kubernetes_sd_configs: [{role: pod}]}]"

test_another_build_is_known_by_its_configuration[name] if {
	some name, [workload, file, wanted] in {
		"an unknown image": [_server({}), _discovery, {"prometheus"}],
		"another format": [_server({}), "port: 80", set()],
		"a comment": [_server({}), concat("", ["# ", _discovery]), set()],
		"a known image": [_server({"image": "grafana/promtail:3.0.0"}), _discovery, {"promtail"}],
		"a tool in the image": [_server({"image": "prometheus:v3.5.0", "command": ["promtool"]}), _discovery, set()],
		"a Job": [fixtures.job(_scraping), _discovery, set()],
	}
	_names == wanted with input as fixtures.given([
		fixtures.with_pod(workload, {"volumes": [{"name": "files", "configMap": {"name": "app"}}]}),
		{"apiVersion": "v1", "kind": "ConfigMap", "metadata": fixtures.account.metadata, "data": {"main": file}},
	])
}
