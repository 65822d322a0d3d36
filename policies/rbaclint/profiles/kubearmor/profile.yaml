version: 1
profiles:
  kubearmor:
    title: KubeArmor
    source: "kubearmor/KubeArmor: KubeArmor/core/kubeArmor.go, KubeArmor/core/kubeUpdate.go"
    method: read
    releases: &releases [1.4.9, 1.7.4]
    images: [kubearmor/kubearmor, kubearmor/kubearmor-ubi]
    daemon: [kubearmor]
    when: {kubernetes: true}
    settings:
      kubernetes: {switch: true, flags: [k8s], fallback: "true"}
      policies: {switch: true, flags: [enableKubeArmorPolicy], fallback: "true"}
    watches:
      - resources: [nodes]
      - when: {policies: true}
        level: likely
        resources: [pods, namespaces, kubearmorpolicies.security.kubearmor.com, kubearmorclusterpolicies.security.kubearmor.com]

  kubearmor-controller:
    title: KubeArmor controller
    source: "kubearmor/KubeArmor: pkg/KubeArmorController"
    method: read
    releases: *releases
    images: [kubearmor-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 5c4b1500.kubearmor.com, when: {elect: true}, before: 1.5.0}
      - {name: 191ee55f.kubearmor.com, when: {elect: true}, since: 1.5.0}
    watches:
      - resources: [nodes, kubearmorpolicies.security.kubearmor.com, kubearmorhostpolicies.security.kubearmor.com]

  kubearmor-operator:
    title: KubeArmor operator
    source: "kubearmor/KubeArmor: pkg/KubeArmorOperator/internal/controller/cluster.go"
    method: read
    releases: *releases
    images: [kubearmor-operator]
    daemon: [operator]
    watches:
      - resources: [nodes]
      - {resources: [kubearmorconfigs.operator.kubearmor.com], scope: $own}

  kubearmor-relay:
    title: KubeArmor relay
    source: "kubearmor/kubearmor-relay-server: relay-server/server"
    method: read
    releases: [1.2.1, 1.4.10]
    images: [kubearmor-relay-server]
    needs:
      - {verbs: [list], resources: [pods], scope: $cluster, before: 1.3.0, why: finding KubeArmor's pods}
    watches:
      - {resources: [pods], since: 1.3.0, long_standing: true}
      - {resources: [services], since: 1.4.8, level: likely}
