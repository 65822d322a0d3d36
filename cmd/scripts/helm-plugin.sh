#!/bin/sh
# Helm takes -n and --kube-context out of a plugin's arguments, and passes them in the environment.
set -eu
rbaclint=$HELM_PLUGIN_DIR/bin/rbaclint
command=check
case ${1:-} in
bundle | completion | help | init | record | rules | version) exec "$rbaclint" "$@" ;;
can-i | check | diff | fix | needs | test | why) command=$1 && shift ;;
esac
for argument in "$@"; do
	if [ "$argument" = --cluster ] && [ -n "${HELM_KUBECONTEXT:-}" ]; then
		set -- "--kube-context=$HELM_KUBECONTEXT" "$@"
	fi
done
exec "$rbaclint" "$command" "--namespace=${HELM_NAMESPACE:-default}" "$@"
