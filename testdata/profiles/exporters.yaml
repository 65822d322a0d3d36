- name: x509-certificate-exporter
  image: enix/x509-certificate-exporter:3.18.1
  args: --watch-kube-secrets
  needs:
    - required list namespaces,secrets

- name: x509-certificate-exporter in one namespace
  image: enix/x509-certificate-exporter:3.18.1
  args: --watch-kube-secrets --include-namespace=apps
  needs:
    - required list secrets in apps

- name: x509-certificate-exporter-configured
  image: enix/x509-certificate-exporter:4.2.0
  args: --config=/etc/exporter.yaml
  files:
    /etc/exporter.yaml: |
      sources:
        - kind: kubernetes
          secrets: {}
  needs:
    - required list,watch secrets

- name: cert-exporter
  image: joeelliott/cert-exporter:v2.18.0
  args: --secrets-include-glob=*.crt --secrets-namespace=apps
  needs:
    - required list secrets in apps

- name: ephemeral-storage-metrics
  image: k8s-ephemeral-storage-metrics:1.19.2
  env: {DEPLOY_TYPE: Deployment}
  needs:
    - required list,watch nodes
    - required get nodes/proxy

- name: image-availability-exporter
  image: k8s-image-availability-exporter:v0.15.0
  needs:
    - required list,watch namespaces,serviceaccounts,daemonsets.apps,deployments.apps,statefulsets.apps,cronjobs.batch

- name: helm-exporter
  image: sstarcher/helm-exporter:1.3.0
  needs:
    - required list,watch namespaces
    - likely list secrets

- name: kube-eagle
  image: kube-eagle:1.1.4
  needs:
    - required list nodes,pods,nodes.metrics.k8s.io,pods.metrics.k8s.io

- name: kubenurse
  image: postfinance/kubenurse:v1.15.3
  env: {KUBENURSE_NAMESPACE: apps}
  needs:
    - required list,watch nodes
    - required list,watch pods in apps

- name: kuberhealthy
  image: kuberhealthy/kuberhealthy:v3.0.13
  needs:
    - required list,watch healthchecks.kuberhealthy.github.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kuberhealthy-controller in apps
    - likely create pods in apps

- name: kuberhealthy-legacy
  image: kuberhealthy/kuberhealthy:v2.7.1
  needs:
    - required list,watch khjobs.comcast.github.io,khstates.comcast.github.io
    - required list,watch pods in apps
    - likely create pods in apps

- name: kube-summary-exporter
  image: kube-summary-exporter:v0.4.0
  needs:
    - likely get nodes/proxy
