# Each image has a name that no profile knows, and a version of its own.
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
