version: 1
profiles:
  # A client may name a namespace for its kernel, and then none is made.
  enterprise-gateway:
    title: Jupyter Enterprise Gateway
    source: "jupyter-server/enterprise_gateway: services/processproxies/k8s.py, etc/kernel-launchers/kubernetes"
    method: read
    releases: [2.6.0, 3.3.0]
    images: [elyra/enterprise-gateway]
    settings:
      shared: {env: [EG_SHARED_NAMESPACE], switch: true}
    needs:
      - {verbs: [create, list, delete], resources: [pods], scope: $anywhere, level: likely, why: running kernels}
      - verbs: [create, delete]
        resources: [namespaces]
        scope: $cluster
        when: {shared: false}
        condition: a client names no namespace for its kernel
        why: that kernel's namespace

  kernel-image-puller:
    title: Jupyter kernel image puller
    source: "jupyter-server/enterprise_gateway 880ab92: etc/docker/kernel-image-puller"
    method: read
    images: [elyra/kernel-image-puller]
    unless: {fetcher: [ConfigMapImagesFetcher, CombinedImagesFetcher]}
    settings:
      fetcher: {env: [KIP_IMAGE_FETCHER]}
    no_requests: true
