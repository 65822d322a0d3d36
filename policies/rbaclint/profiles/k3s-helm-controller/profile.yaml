version: 1
profiles:
  k3s-helm-controller:
    title: Helm controller of K3s
    source: "k3s-io/helm-controller: pkg/app, pkg/controllers"
    method: read
    releases: [0.16.26, 0.17.7]
    images: [rancher/helm-controller]
    daemon: [helm-controller]
    settings:
      scope: {flags: [namespace], env: [NAMESPACE], fallback: $cluster, narrow: "pass --namespace=%s"}
      home: {flags: [namespace], env: [NAMESPACE], fallback: kube-system}
    election:
      - scope: $home
    watches:
      - resources: [helmcharts.helm.cattle.io, helmchartconfigs.helm.cattle.io, jobs.batch]
      - {resources: [secrets], since: 0.16.7}
