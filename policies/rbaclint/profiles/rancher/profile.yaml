version: 1
profiles:
  rancher:
    title: Rancher
    source: "rancher/rancher: pkg/rancher/rancher.go, pkg/wrangler/context.go"
    method: read
    releases: [2.9.12, 2.15.0]
    images: [rancher/rancher]
    daemon: [entrypoint.sh, rancher]
    unless: {mode: embedded}
    settings:
      mode: {flags: [k8s-mode]}
    election:
      - {name: cattle-controllers, scope: kube-system, level: likely}
    watches:
      - resources: [secrets, serviceaccounts, preferences.management.cattle.io]
    needs:
      - {verbs: [create], resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely, why: installing its CRDs}

  rancher-webhook:
    title: Rancher webhook
    source: "rancher/webhook: pkg/clients"
    method: read
    releases: [0.6.3, 0.12.0]
    images: [rancher-webhook]
    daemon: [webhook]
    watches:
      - resources:
          [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]

  rancher-backup:
    title: Rancher backup operator
    source: "rancher/backup-restore-operator: pkg/operator, pkg/controllers"
    method: read
    releases: [6.0.0, 11.0.1]
    images: [rancher/backup-restore-operator]
    daemon: [backup-restore-operator]
    watches:
      - resources: [backups.resources.cattle.io, restores.resources.cattle.io]

  rancher-agent:
    title: Rancher's cluster agent
    source: "rancher/rancher: cmd/agent, pkg/agent/cluster"
    method: read
    releases: [2.9.3, 2.14.4]
    images: [rancher/rancher-agent]
    when: {downstream: true}
    settings:
      downstream: {env: [CATTLE_CLUSTER], switch: true}
    needs:
      - {verbs: [get], resources: [serviceaccounts], scope: cattle-system, name: cattle, level: likely,
         why: handing its token to Rancher}
      - {verbs: [get], resources: [secrets], scope: cattle-system, name: $any, level: likely, why: handing its token to Rancher}
