package rbaclint.needs.none_test

import data.rbaclint.needs.none
import data.rbaclint.util.fixtures_test as f

_cache := {"image": "memcached:1.6"}

_no_token := f.with_pod(f.job({}), {"automountServiceAccountToken": false})

_pods := [f.rule("", "pods", "get")]

_admission := [f.rule("security.openshift.io", "securitycontextconstraints", "use")]

_scripted := object.union(_cache, {"command": ["/scripts/start.sh"]})

_labelling := {"command": ["/tools/kubectl", "label"]}

_mounting := f.with_pod(
	f.job(object.union(_scripted, {"volumeMounts": [{"name": "scripts", "mountPath": "/scripts"}]})),
	{"volumes": [{"name": "scripts", "configMap": {"name": "app"}}]},
)

_script(text) := {"apiVersion": "v1", "kind": "ConfigMap", "metadata": f.account.metadata, "data": {"start.sh": text}}

test_known_to_make_no_request[name] if {
	some name, [given, reason] in {
		"no token": [f.given([_no_token]), "it has no token"],
		"a known image": [f.given([f.job(_cache)]), "its images call no API"],
		"another's role": [f.granted(_pods, [f.job(_cache)]), "its images call no API"],
		"a role for admission": [f.granted(_admission, [f.job(_scripted)]), "its images call no API"],
		"a plain script": [f.given([_mounting, _script("exec memcached")]), "its images call no API"],
	}
	[found | some found in none.reasons] == [reason] with input as given
}

test_not_known[name] if {
	some name, given in {
		"an unknown image": f.given([f.job({})]),
		"an unknown sidecar": f.given([f.with_pod(f.job(_cache), {"initContainers": [{"image": "acme/wait"}]})]),
		"a role and no token": f.granted(_pods, [_no_token]),
		"a role and a command": f.granted(_pods, [f.job(_scripted)]),
		"an unseen role and a command": f.given([f.binding("Role", "other"), f.job(_scripted)]),
		"a role and a script": f.granted(_pods, [f.job(object.union(_cache, {"args": ["sh", "/secret/run"]}))]),
		"a call in a hook": f.given([f.job(object.union(_cache, {"lifecycle": {"preStop": {"exec": _labelling}}}))]),
		"a declared need": f.given([f.annotated(f.job(_cache), {"rbaclint/needs": "get pods"})]),
		"a call in the command": f.given([f.job(object.union(_cache, {"args": ["https://kubernetes.default.svc/api"]}))]),
		"a call in a script": f.given([_mounting, _script("curl https://$KUBERNETES_SERVICE_HOST/api")]),
	}
	none.reasons == {} with input as given
}
