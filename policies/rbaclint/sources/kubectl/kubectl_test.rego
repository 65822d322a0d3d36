package rbaclint.sources.kubectl_test

import data.rbaclint.diagnose.describe
import data.rbaclint.sources.kubectl
import data.rbaclint.util.fixtures_test as fixtures

_running(line) := fixtures.job({"command": split(line, " ")})

_summary(needs) := {concat(" ", [word | some word in words; word != ""]) |
	some need in needs
	words := [
		need.request.verb,
		describe.target(need.request),
		_shown_name(need.request),
		object.get({"shop": "", "": "cluster-wide"}, need.request.namespace, concat("", ["in ", need.request.namespace])),
		trim_prefix(need.level, "required"),
	]
}

_expected := {
	"kubectl get po,svc -A": {"list pods cluster-wide", "list services cluster-wide"},
	"kubectl -nbilling -o yaml get Deployment.v1.apps web": {"get deployments.apps web in billing"},
	"kubectl get -w cm/a secret/b": {"get configmaps a", "watch configmaps a", "get secrets b", "watch secrets b"},
	"kubectl get pod $(POD) --watch=false": {"get pods *"},
	"kubectl get nodes -n $(UNKNOWN)": {"list nodes cluster-wide"},
	"kubectl label ns web a=b c- --overwrite": {"get namespaces web in web", "patch namespaces web in web"},
	"kubectl delete job --all": {"list jobs.batch", "delete jobs.batch *"},
	"kubectl delete job web --dry-run=client": set(),
	"kubectl delete --cascade job web --dry-run=server": {"delete jobs.batch web"},
	"kubectl wait job/web --timeout 5m": {"get jobs.batch web", "list jobs.batch web", "watch jobs.batch web optional"},
	"kubectl logs -f web -c app": {"get pods web", "get pods/log web"},
	"kubectl exec -it web -- kubectl -n other get pods": {"get pods web", "create pods/exec web"},
	"kubectl create rolebinding web --user jo --role web": {"create rolebindings.rbac.authorization.k8s.io"},
	"kubectl create token web": {"create serviceaccounts/token web"},
	"kubectl set image --local -f web.yaml a=b": set(),
	"kubectl version": set(),
}

test_commands[line] if {
	some line, expected in _expected
	given := fixtures.given([_running(line)])
	needs := kubectl.needs with input as given
	_summary(needs) == expected
	kubectl.unchecked == set() with input as given
}

test_nothing_is_guessed[line] if {
	some line in [
		"kubectl get gizmos", "kubectl get $(KIND) web", "kubectl delete $(TARGET)", "kubectl get pods -n $(UNKNOWN)",
		"kubectl apply -f crds/", "kubectl apply -k overlay", "kubectl get pods --as jo", "kubectl -s other get pods",
		"kubectl get --raw $(URL)", "kubectl delete pod web --dry-run=$(MODE)", "kubectl top pods", "kubectl exec",
		"kubectl logs web -n $(UNKNOWN)", "kubectl create", "kubectl rollout",
	]
	given := fixtures.given([_running(line)])
	kubectl.needs == set() with input as given
	count(kubectl.unchecked) == 1 with input as given
}

test_entrypoint_and_pod_namespace if {
	needs := kubectl.needs with input as fixtures.given([fixtures.job({
		"image": "registry.example.com/gatekeeper-crds:v3.19.0",
		"args": ["get", "pods"],
		"env": [{"name": "POD_NAMESPACE", "value": "billing"}],
	})])
	_summary(needs) == {"list pods in billing"}
}

test_arguments_of_another_program_are_not_read if {
	kubectl.needs == set() with input as fixtures.given([fixtures.job({"args": ["get", "pods"]})])
}

test_get_may_do_for_exec if {
	rules := [fixtures.rule("", "pods,pods/exec", "get")]
	needs := kubectl.needs with input as fixtures.granted(rules, [_running("kubectl exec web -- ls")])
	"create pods/exec web likely" in _summary(needs)
}

test_delete_waits_only_if_it_may_get if {
	job := _running("kubectl delete pod web")
	blind := kubectl.needs with input as fixtures.granted([fixtures.rule("", "pods", "delete")], [job])
	seeing := kubectl.needs with input as fixtures.granted([fixtures.rule("", "pods", "get,delete")], [job])
	_summary(seeing) - _summary(blind) == {"list pods web optional"}
}

test_a_bare_name_may_be_another_crd if {
	rules := [fixtures.rule("example.com", "servicemonitors", "list")]
	needs := kubectl.needs with input as fixtures.granted(rules, [_running("kubectl get servicemonitors")])
	_summary(needs) == {"list servicemonitors.monitoring.coreos.com likely"}
}

test_roles_hint_at_a_target[line] if {
	some line, expected in {
		"kubectl apply -f /opt/crds/": {concat("", [verb, " ", _crds, " * cluster-wide likely"]) | some verb in _updating},
		"kubectl create -f till-crd.yaml": {concat("", ["create ", _crds, " cluster-wide likely"])},
		"kubectl apply -f crds/till_cr.yaml": set(),
		"kubectl apply -f /opt/manifests": set(),
		"kubectl delete tills --all": {"list tills.example.com likely", "delete tills.example.com * likely"},
		"kubectl get tills.example.com web": {"get tills.example.com web likely"},
		"kubectl get tills.example.org": set(),
		"kubectl get till": set(),
		"kubectl get tills -n $(UNKNOWN)": set(),
		"kubectl get gizmos": set(),
	}
	given := fixtures.granted(_hinting, [_running(line)])
	needs := kubectl.needs with input as given
	_summary(needs) == expected
	count(kubectl.unchecked) == 1 with input as given
}

_crds := "customresourcedefinitions.apiextensions.k8s.io"

_updating := ["get", "patch"]

_hinting := [
	fixtures.rule("apiextensions.k8s.io", "customresourcedefinitions", "create"),
	fixtures.rule("example.com", "tills,gizmos", "delete"),
	fixtures.rule("example.net", "gizmos", "delete"),
]

_script := fixtures.job({"command": ["sh", "-c", "kubectl get pods"]})

_with_commands(given, commands) := object.union(given, {"facts": {"commands": [object.union(place, command) |
	place := {"id": count(given.objects) - 1, "container": ["spec", "template", "spec", "containers", 0], "path": []}
	some command in commands
]}})

_apply := {"args": ["apply", "-f", "-"], "level": "required", "inputs": {"-": {"text": concat("\n", [
	"# A comment alone is no object.",
	"---",
	"{apiVersion: v1, kind: Secret, metadata: {name: ${NAME}, namespace: ${RBACLINT_OWN_NAMESPACE}}}",
])}}}

test_apply_is_proven_only_without_both_writes if {
	neither := kubectl.needs with input as _with_commands(fixtures.given([_script]), [_apply])
	_summary(neither) == {"get secrets *", "create secrets", "patch secrets *"}

	creator := fixtures.granted([fixtures.rule("", "secrets", "create")], [_script])
	one := kubectl.needs with input as _with_commands(creator, [_apply])
	"patch secrets * likely" in _summary(one)
}

test_a_changed_context_is_not_predicted if {
	commands := [{"args": ["config", "use-context", "other"], "level": "required"}, _apply]
	kubectl.needs == set() with input as _with_commands(fixtures.given([_script]), commands)
}

test_a_script_is_a_note_where_nothing_reads_it if {
	count(kubectl.unchecked) == 1 with input as fixtures.given([_script])
	kubectl.unchecked == set() with input as _with_commands(fixtures.given([_script]), [])
}

test_wrong_types_raise_no_conflict if {
	job := fixtures.job({"image": "kubectl", "command": {"a": "kubectl"}, "args": [1, null, {}], "volumeMounts": 3})
	kubectl.needs == set() with input as fixtures.given([job])
}

_shown_name(request) := "*" if request.any_name

else := request.name
