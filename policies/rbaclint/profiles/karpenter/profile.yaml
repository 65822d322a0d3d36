version: 1
profiles:
  karpenter:
    title: Karpenter
    source: "kubernetes-sigs/karpenter: pkg/operator, pkg/controllers; aws/karpenter-provider-aws: pkg/controllers"
    method: read
    releases: [1.0.0, 1.14.1]
    images: [karpenter/controller]
    daemon: [controller]
    since: 0.33.0
    settings:
      alone: {switch: true, flags: [disable-leader-election], env: [DISABLE_LEADER_ELECTION]}
      lock: {flags: [leader-election-name], env: [LEADER_ELECTION_NAME], fallback: karpenter-leader-election}
      home: {flags: [leader-election-namespace], env: [LEADER_ELECTION_NAMESPACE], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {alone: false}}
    watches:
      - resources: [pods, nodes, daemonsets.apps, nodepools.karpenter.sh, nodeclaims.karpenter.sh]
      - {resources: [volumeattachments.storage.k8s.io], since: 1.0.0}
      - level: likely
        resources:
          [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io, csinodes.storage.k8s.io,
           poddisruptionbudgets.policy]
    needs:
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, level: likely, why: draining nodes}
