version: 1
profiles:
  toolhive-operator:
    title: ToolHive operator
    source: "stacklok/toolhive: cmd/thv-operator"
    method: read
    releases: [0.6.0, 0.20.0, 0.44.0]
    images: [toolhive/operator]
    since: 0.6.0
    settings:
      scope: {env: [WATCH_NAMESPACE], repeats: true, fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
      elect: {switch: true, flags: [leader-elect]}
      servers: {switch: true, env: [ENABLE_SERVER], fallback: "true"}
    election:
      - {name: toolhive-operator-leader-election, when: {elect: true}}
    watches:
      # Variables could turn off each group of controllers until 0.28.0.
      - resources: &servers
          [mcpservers.toolhive.stacklok.dev, mcptoolconfigs.toolhive.stacklok.dev, mcpremoteproxies.toolhive.stacklok.dev,
           mcpexternalauthconfigs.toolhive.stacklok.dev, deployments.apps, services]
        before: 0.28.0
        when: {servers: true}
      - {resources: *servers, since: 0.28.0}
      - resources:
          [mcpgroups.toolhive.stacklok.dev, mcpregistries.toolhive.stacklok.dev, virtualmcpservers.toolhive.stacklok.dev,
           embeddingservers.toolhive.stacklok.dev, mcpoidcconfigs.toolhive.stacklok.dev,
           mcptelemetryconfigs.toolhive.stacklok.dev, mcpserverentries.toolhive.stacklok.dev,
           mcpwebhookconfigs.toolhive.stacklok.dev, statefulsets.apps, persistentvolumeclaims, configmaps, serviceaccounts,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
        since: 0.28.0
      - {resources: [mcpauthzconfigs.toolhive.stacklok.dev], since: 0.30.0}
