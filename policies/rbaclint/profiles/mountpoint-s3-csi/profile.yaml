version: 1
profiles:
  mountpoint-s3-csi-controller:
    title: Mountpoint for S3 CSI controller
    source: "awslabs/mountpoint-s3-csi-driver: cmd/aws-s3-csi-controller"
    method: read
    releases: &releases [2.0.0, 2.7.0]
    images: &images [aws-mountpoint-s3-csi-driver, aws-s3-csi-driver]
    since: 2.0.0
    when: {word: aws-s3-csi-controller}
    election:
      - {name: aws-s3-csi-controller, since: 2.7.0}
    watches:
      - resources: [pods, mountpoints3podattachments.s3.csi.aws.com]

  mountpoint-s3-csi-node:
    title: Mountpoint for S3 CSI node plugin
    source: "awslabs/mountpoint-s3-csi-driver: pkg/driver/driver.go, pkg/podmounter/mppod/watcher"
    method: read
    releases: *releases
    images: *images
    daemon: [aws-s3-csi-driver]
    since: 2.0.0
    when: {mounts: true}
    settings:
      mounts: {env: [MOUNTPOINT_NAMESPACE]}
    watches:
      - resources: [mountpoints3podattachments.s3.csi.aws.com]
      - {resources: [pods], scope: $mounts}
