- name: parca
  image: parca-dev/parca:v0.24.0
  args: --config-path=/etc/parca.yaml
  files:
    /etc/parca.yaml: |
      scrape_configs:
        - kubernetes_sd_configs: [{role: pod}]
  needs:
    - likely list,watch pods in apps

- name: beyla
  image: grafana/beyla:3.32.0
  env: {BEYLA_CONFIG_PATH: /etc/beyla.yml}
  files:
    /etc/beyla.yml: |
      attributes: {kubernetes: {enable: true}}
  needs:
    - required list,watch nodes,pods,services

- name: beyla behind its cache
  image: grafana/beyla:3.32.0
  env: {BEYLA_CONFIG_PATH: /etc/beyla.yml, BEYLA_KUBE_META_CACHE_ADDRESS: "cache:50055"}
  files:
    /etc/beyla.yml: |
      attributes: {kubernetes: {enable: true}}
  needs: []

- name: beyla-unconfigured
  image: grafana/beyla:3.32.0
  env: {BEYLA_KUBE_METADATA_ENABLE: autodetect, BEYLA_KUBE_DISABLE_INFORMERS: node}
  needs:
    - required list,watch pods

- name: beyla-k8s-cache
  image: grafana/beyla-k8s-cache:3.32.0
  needs:
    - required list,watch nodes,pods,services

- name: obi
  image: ebpf-instrument:v0.11.0
  env: {OTEL_EBPF_CONFIG_PATH: /etc/obi.yml, OTEL_EBPF_KUBE_METADATA_ENABLE: "true"}
  files:
    /etc/obi.yml: |
      log_level: info
  needs:
    - required list,watch nodes,pods,services

- name: obi-k8s-cache
  image: opentelemetry-ebpf-k8s-cache:v0.11.0
  needs:
    - required list,watch nodes,pods,services

- name: opentelemetry-network-watcher
  image: otel/opentelemetry-ebpf-k8s-watcher:v0.10.2
  needs:
    - required list,watch pods,replicasets.apps,jobs.batch

- name: kepler
  image: sustainable_computing_io/kepler:v0.11.4
  args: --config.file=/etc/kepler.yaml --kube.enable
  files:
    /etc/kepler.yaml: |
      log: {level: info}
  needs:
    - required get nodes,nodes/proxy

- name: kepler before it asked the kubelet
  image: sustainable_computing_io/kepler:v0.11.0
  args: --config.file=/etc/kepler.yaml --kube.enable
  files:
    /etc/kepler.yaml: |
      log: {level: info}
  needs:
    - required list,watch pods

- name: kepler-legacy
  image: sustainable_computing_io/kepler:release-0.8.0
  needs:
    - required list,watch pods

- name: kubeshark-tracer
  image: kubeshark/worker:v52.11.0
  command: ./tracer
  needs:
    - required watch configmaps named kubeshark-config-map in apps

- name: parca-agent
  image: parca-dev/parca-agent:v0.49.0
  needs:
    - required list,watch pods
    - required get nodes

- name: pixie-operator
  image: operator-operator_image:0.1.7
  needs:
    - required list,watch viziers.px.dev
    - likely list,watch nodes
    - likely list,watch pods in apps

- name: pixie-metadata
  image: vizier-metadata_server_image:0.14.15
  needs:
    - required list,watch endpoints,namespaces,nodes,pods,services,deployments.apps,replicasets.apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named metadata-election in apps

- name: pixie-cloud-connector
  image: vizier-cloud_connector_server_image:0.14.15
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cloud-conn-election in apps
    - likely list nodes
    - likely list pods in apps
    - likely get namespaces named kube-system in kube-system

- name: pixie-cert-provisioner
  image: vizier-cert_provisioner_image:0.14.15
  needs:
    - required get secrets named pl-cluster-secrets in apps
    - likely create secrets in apps
    - likely update secrets named pl-cluster-secrets in apps

- name: pixie-query-broker
  image: vizier-query_broker_server_image:0.14.15
  env: {PL_CRON_SCRIPT_SOURCES: configmaps}
  needs:
    - required list,watch configmaps in apps

- name: coroot-cluster-agent
  image: coroot/coroot-cluster-agent:1.8.5
  needs:
    - required list,watch pods
    - likely list,watch events,namespaces,nodes,services,daemonsets.apps,deployments.apps,replicasets.apps
    - likely list,watch statefulsets.apps

- name: inspektor-gadget
  image: inspektor-gadget/inspektor-gadget:v0.55.1
  command: /bin/gadgettracermanager
  needs:
    - required get nodes
    - required list pods
    - likely watch pods

- name: odigos-autoscaler
  image: odigos-autoscaler:v1.35.1
  args: --leader-elect
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch instrumentationconfigs.odigos.io
    - required list,watch secrets,deployments.apps,collectorsgroups.odigos.io,destinations.odigos.io in apps
    - required list,watch processors.odigos.io in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named f681cfed.odigos.io in apps

- name: odigos-instrumentor
  image: odigos-instrumentor:v1.35.1
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch namespaces,pods,daemonsets.apps,deployments.apps,statefulsets.apps
    - required list,watch instrumentationconfigs.odigos.io,sources.odigos.io
    - required list,watch collectorsgroups.odigos.io,instrumentationrules.odigos.io in apps

- name: odigos-scheduler
  image: odigos-scheduler:v1.35.1
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch instrumentationconfigs.odigos.io
    - required list,watch configmaps,secrets,collectorsgroups.odigos.io,destinations.odigos.io in apps

- name: odigos-odiglet
  image: odigos-odiglet:v1.35.1
  command: /root/odiglet
  needs:
    - required list,watch pods,instrumentationconfigs.odigos.io

- name: odigos-ui
  image: odigos-ui:v1.35.1
  needs:
    - likely list,watch namespaces,pods,daemonsets.apps,deployments.apps,statefulsets.apps
    - likely list,watch instrumentationconfigs.odigos.io,sources.odigos.io

- name: netobserv-operator
  image: netobserv/network-observability-operator:1.11.1-community
  args: --leader-elect
  needs:
    - required list,watch namespaces,serviceaccounts,services,daemonsets.apps,deployments.apps
    - required list,watch horizontalpodautoscalers.autoscaling,flowcollectors.flows.netobserv.io
    - required list,watch networkpolicies.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 7a7ecdcd.netobserv.io in apps

- name: caretta
  image: groundcover/caretta:v0.0.17
  needs:
    - required list,watch nodes,pods,services,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps
    - required list,watch jobs.batch
