version: 1
profiles:
  noobaa-operator:
    title: NooBaa operator
    source: "noobaa/noobaa-operator: pkg/operator, pkg/controller"
    method: read
    releases: [5.14.20, 5.21.0]
    images: [noobaa-operator]
    daemon: [noobaa-operator]
    # The image is also the command-line tool.
    unless: {word: [diagnostics, install, uninstall, status, system, version]}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $own}
    watches:
      - resources:
          [noobaas.noobaa.io, backingstores.noobaa.io, namespacestores.noobaa.io, noobaaaccounts.noobaa.io, pods, services,
           secrets, configmaps, persistentvolumeclaims, statefulsets.apps, deployments.apps]
      - {resources: [nodes, storageclasses.storage.k8s.io], level: likely}
    needs:
      - {verbs: [get], resources: [configmaps], name: noobaa-operator-lock, why: its lock}
      - {verbs: [create], resources: [configmaps], why: its lock}
