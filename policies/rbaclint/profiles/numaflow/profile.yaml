version: 1
profiles:
  numaflow:
    title: Numaflow controller
    source: "numaproj/numaflow: cmd/commands/controller.go, pkg/reconciler/cmd"
    method: read
    releases: [1.3.4, 1.8.3]
    images: [numaproj/numaflow]
    when: {word: controller}
    settings:
      namespaced: {switch: true, flags: [namespaced], env: [NUMAFLOW_CONTROLLER_NAMESPACED]}
      scope:
        flags: [managed-namespace]
        env: [NUMAFLOW_CONTROLLER_MANAGED_NAMESPACE, NAMESPACE]
        fallback: numaflow-system
        cluster_unless: {namespaced: true}
        narrow: "pass --namespaced and --managed-namespace=%s"
    watches:
      - resources:
          [pipelines.numaflow.numaproj.io, vertices.numaflow.numaproj.io, interstepbufferservices.numaflow.numaproj.io,
           configmaps, services, pods, statefulsets.apps, deployments.apps]
