version: 1
profiles:
  avi-kubernetes-operator:
    title: Avi Kubernetes Operator
    source: "vmware/load-balancer-and-ingress-services-for-kubernetes, at commits whose version.yaml names these releases:
      internal/k8s, internal/lib, pkg/utils"
    method: read
    releases: [1.12.1, 2.2.1]
    images: [ako/ako]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    watches:
      - {resources: [services, namespaces], level: likely}
      - {resources: [configmaps], scope: $home, level: likely}
      - {resources: [nodes], level: likely}
    needs:
      - {verbs: [get], resources: [configmaps], name: avi-k8s-config, scope: $home, level: likely, why: its configuration}
