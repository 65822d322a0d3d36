version: 1
profiles:
  # A tag begins with the version of DCGM, and so do the releases here.
  dcgm-exporter:
    title: NVIDIA DCGM exporter
    source: "NVIDIA/dcgm-exporter: pkg/cmd/app.go, internal/pkg/counters, internal/pkg/transformation"
    method: read
    releases: [3.3.9, 4.4.2, 4.5.3]
    images: [dcgm-exporter]
    daemon: [dcgm-exporter]
    settings:
      maps: {switch: true, flags: [kubernetes, k], env: [DCGM_EXPORTER_KUBERNETES]}
      labels: {switch: true, flags: [kubernetes-enable-pod-labels], env: [DCGM_EXPORTER_KUBERNETES_ENABLE_POD_LABELS]}
      uid: {switch: true, flags: [kubernetes-enable-pod-uid], env: [DCGM_EXPORTER_KUBERNETES_ENABLE_POD_UID]}
      dra: {switch: true, flags: [kubernetes-enable-dra], env: [KUBERNETES_ENABLE_DRA]}
      counters: {flags: [configmap-data, m], env: [DCGM_EXPORTER_CONFIGMAP_DATA], fallback: none}
    needs:
      # The setting is NAMESPACE:NAME, which a profile cannot take apart.
      - {verbs: [get], resources: [configmaps], scope: $anywhere, name: $any, unless: {counters: none}, why: its list of counters}
      - {verbs: [get], resources: [pods], scope: $cluster, since: 4.2.3, before: 4.5.3, when: {maps: true, labels: true},
         level: likely, why: the labels of pods}
      - {verbs: [get], resources: [pods], scope: $cluster, since: 4.4.2, before: 4.5.3, when: {maps: true, uid: true},
         level: likely, why: the UIDs of pods}
    watches:
      - {resources: [pods], since: 4.5.3, when: {maps: true, labels: true}, level: likely}
      - {resources: [pods], since: 4.5.3, when: {maps: true, uid: true}, level: likely}
      - {resources: [resourceslices.resource.k8s.io], since: 4.3.1, when: {maps: true, dra: true}, level: likely}
