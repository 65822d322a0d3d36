name: rbaclint
version: 0.1.0
usage: find the Kubernetes Forbidden error in a chart before it is installed
description: |-
  Render a chart, and report each request that its workloads will be denied, with the cause and the fix.

    helm rbaclint CHART [-n NAMESPACE] [-f VALUES] [--set KEY=VALUE]
# Helm before 3.18 refuses to load a plugin that has args under platformCommand.
command: sh $HELM_PLUGIN_DIR/cmd/scripts/helm-plugin.sh
hooks:
  install: sh "$HELM_PLUGIN_DIR/cmd/scripts/build.sh" "$HELM_PLUGIN_DIR/bin"
  update: sh "$HELM_PLUGIN_DIR/cmd/scripts/build.sh" "$HELM_PLUGIN_DIR/bin"
