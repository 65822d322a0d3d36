# Each is a profiletest.Case, with the program to run and the CRDs that it expects. The image has the release that the
# profile was compared with. {{address}} and {{port}} are a free place on loopback, and {{sink}} is the test's own URL.
# Nothing here may reach beyond loopback: update checks are off, and every scrape target is dropped.

- name: traefik
  program: traefik
  image: traefik:v3.7.1
  args: >-
    --global.checknewversion=false --global.sendanonymoususage=false --entrypoints.web.address={{address}}
    --providers.kubernetesingress --providers.kubernetescrd
  crds:
    traefik.io/v1alpha1:
      ingressroutes: IngressRoute
      ingressroutetcps: IngressRouteTCP
      ingressrouteudps: IngressRouteUDP
      middlewares: Middleware
      middlewaretcps: MiddlewareTCP
      serverstransports: ServersTransport
      serverstransporttcps: ServersTransportTCP
      tlsoptions: TLSOption
      tlsstores: TLSStore
      traefikservices: TraefikService

- name: traefik-namespaced
  program: traefik
  image: traefik:v3.7.1
  args: >-
    --global.checknewversion=false --global.sendanonymoususage=false --entrypoints.web.address={{address}}
    --providers.kubernetesingress --providers.kubernetesingress.namespaces=apps
    --providers.kubernetesingress.disableClusterScopeResources

- name: coredns
  program: coredns
  image: coredns:1.8.4
  args: -conf /run/case/Corefile
  files:
    /run/case/Corefile: |
      .:{{port}} {
        bind 127.0.0.1
        kubernetes cluster.local {
          pods verified
        }
      }

- name: prometheus
  program: prometheus
  image: prometheus:v2.34.0
  args: --config.file=/run/case/scrape.yml --web.listen-address={{address}} --storage.tsdb.path=/run/data
  # This release asks for EndpointSlices at v1beta1, which is no longer served.
  files:
    /run/case/scrape.yml: |
      scrape_configs:
        - job_name: all
          kubernetes_sd_configs:
            - {role: node}
            - {role: ingress}
            - {role: endpoints, namespaces: {names: [apps]}}
          relabel_configs: [{action: drop, source_labels: [job], regex: .*}]

- name: vmagent
  program: vmagent
  image: vmagent:v1.79.5
  args: >-
    -promscrape.config=/run/case/scrape.yml -httpListenAddr={{address}} -remoteWrite.url={{sink}}
    -remoteWrite.tmpDataPath=/run/data
  files: &scrape
    /run/case/scrape.yml: |
      scrape_configs:
        - job_name: all
          kubernetes_sd_configs:
            - {role: node}
            - {role: ingress}
            - {role: endpoints, namespaces: {names: [apps]}}
            - {role: endpointslice, namespaces: {names: [shop]}}
          relabel_configs: [{action: drop, source_labels: [job], regex: .*}]

- name: victoria-metrics
  program: victoria-metrics
  image: victoria-metrics:v1.79.5
  args: -promscrape.config=/run/case/scrape.yml -httpListenAddr={{address}} -storageDataPath=/run/data
  files: *scrape

- name: vault
  program: vault
  image: hashicorp/vault:2.0.1
  args: server -config=/run/case/vault.hcl
  env: {VAULT_K8S_NAMESPACE: apps, VAULT_K8S_POD_NAME: vault}
  files:
    /run/case/vault.hcl: |
      disable_mlock = true
      api_addr = "http://{{address}}"
      storage "inmem_ha" {}
      listener "tcp" {
        address = "{{address}}"
        tls_disable = true
      }
      service_registration "kubernetes" {}

- name: patroni
  program: patroni
  image: example/postgres:3.0.2
  command: patroni
  env:
    PATRONI_NAME: patroni
    PATRONI_SCOPE: ledger
    PATRONI_KUBERNETES_NAMESPACE: apps
    PATRONI_KUBERNETES_LABELS: "{application: ledger}"
    PATRONI_RESTAPI_LISTEN: "{{address}}"
    PATRONI_RESTAPI_CONNECT_ADDRESS: "{{address}}"
    # With no database to start, it only joins the cluster.
    PATRONI_POSTGRESQL_LISTEN: "{{address}}"
    PATRONI_POSTGRESQL_CONNECT_ADDRESS: "{{address}}"
    PATRONI_POSTGRESQL_DATA_DIR: /run/data
    PATRONI_SUPERUSER_USERNAME: postgres
    PATRONI_REPLICATION_USERNAME: standby

- name: kube-scheduler
  program: kube-scheduler
  installed: true
  image: kube-scheduler:v1.34.3
  args: --config=/run/case/scheduler.yaml --secure-port=0
  files:
    /run/case/scheduler.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection: {resourceName: second-scheduler}
      profiles: [{schedulerName: second}]
