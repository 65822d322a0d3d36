version: 1
profiles:
  minio-operator:
    title: MinIO Operator
    source: "minio/operator: pkg/controller"
    method: read
    releases: [5.0.0, 7.1.1]
    images: [minio/operator]
    daemon: [minio-operator]
    when: {word: controller}
    election:
      - name: minio-operator-lock
    # WATCHED_NAMESPACE filters what it handles, and not what it watches.
    watches:
      - resources: [tenants.minio.min.io, statefulsets.apps, deployments.apps, services, pods]
      - {resources: [policybindings.sts.min.io], since: 5.0.0}
      - {resources: [secrets], scope: $own, since: 6.0.0}
