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
      overlays: {flags: [feature-gates], env: [FEATURE_GATES], item: NodeOverlay}
      buffers: {flags: [feature-gates], env: [FEATURE_GATES], item: CapacityBuffer}
      no_devices: {switch: true, flags: [ignore-dra-requests], env: [IGNORE_DRA_REQUESTS], fallback: "true"}
    election:
      - {name: $lock, scope: $home, when: {alone: false}}
    watches:
      - resources: [pods, nodes, daemonsets.apps, nodepools.karpenter.sh, nodeclaims.karpenter.sh]
      - {resources: [volumeattachments.storage.k8s.io], since: 1.0.0}
      # Azure's build has the same image name.
      - {resources: [ec2nodeclasses.karpenter.k8s.aws], also: [aksnodeclasses.karpenter.azure.com], level: likely}
      - {resources: [nodeoverlays.karpenter.sh], since: 1.7.0, when: {overlays: true}}
      - {resources: [resourceclaims.resource.k8s.io], since: 1.13.0, when: {no_devices: false}}
      - {resources: [capacitybuffers.autoscaling.x-k8s.io, podtemplates], since: 1.14.0, when: {buffers: true}}
      - level: likely
        resources:
          [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io, csinodes.storage.k8s.io,
           poddisruptionbudgets.policy]
    needs:
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, level: likely, why: draining nodes}
