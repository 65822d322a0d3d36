- name: promtail
  image: grafana/promtail:3.5.1
  args: -config.file=/etc/promtail.yaml
  files:
    /etc/promtail.yaml: |
      scrape_configs:
        - kubernetes_sd_configs: [{role: pod}]
  needs:
    - required list,watch pods

- name: kube-state-metrics with no --pod
  image: kube-state-metrics:v2.17.0
  args: --resources=nodes --pod-namespace=apps
  needs:
    - required list,watch nodes

- name: kube-state-metrics in shards
  image: kube-state-metrics:v2.17.0
  args: --resources=nodes --pod-namespace=apps --pod=first
  needs:
    - required list,watch nodes
    - required get pods,statefulsets.apps in apps

- name: opentelemetry-collector for the cluster's UID
  image: otel/opentelemetry-collector-k8s:0.130.0
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      processors:
        k8sattributes: {extract: {metadata: [k8s.cluster.uid]}}
      service: {pipelines: {logs: {processors: [k8sattributes]}}}
  needs:
    - required list,watch pods
    - required list,watch namespaces named kube-system

- name: opentelemetry-operator
  image: opentelemetry-operator:0.130.0
  args: --enable-leader-election
  needs:
    - required list,watch opentelemetrycollectors.opentelemetry.io,configmaps,serviceaccounts,services
    - required list,watch deployments.apps,daemonsets.apps,statefulsets.apps,horizontalpodautoscalers.autoscaling
    - required list,watch poddisruptionbudgets.policy,ingresses.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 9f7554c3.opentelemetry.io in apps
    - likely list,watch opampbridges.opentelemetry.io

- name: opentelemetry-target-allocator
  image: opentelemetry-operator/target-allocator:0.158.0
  files:
    /conf/targetallocator.yaml: |
      allocation_strategy: per-node
  needs:
    - required list,watch pods in apps

- name: eck-operator
  image: eck/eck-operator:3.0.0
  args: manager --config=/conf/eck.yaml
  files:
    /conf/eck.yaml: |
      log-verbosity: 0
  needs:
    - required list,watch configmaps,pods,secrets,services,agents.agent.k8s.elastic.co,apmservers.apm.k8s.elastic.co
    - required list,watch daemonsets.apps,deployments.apps,statefulsets.apps,beats.beat.k8s.elastic.co
    - required list,watch elasticsearches.elasticsearch.k8s.elastic.co,kibanas.kibana.k8s.elastic.co
    - required list,watch enterprisesearches.enterprisesearch.k8s.elastic.co,elasticmapsservers.maps.k8s.elastic.co
    - required list,watch elasticsearchautoscalers.autoscaling.k8s.elastic.co
    - required list,watch stackconfigpolicies.stackconfigpolicy.k8s.elastic.co,logstashes.logstash.k8s.elastic.co
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named elastic-operator-leader in apps

- name: beats
  image: beats/filebeat:8.2.2
  args: -e
  files:
    /usr/share/filebeat/filebeat.yml: |
      filebeat.autodiscover:
        providers:
          - type: kubernetes
  needs:
    - required list,watch pods

- name: beats for services
  image: beats/metricbeat:7.17.4
  args: -c /conf/beat.yml
  files:
    /conf/beat.yml: |
      metricbeat.autodiscover:
        providers:
          - {type: kubernetes, scope: cluster, resource: service}
  needs:
    - required list,watch services

- name: beats in one namespace
  image: beats/filebeat:8.5.1
  args: -c /conf/beat.yml
  files:
    /conf/beat.yml: |
      filebeat.autodiscover:
        providers:
          - {type: kubernetes, namespace: shop}
  unchecked: true

- name: datadog-operator
  image: datadoghq/operator:1.29.0
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,secrets,serviceaccounts,daemonsets.apps,deployments.apps in apps
    - required list,watch datadogagents.datadoghq.com,rolebindings.rbac.authorization.k8s.io in apps
    - required list,watch roles.rbac.authorization.k8s.io in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named datadog-operator-lock in apps
    - required list,watch poddisruptionbudgets.policy,networkpolicies.networking.k8s.io in apps
    - required list,watch datadogagentinternals.datadoghq.com in apps
    - required list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io

- name: datadog-cluster-agent
  image: datadoghq/cluster-agent:7.60.0
  needs:
    - likely list,watch endpoints,nodes

- name: victoriametrics-operator
  image: victoriametrics/operator:v0.60.0
  args: --leader-elect
  needs:
    - required list,watch serviceaccounts,deployments.apps,statefulsets.apps,vmagents.operator.victoriametrics.com
    - required list,watch vmalerts.operator.victoriametrics.com,vmclusters.operator.victoriametrics.com
    - required list,watch vmrules.operator.victoriametrics.com,vmservicescrapes.operator.victoriametrics.com
    - required list,watch vmsingles.operator.victoriametrics.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 57410f0d.victoriametrics.com in apps
    - required list,watch secrets,services,vlogs.operator.victoriametrics.com
    - required list,watch vlclusters.operator.victoriametrics.com,vlsingles.operator.victoriametrics.com
    - required list,watch vmanomalies.operator.victoriametrics.com,vmalertmanagers.operator.victoriametrics.com
    - required list,watch vmalertmanagerconfigs.operator.victoriametrics.com,vmauths.operator.victoriametrics.com
    - required list,watch vmusers.operator.victoriametrics.com,vmnodescrapes.operator.victoriametrics.com
    - required list,watch vmpodscrapes.operator.victoriametrics.com,vmprobes.operator.victoriametrics.com
    - required list,watch vmscrapeconfigs.operator.victoriametrics.com,vmstaticscrapes.operator.victoriametrics.com

- name: vmagent
  image: victoriametrics/vmagent:v1.79.5
  args: --promscrape.config=/config/scrape.yml
  files:
    /config/scrape.yml: |
      scrape_configs:
        - kubernetes_sd_configs: [{role: endpoints}]
  needs:
    - required list,watch endpoints,pods,services

- name: grafana-operator
  image: grafana/grafana-operator:v5.18.0
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch configmaps,deployments.apps,grafanadashboards.grafana.integreatly.org in shop
    - required list,watch grafanadatasources.grafana.integreatly.org,grafanafolders.grafana.integreatly.org in shop
    - required list,watch grafanas.grafana.integreatly.org in shop
    - required list,watch grafanaalertrulegroups.grafana.integreatly.org in shop
    - required list,watch grafanacontactpoints.grafana.integreatly.org in shop
    - required list,watch grafananotificationpolicies.grafana.integreatly.org in shop
    - required list,watch grafananotificationtemplates.grafana.integreatly.org in shop
    - required list,watch grafanalibrarypanels.grafana.integreatly.org,grafanamutetimings.grafana.integreatly.org in shop
    - required list,watch grafananotificationpolicyroutes.grafana.integreatly.org in shop

- name: grafana-alloy
  image: grafana/alloy:v1.18.1
  args: run /etc/alloy/config.alloy
  files:
    /etc/alloy/config.alloy: |
      discovery.kubernetes "pods" {
        role = "pod"
      }
  needs:
    - likely list,watch pods

- name: rollout-operator
  image: grafana/rollout-operator:v0.28.0
  args: -kubernetes.namespace=apps
  needs:
    - required list,watch pods,statefulsets.apps in apps

- name: fluent-operator
  image: fluent/fluent-operator:v3.4.0
  args: --disable-component-controllers=fluentd
  needs:
    - required list,watch secrets,serviceaccounts,daemonsets.apps,fluentbits.fluentbit.fluent.io
    - required list,watch services,statefulsets.apps,collectors.fluentbit.fluent.io
    - required list,watch fluentbitconfigs.fluentbit.fluent.io,filters.fluentbit.fluent.io
    - required list,watch outputs.fluentbit.fluent.io,parsers.fluentbit.fluent.io
    - required list,watch multilineparsers.fluentbit.fluent.io,clusterfluentbitconfigs.fluentbit.fluent.io
    - required list,watch clusterinputs.fluentbit.fluent.io,clusterfilters.fluentbit.fluent.io
    - required list,watch clusteroutputs.fluentbit.fluent.io,clusterparsers.fluentbit.fluent.io
    - required list,watch clustermultilineparsers.fluentbit.fluent.io

- name: fluentd
  image: fluent/fluentd-kubernetes-daemonset:v1.17-debian-forward-1
  needs:
    - optional get,list,watch namespaces,pods

- name: vector
  image: timberio/vector:0.48.0-distroless-libc
  args: --config-dir /etc/vector/
  files:
    /etc/vector/agent.yaml: |
      sources: {logs: {type: kubernetes_logs}}
  needs:
    - required list,watch namespaces,nodes,pods

- name: logging-operator
  image: kube-logging/logging-operator:6.0.0
  needs:
    - required list,watch pods,secrets,clusterflows.logging.banzaicloud.io,clusteroutputs.logging.banzaicloud.io
    - required list,watch flows.logging.banzaicloud.io,loggings.logging.banzaicloud.io,outputs.logging.banzaicloud.io
    - required list,watch namespaces,configmaps,services,serviceaccounts,persistentvolumeclaims,daemonsets.apps
    - required list,watch statefulsets.apps,jobs.batch,clusterroles.rbac.authorization.k8s.io
    - required list,watch clusterrolebindings.rbac.authorization.k8s.io,fluentbitagents.logging.banzaicloud.io
    - required list,watch syslogngflows.logging.banzaicloud.io,syslogngoutputs.logging.banzaicloud.io
    - required list,watch syslogngclusterflows.logging.banzaicloud.io,syslogngclusteroutputs.logging.banzaicloud.io
    - required list,watch loggingroutes.logging.banzaicloud.io,fluentdconfigs.logging.banzaicloud.io
    - required list,watch syslogngconfigs.logging.banzaicloud.io,axosyslogs.logging.banzaicloud.io
    - required list,watch eventtailers.logging-extensions.banzaicloud.io
    - required list,watch hosttailers.logging-extensions.banzaicloud.io

- name: kubernetes-event-exporter
  image: resmoio/kubernetes-event-exporter:v1.6.1
  args: -conf=/data/config.yaml
  files:
    /data/config.yaml: |
      namespace: shop
  needs:
    - required list,watch events in shop

- name: opencost
  image: opencost/opencost:1.112.0
  needs:
    - likely list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,replicationcontrollers,services
    - likely list,watch daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps,jobs.batch
    - likely list,watch storageclasses.storage.k8s.io
    - likely list,watch poddisruptionbudgets.policy

- name: kubernetes-dashboard
  image: kubernetesui/dashboard:v2.7.0
  args: --namespace=apps
  needs:
    - required get secrets named kubernetes-dashboard-csrf in apps
    - likely get,update secrets named kubernetes-dashboard-key-holder in apps

- name: dashboard-metrics-scraper
  image: kubernetesui/dashboard-metrics-scraper:1.2.2
  needs:
    - likely list nodes.metrics.k8s.io,pods.metrics.k8s.io

- name: jaeger-operator
  image: jaegertracing/jaeger-operator:1.65.0
  command: /jaeger-operator
  args: start
  needs:
    - likely list,watch jaegers.jaegertracing.io

- name: promtail with its configuration out of sight
  image: grafana/promtail:3.5.1
  args: -config.file=/etc/promtail/promtail.yaml
  files: {/var/log/pods: ""}
  unchecked: true
  needs:
    - likely list,watch pods in apps

- name: promtail with no logs of pods
  image: grafana/promtail:3.5.1
  args: -config.file=/etc/promtail/promtail.yaml
  unchecked: true

- name: dashboard-api
  image: kubernetesui/dashboard-api:1.13.0
  args: --namespace=apps --metrics-scraper-service-name=scraper
  needs:
    - optional get services/proxy named scraper in apps

- name: dashboard-web
  image: kubernetesui/dashboard-web:1.7.0
  args: --namespace=apps
  needs:
    - optional get configmaps named kubernetes-dashboard-settings in apps

- name: datadog-agent
  image: datadoghq/agent:7.81.1
  command: agent run
  env: {DD_KUBERNETES_KUBELET_HOST: node, DD_KUBELET_USE_API_SERVER: "false"}
  needs:
    - likely get nodes/metrics,nodes/stats,nodes/proxy

- name: fluentd-configured
  image: bitnami/fluentd:1.19.0-debian-12-r1
  env: {FLUENTD_CONF: fluentd.conf}
  files:
    /conf/fluentd.conf: "@include inputs.conf"
    /conf/inputs.conf: "<filter **>\n  @type kubernetes_metadata\n</filter>"
  needs:
    - optional list,watch,get pods

- name: fluentd-configured with no filter
  image: fluent/fluentd:v1.19
  files: {/fluentd/etc/fluent.conf: "<source>\n  @type forward\n</source>"}

- name: newrelic-kubernetes
  image: newrelic/nri-kubernetes:4.6.1
  files: {/etc/newrelic-infra/nri-kubernetes.yml: "kubelet: {enabled: true}"}
  needs:
    - required list,watch nodes
    - likely get nodes/metrics,nodes/stats

- name: kiali
  image: kiali/kiali:v2.30.0
  needs:
    - likely list,watch pods,services,configmaps,deployments.apps,replicasets.apps,statefulsets.apps,daemonsets.apps in apps

- name: hubble-ui
  image: cilium/hubble-ui-backend:v0.13.5
  needs:
    - required list,watch namespaces

- name: grafana-agent-operator
  image: grafana/agent-operator:v0.44.2
  args: --kubelet-service=default/kubelet
  needs:
    - required list,watch grafanaagents.monitoring.grafana.com,metricsinstances.monitoring.grafana.com
    - required list,watch logsinstances.monitoring.grafana.com,podlogs.monitoring.grafana.com,integrations.monitoring.grafana.com
    - required list,watch servicemonitors.monitoring.coreos.com,podmonitors.monitoring.coreos.com,probes.monitoring.coreos.com
    - required list,watch statefulsets.apps,daemonsets.apps,deployments.apps,secrets,configmaps,services,nodes,endpoints

- name: k8sgpt-operator
  image: k8sgpt-ai/k8sgpt-operator:v0.2.27
  needs:
    - required list,watch k8sgpts.core.k8sgpt.ai,mutations.core.k8sgpt.ai
