version: 1
profiles:
  rancher:
    title: Rancher
    source: "rancher/rancher: pkg/rancher/rancher.go, pkg/wrangler/context.go"
    method: read
    releases: [2.15.0]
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
