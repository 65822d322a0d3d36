version: 1
profiles:
  system-upgrade-controller:
    title: System Upgrade Controller
    source: "rancher/system-upgrade-controller: main.go, pkg/upgrade"
    method: read
    releases: [0.13.0, 0.20.1]
    images: [system-upgrade-controller]
    daemon: [system-upgrade-controller]
    hidden_by: [remote]
    settings:
      remote: {flags: [master], env: [SYSTEM_UPGRADE_CONTROLLER_MASTER_URL, SYSTEM_UPGRADE_CONTROLLER_KUBE_CONFIG]}
      scope: {flags: [namespace], env: [SYSTEM_UPGRADE_CONTROLLER_NAMESPACE], fallback: $own}
      elect: {switch: true, flags: [leader-elect], env: [SYSTEM_UPGRADE_CONTROLLER_LEADER_ELECT]}
      lock: {flags: [name], env: [SYSTEM_UPGRADE_CONTROLLER_NAME]}
    election:
      - {name: $lock, scope: $scope, since: 0.15.0, when: {elect: true}}
    watches:
      - resources: [plans.upgrade.cattle.io, jobs.batch, secrets, nodes]
    needs:
      - {verbs: [get], resources: [namespaces], name: kube-system, why: identifying the cluster}
