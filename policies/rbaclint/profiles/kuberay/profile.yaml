version: 1
profiles:
  kuberay:
    title: KubeRay
    source: 'ray-project/kuberay: ray-operator/main.go, ray-operator/controllers/ray'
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
      scheduler: {flags: [batch-scheduler]}
      batch: {flags: [enable-batch-scheduler], switch: true}
      cron: {flags: [feature-gates], repeats: true, item: RayCronJob}
      policies: {flags: [feature-gates], repeats: true, item: RayClusterNetworkPolicy}
      mtls: {flags: [feature-gates], repeats: true, item: RayClusterMTLS}
      gangs: {flags: [feature-gates], repeats: true, item: KubernetesWAS}
    election:
      - {scope: $lock, name: ray-operator-leader, when: {elect: true}}
    watches:
      - {resources: [rayclusters.ray.io, rayjobs.ray.io, rayservices.ray.io, pods, services, jobs.batch]}
      - {resources: [ingresses.networking.k8s.io], before: 1.3.0}
      - {resources: [secrets], since: 1.5.1}
      - {resources: [persistentvolumeclaims], since: 1.7.0}
      - {resources: [podgroups.scheduling.volcano.sh], when: {batch: true, gangs: false}}
      - resources: [podgroups.scheduling.volcano.sh]
        since: 1.2.2
        when: {scheduler: volcano, batch: false, gangs: false}
      - {resources: [raycronjobs.ray.io], since: 1.6.0, when: {cron: true}}
      - {resources: [networkpolicies.networking.k8s.io], since: 1.7.0, when: {policies: true}}
      - resources: [certificates.cert-manager.io, issuers.cert-manager.io]
        since: 1.7.0
        when: {mtls: true}
        condition: where cert-manager is installed
      - resources: [workloads.scheduling.k8s.io, podgroups.scheduling.k8s.io]
        since: 1.7.0
        when: {gangs: true}
        level: likely

  kuberay-apiserver:
    title: KubeRay API server
    source: 'ray-project/kuberay: apiserver/pkg/manager'
    method: read
    releases: [1.0.0, 1.7.0]
    images: [kuberay/apiserver]
    daemon: [kuberay-apiserver]
    needs:
      - {verbs: [list, create], resources: [rayclusters.ray.io], scope: $anywhere, level: likely, why: serving its callers}
