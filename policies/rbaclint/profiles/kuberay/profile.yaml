version: 1
profiles:
  kuberay:
    title: KubeRay
    source: 'ray-project/kuberay: ray-operator/main.go'
    method: read
    releases: [1.0.0, 1.7.0]
    images: [kuberay/operator]
    daemon: [manager]
    since: 1.0.0
    hidden_by: [config]
    settings:
      config: {flags: [config]}
      elect: {flags: [enable-leader-election], switch: true, fallback: "true"}
      lock: {flags: [leader-election-namespace], fallback: $own}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
    election:
      - {scope: $lock, name: ray-operator-leader, when: {elect: true}}
    watches:
      - {resources: [rayclusters.ray.io, rayjobs.ray.io, rayservices.ray.io, pods, services]}

  kuberay-apiserver:
    title: KubeRay API server
    source: 'ray-project/kuberay: apiserver/pkg/manager'
    method: read
    releases: [1.0.0, 1.7.0]
    images: [kuberay/apiserver]
    daemon: [kuberay-apiserver]
    needs:
      - {verbs: [list, create], resources: [rayclusters.ray.io], scope: $anywhere, level: likely, why: serving its callers}
