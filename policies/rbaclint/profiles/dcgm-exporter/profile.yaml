version: 1
profiles:
  dcgm-exporter:
    title: NVIDIA DCGM exporter
    source: "NVIDIA/dcgm-exporter 4.5.3-4.8.2: pkg/cmd/app.go, internal/pkg/transformation"
    method: read
    images: [dcgm-exporter]
    daemon: [dcgm-exporter]
    when: {maps: true}
    settings:
      maps: {switch: true, flags: [kubernetes, k], env: [DCGM_EXPORTER_KUBERNETES]}
      labels: {switch: true, flags: [kubernetes-enable-pod-labels], env: [DCGM_EXPORTER_KUBERNETES_ENABLE_POD_LABELS]}
      uid: {switch: true, flags: [kubernetes-enable-pod-uid], env: [DCGM_EXPORTER_KUBERNETES_ENABLE_POD_UID]}
      dra: {switch: true, flags: [kubernetes-enable-dra], env: [KUBERNETES_ENABLE_DRA]}
    watches:
      - {resources: [pods], since: 4.5.3, when: {labels: true}, level: likely}
      - {resources: [pods], since: 4.5.3, when: {uid: true}, level: likely}
      - {resources: [resourceslices.resource.k8s.io], when: {dra: true}, level: likely}
