version: 1
profiles:
  haproxy-kubernetes-ingress:
    title: HAProxy Kubernetes Ingress Controller
    source: "haproxytech/kubernetes-ingress: pkg/k8s"
    method: read
    releases: [3.0.0, 3.2.11]
    images: [haproxytech/kubernetes-ingress]
    daemon: [start.sh, haproxy-ingress-controller]
    unless: {task: true}
    settings:
      task: {switch: true, flags: [job-check-crd, external]}
      scope: {flags: [namespace-whitelist], repeats: true, fallback: $cluster, narrow: "pass --namespace-whitelist=%s"}
      maps: {flags: [configmap, configmap-tcp-services, configmap-errorfiles, configmap-patternfiles], repeats: true}
      pod: {env: [POD_NAME]}
      home: {env: [POD_NAMESPACE], fallback: $cluster}
    watches:
      - resources: [namespaces, services, secrets, ingresses.networking.k8s.io]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
      - {resources: [ingressclasses.networking.k8s.io], level: likely}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], since: 1.10.10, level: likely}
      - {resources: [configmaps], since: 3.0.0, before: 3.0.9}
      - {resources: [configmaps], object: $maps, since: 3.0.9}
      - {resources: [pods], scope: $home, since: 3.0.0, when: {pod: true}, level: likely, why: counting its replicas}

  haproxy-kubernetes-ingress-crds:
    title: HAProxy Kubernetes Ingress Controller's CRD job
    source: "haproxytech/kubernetes-ingress: pkg/job"
    method: read
    releases: [3.0.0, 3.2.0]
    images: [haproxytech/kubernetes-ingress]
    when: {task: true}
    settings:
      task: {switch: true, flags: [job-check-crd]}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, why: checking its CRDs}
      - {verbs: [create], resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely, why: installing its CRDs}
