# Needs that came or went with a release, and tags beyond the releases that were read.
- name: kube-proxy before it watched its node
  image: kube-proxy:v1.22.0
  command: kube-proxy
  needs:
    - required list,watch services
    - likely list,watch endpointslices.discovery.k8s.io

- name: kube-proxy after the releases that were read
  image: kube-proxy:v1.35.0
  command: kube-proxy
  needs:
    - likely list,watch services,nodes,endpointslices.discovery.k8s.io

- name: cilium-agent with a kubeconfig from the node
  image: cilium/cilium:v1.19.0
  command: cilium-agent
  files:
    /etc/kubernetes/kubelet.conf: ""
  unchecked: true

- name: cilium-agent without Kubernetes
  image: cilium/cilium:v1.19.0
  command: cilium-agent
  args: --enable-k8s=false
  needs: []

- name: cilium-operator before the releases that were read
  image: cilium/operator-generic:v1.12.0
  command: cilium-operator-generic
  args: --k8s-namespace=cilium
  needs:
    - likely create leases.coordination.k8s.io in cilium
    - likely get,update leases.coordination.k8s.io named cilium-operator-resource-lock in cilium
    - likely list,watch nodes,pods,ciliumnodes.cilium.io
    - likely list,watch ciliumidentities.cilium.io
    - likely get customresourcedefinitions.apiextensions.k8s.io

- name: datadog-operator with its lock and its controller turned off by variables
  image: datadoghq/operator:1.29.0
  env: {DD_LEADER_ELECTION_ENABLED: "false", DD_AGENT_CONTROLLER_ENABLED: "false"}
  needs: []

- name: datadog-cluster-agent with a lock and no metadata
  image: datadoghq/cluster-agent:7.51.1
  env: {DD_LEADER_ELECTION: "true", DD_LEADER_LEASE_NAME: leader, DD_KUBERNETES_COLLECT_METADATA_TAGS: "false"}
  needs:
    - likely create configmaps in apps
    - likely get,update configmaps named leader in apps

- name: dcgm-exporter with its counters in a ConfigMap
  image: dcgm-exporter:3.3.9-3.6.1-ubuntu22.04
  args: -m apps:counters
  needs:
    - required get configmaps in apps

- name: dcgm-exporter before it watched pods
  image: dcgm-exporter:4.4.2-4.7.0-distroless
  env: {DCGM_EXPORTER_KUBERNETES: "true", DCGM_EXPORTER_KUBERNETES_ENABLE_POD_LABELS: "true"}
  needs:
    - likely get pods

- name: kubearmor-relay before it watched pods
  image: kubearmor-relay-server:v1.2.1
  needs:
    - required list pods

- name: oom-event-generator before it watched events
  image: kubernetes-oom-event-generator:v1.0.0
  needs:
    - required list,watch pods
    - likely create events

- name: linkerd-identity in a stable release, which is numbered apart
  image: linkerd/controller:stable-2.14.10
  args: identity
  needs:
    - likely create tokenreviews.authentication.k8s.io

- name: cilium-certgen that does not name its CA
  image: cilium/certgen:v0.1.9
  args: --cilium-namespace=apps --ca-generate --ca-reuse-secret
  needs:
    - required create secrets in apps
    - likely get secrets in apps
