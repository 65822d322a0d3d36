version: 1
profiles:
  seaweedfs-operator:
    title: SeaweedFS operator
    source: "seaweedfs/seaweedfs-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.0.0, 1.0.36]
    images: [seaweedfs-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 674006ec.seaweedfs.com, when: {elect: true}}
    watches:
      - resources: [seaweeds.seaweed.seaweedfs.com]
      - {resources: [buckets.seaweed.seaweedfs.com], since: 1.0.15}
      - resources:
          [s3identities.seaweed.seaweedfs.com, s3credentials.seaweed.seaweedfs.com, s3policies.seaweed.seaweedfs.com,
           s3policybindings.seaweed.seaweedfs.com]
        since: 1.0.21
      - resources:
          [bucketlifecyclepolicies.seaweed.seaweedfs.com, seaweedbackups.seaweed.seaweedfs.com,
           seaweedrestores.seaweed.seaweedfs.com, adminscripts.seaweed.seaweedfs.com]
        since: 1.0.27
