# Needs that Rego gives are no more than likely outside a profile's releases, like those of its table.
- name: vmagent of a later release
  image: victoriametrics/vmagent:v9.0.0
  args: --promscrape.config=/config/scrape.yml
  files:
    /config/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod}]}]"
  needs:
    - likely list,watch pods

- name: kube-webhook-certgen of a later release
  image: ingress-nginx/kube-webhook-certgen:v9.0.0
  args: create --namespace=apps --secret-name=tls
  needs:
    - likely get secrets named tls in apps
    - likely create secrets in apps

- name: prometheus-adapter of a later release
  image: prometheus-adapter:v9.0.0
  args: --config=/etc/adapter/config.yaml
  files: {/etc/adapter/config.yaml: "rules: []"}
  needs:
    - likely create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
    - likely get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: opentelemetry-collector of a later release, which names a Deployment from its ReplicaSet
  image: otel/opentelemetry-collector-k8s:9.0.0
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      processors: {k8sattributes: {}}
      service: {pipelines: {logs: {processors: [k8sattributes]}}}
  needs:
    - likely list,watch pods

- name: opentelemetry-collector of a later release, told to look Deployments up
  image: otel/opentelemetry-collector-k8s:9.0.0
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      processors: {k8sattributes: {extract: {deployment_name_from_replicaset: false}}}
      service: {pipelines: {logs: {processors: [k8sattributes]}}}
  needs:
    - likely list,watch pods,replicasets.apps
