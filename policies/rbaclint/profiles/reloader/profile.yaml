version: 1
profiles:
  reloader:
    title: Reloader
    source: "stakater/Reloader: internal/pkg/cmd, internal/pkg/controller"
    method: read
    releases: [1.0.0, 1.4.21]
    images: [stakater/reloader]
    daemon: [manager]
    settings:
      scope:
        flags: [namespaces]
        env: [KUBERNETES_NAMESPACE]
        repeats: true
        fallback: $cluster
        narrow: "set KUBERNETES_NAMESPACE to %s"
      ignored: {flags: [resources-to-ignore], repeats: true}
      selector: {flags: [namespace-selector]}
      elect: {switch: true, flags: [enable-ha]}
    election:
      - {name: stakater-reloader-lock, when: {elect: true}, since: 1.4.0}
      - {when: {elect: true}, before: 1.4.0}
    watches:
      - {resources: [secrets], unless: {ignored: [secrets, Secrets]}}
      - {resources: [configmaps], unless: {ignored: [configMaps, configmaps, ConfigMaps]}}
      - {resources: [namespaces], when: {selector: true, scope: $cluster}, level: likely}
    needs:
      - {verbs: [list], resources: [deployments.apps, daemonsets.apps, statefulsets.apps], scope: $scope, level: likely,
         why: finding what to restart}
