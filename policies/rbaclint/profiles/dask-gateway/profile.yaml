version: 1
profiles:
  dask-gateway-controller:
    title: Dask Gateway controller
    source: "dask/dask-gateway: dask_gateway_server/backends/kubernetes/controller.py"
    method: read
    releases: [2024.1.0, 2026.3.0]
    images: [dask-gateway-server]
    when: {word: kube-controller}
    watches:
      - resources: [daskclusters.gateway.dask.org, pods, endpoints]
    needs:
      - verbs: [create]
        resources: [pods, secrets, services]
        scope: $anywhere
        level: likely
        why: starting a cluster
      - verbs: [patch]
        resources: [daskclusters.gateway.dask.org/status]
        scope: $anywhere
        level: likely
        why: reporting a cluster's state

  # Its configuration is Python, and may choose another backend.
  dask-gateway-api:
    title: Dask Gateway
    source: "dask/dask-gateway: dask_gateway_server/backends/kubernetes/backend.py"
    method: read
    releases: [2024.1.0, 2026.3.0]
    images: [dask-gateway-server]
    daemon: [dask-gateway-server]
    unless: {word: kube-controller}
    watches:
      - {resources: [daskclusters.gateway.dask.org], level: likely}
    needs:
      - verbs: [create, patch]
        resources: [daskclusters.gateway.dask.org]
        scope: $anywhere
        level: likely
        why: starting and scaling clusters
