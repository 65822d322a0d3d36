version: 1
profiles:
  stackrox-sensor:
    title: StackRox Sensor
    source: "stackrox/stackrox: sensor/kubernetes/listener"
    method: read
    releases: [4.5.0, 4.11.0]
    programs: [kubernetes-sensor]
    daemon: [kubernetes-sensor]
    watches:
      - level: likely
        resources:
          [namespaces, nodes, pods, services, secrets, serviceaccounts, replicationcontrollers, deployments.apps,
           daemonsets.apps, statefulsets.apps, replicasets.apps, jobs.batch, cronjobs.batch,
           networkpolicies.networking.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
