# Components under the names that other people give their builds.
- name: opentelemetry-collector under another name
  image: acme/telemetry:0.100.0
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      processors:
        k8sattributes: {}
      service:
        pipelines:
          traces:
            processors: [k8sattributes]
  needs:
    - likely list,watch pods

- name: prometheus under another name
  image: acme/scraper:3.1.0
  args: --config.file=/conf/scrape.yaml
  files:
    /conf/scrape.yaml: |
      scrape_configs:
        - job_name: pods
          kubernetes_sd_configs: [{role: pod, namespaces: {own_namespace: true}}]
  needs:
    - likely list,watch pods in apps

- name: coredns under another name
  image: acme/resolver:1.7.0
  args: -conf /conf/Corefile
  files:
    /conf/Corefile: |
      .:53 {
        kubernetes cluster.local
      }
  needs:
    - likely list,watch services,namespaces,endpointslices.discovery.k8s.io

- name: coredns as OpenShift builds it
  image: openshift4/ose-coredns-rhel9:v1.7.0
  args: -conf /conf/Corefile
  files:
    /conf/Corefile: "kubernetes"
  needs:
    - likely list,watch services,namespaces,endpointslices.discovery.k8s.io

- name: cluster-proportional-autoscaler under Rancher's misleading name
  image: rancher/hardened-cluster-autoscaler:v1.10.3-build20260819
  args: --configmap=dns
  needs:
    - required list,watch nodes
    - required get configmaps named dns in apps

- name: metrics-server as Rancher builds it
  image: rancher/hardened-k8s-metrics-server:v0.9.0-build20260819
  needs:
    - required list,watch nodes,pods
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
    - required get nodes/metrics
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: opencost as Kubecost's store
  image: kubecost/cost-model:3.2.1
  args: cluster-storage
  needs: []
