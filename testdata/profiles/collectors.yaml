- name: alloy-operator
  image: grafana/alloy-operator:1.11.0
  args: --leader-elect --leader-election-id=alloy
  needs:
    - required list,watch alloys.collectors.grafana.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named alloy in apps
    - likely list,watch,create secrets in apps

- name: alloy-operator in one namespace
  image: grafana/alloy-operator:1.11.0
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch alloys.collectors.grafana.com in apps
    - likely list,watch,create secrets in apps

- name: grafana-alloy for events, monitors and logs
  image: grafana/alloy:v1.18.1
  args: run /etc/alloy/config.alloy
  files:
    /etc/alloy/config.alloy: |
      loki.source.kubernetes_events "all" {}
      loki.source.kubernetes "all" {}
      prometheus.operator.servicemonitors "all" {}
  needs:
    - likely list,watch events,servicemonitors.monitoring.coreos.com in apps
    - likely get pods/log in apps

- name: grafana-agent
  image: grafana/agent:v0.44.2
  args: -config.file=/etc/agent.yaml
  files:
    /etc/agent.yaml: |
      metrics:
        configs:
          - scrape_configs:
              - kubernetes_sd_configs: [{role: pod}, {role: node}]
  needs:
    - likely list,watch nodes
    - likely list,watch pods in apps

- name: opentelemetry-collector for events and the kubelet
  image: signoz/signoz-otel-collector:v0.144.5
  command: /signoz-otel-collector
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      receivers:
        k8s_events: {}
        kubeletstats: {auth_type: serviceAccount}
      service:
        pipelines:
          logs:
            receivers: [k8s_events, kubeletstats]
  needs:
    - likely list,watch events in apps
    - likely get nodes/stats

- name: opentelemetry-collector for Container Insights
  image: aws-otel-collector:v0.43.1
  command: /awscollector
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      service:
        pipelines:
          metrics:
            receivers: [awscontainerinsightreceiver]
  needs:
    - likely list,watch nodes,pods

- name: opentelemetry-collector while it migrates
  image: signoz/signoz-otel-collector:v0.144.5
  args: migrate sync up
  no_requests: true

- name: vlagent
  image: victoriametrics/vlagent:v1.52.0
  args: --kubernetesCollector
  needs:
    - likely list,watch pods
    - likely get nodes
    - likely get pods in apps

- name: victoriametrics-config-reloader
  image: victoriametrics/operator:config-reloader-v0.74.1
  args: --config-secret-name=apps/vmagent
  needs:
    - required get,list,watch secrets named vmagent in apps

- name: elastic-agent
  image: elastic-agent/elastic-agent:9.5.2
  args: -c /etc/agent.yml
  files:
    /etc/agent.yml: |
      inputs:
        - {id: 'logs-${kubernetes.container.id}'}
        - {condition: '${kubernetes_leaderelection.leader} == true'}
  needs:
    - likely list,watch nodes,pods
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named elastic-agent-cluster-leader in apps

- name: elastic-agent with no provider
  image: elastic-agent/elastic-agent:9.5.2
  args: -c /etc/agent.yml
  files:
    /etc/agent.yml: |
      providers.kubernetes:
        enabled: false
      inputs:
        - {id: 'logs-${kubernetes.container.id}'}
  needs: []

- name: elastic-agent-managed
  image: elastic-agent/elastic-agent:9.5.2
  env: {FLEET_ENROLL: "1"}
  files:
    /var/log/containers: |
      logs
  needs:
    - likely list,watch nodes,pods

- name: cloudwatch-agent
  image: cloudwatch-agent/cloudwatch-agent:1.300066.1b1374
  files:
    /etc/cwagentconfig/cwagentconfig.json: |
      {"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "shop"}}}}
  needs:
    - likely list,watch nodes,pods
    - likely create configmaps in apps
    - likely get,update configmaps named cwagent-clusterleader in apps

- name: gmp-operator
  image: prometheus-engine/operator:v0.17.2-gke.2
  args: --operator-namespace=apps
  needs:
    - required list,watch clusternodemonitorings.monitoring.googleapis.com
    - required list,watch clusterpodmonitorings.monitoring.googleapis.com,clusterrules.monitoring.googleapis.com
    - required list,watch globalrules.monitoring.googleapis.com,podmonitorings.monitoring.googleapis.com
    - required list,watch rules.monitoring.googleapis.com
    - required list,watch configmaps,secrets in apps
    - required list,watch secrets,operatorconfigs.monitoring.googleapis.com in gmp-public
    - required list,watch daemonsets.apps named collector in apps
    - required list,watch deployments.apps named rule-evaluator in apps

- name: stackdriver-adapter
  image: gke-release/custom-metrics-stackdriver-adapter:v0.16.9-gke.0
  needs:
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
    - likely get,list pods

- name: stackdriver-event-exporter
  image: gke-release/event-exporter:v0.5.11
  needs:
    - required list,watch events
    - likely list,watch pods

- name: prometheus-to-sd
  image: prometheus-to-sd:v0.12.10
  args: --dynamic-source=dns:http://:10054
  needs:
    - likely list pods in apps

- name: newrelic-prometheus
  image: newrelic/nri-prometheus:2.30.1
  files:
    /etc/nri-prometheus/config.yaml: |
      cluster_name: shop
  needs:
    - required list,watch endpoints,nodes,pods,services

- name: newrelic-infra-operator
  image: newrelic/newrelic-infra-operator:1.1.1
  needs:
    - likely list,watch clusterrolebindings.rbac.authorization.k8s.io
    - likely create secrets

- name: newrelic-metrics-adapter
  image: newrelic/newrelic-k8s-metrics-adapter:0.21.1
  needs:
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io

- name: newrelic-agents-operator
  image: newrelic/k8s-agents-operator:0.46.0
  args: --leader-elect
  needs:
    - required list,watch namespaces,pods,instrumentations.newrelic.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 9f7554c3.newrelic.com in apps

- name: netdata-service-discovery
  image: netdata/agent-sd:v0.2.10
  env: {NETDATA_SD_CONFIG_MAP: "sd:config.yml", MY_POD_NAMESPACE: apps}
  needs:
    - required list,watch configmaps in apps
    - likely list,watch configmaps,pods,secrets in apps

- name: telegraf-operator
  image: influxdb/telegraf-operator:v1.3.11
  needs:
    - likely create,update,delete secrets in apps

- name: honeycomb-agent
  image: honeycombio/honeycomb-kubernetes-agent:2.7.4
  files:
    /etc/honeycomb/config.yaml: |
      watchers:
        - labelSelector: app=shop
      metrics: {enabled: true}
  needs:
    - likely list,watch pods in apps
    - likely get nodes/proxy,nodes/stats

- name: logdna-agent
  image: logdna/logdna-agent:3.11.2
  needs:
    - likely list,watch pods

- name: tailing-sidecar-operator
  image: sumologic/tailing-sidecar-operator:0.20.6
  args: --enable-leader-election
  needs:
    - required list,watch tailingsidecarconfigs.tailing-sidecar.sumologic.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 7b555970.sumologic.com in apps

- name: splunk-kube-objects
  image: splunk/kube-objects:1.2.3
  files:
    /fluentd/etc/fluent.conf: |
      <pull>
        resource_name nodes
      </pull>
      <watch>
        resource_name events
      </watch>
  needs:
    - likely watch events in apps
    - likely list nodes

- name: wavefront-collector
  image: tanzu_observability/kubernetes-collector:1.29.2
  needs:
    - required list,watch nodes,pods,replicasets.apps,jobs.batch
    - likely list,watch namespaces

- name: wavefront-operator
  image: tanzu_observability/kubernetes-operator:2.24.0
  needs:
    - required list,watch wavefronts.wavefront.com in apps
    - likely get namespaces named default in default

- name: dash0-operator
  image: dash0hq/operator-controller:0.153.0
  args: --leader-elect
  needs:
    - required list,watch dash0monitorings.operator.dash0.com,dash0operatorconfigurations.operator.dash0.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 5ae7ac41.dash0.com in apps

- name: dash0-operator in a hook
  image: dash0hq/operator-controller:0.153.0
  args: --dash0-webhook-endpoint-ready-check
  needs: []

- name: dash0-cleanup
  image: dash0hq/operator-controller:0.153.0
  args: --uninstrument-all
  needs:
    - required list dash0monitorings.operator.dash0.com
    - likely deletecollection dash0monitorings.operator.dash0.com

- name: checkmk-cluster-collector
  image: checkmk/kubernetes-collector:1.11.0
  command: /usr/local/bin/checkmk-cluster-collector
  needs:
    - required create tokenreviews.authentication.k8s.io

- name: loggie
  image: loggieio/loggie:v1.5.0
  args: -config.system=/opt/loggie/loggie.yml
  files:
    /opt/loggie/loggie.yml: |
      loggie: {discovery: {enabled: true}}
  needs:
    - required list,watch nodes,pods,clusterlogconfigs.loggie.io,interceptors.loggie.io,logconfigs.loggie.io
    - required list,watch sinks.loggie.io

- name: loki-operator
  image: grafana/loki-operator:0.10.2
  needs:
    - likely list,watch configmaps,secrets,serviceaccounts,services,deployments.apps,statefulsets.apps
    - likely list,watch lokistacks.loki.grafana.com,clusterrolebindings.rbac.authorization.k8s.io
    - likely list,watch clusterroles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
    - likely list,watch roles.rbac.authorization.k8s.io

- name: thanos-receive-controller
  image: thanos-receive-controller:latest
  args: --namespace=apps --configmap-generated-name=hashring
  needs:
    - likely list,watch configmaps,statefulsets.apps in apps
    - likely get,update configmaps named hashring in apps

- name: heapster
  image: heapster-amd64:v1.5.4
  command: /heapster
  needs:
    - likely list,watch namespaces,nodes,pods

- name: skywalking-oap
  image: apache/skywalking-oap-server:10.2.0
  env: {SW_CLUSTER: kubernetes}
  needs:
    - likely list,watch pods in apps

- name: skywalking-operator
  image: apache/skywalking-swck:v0.10.0
  command: /manager
  needs:
    - required list,watch pods,services,deployments.apps,fetchers.operator.skywalking.apache.org
    - required list,watch oapservers.operator.skywalking.apache.org,satellites.operator.skywalking.apache.org
    - required list,watch storages.operator.skywalking.apache.org,swagents.operator.skywalking.apache.org
    - required list,watch uis.operator.skywalking.apache.org

- name: skywalking-adapter
  image: apache/skywalking-swck:v0.10.0
  command: /adapter
  needs:
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io

- name: splunk-metrics-aggregator
  image: splunk/k8s-metrics-aggr:1.2.3
  needs:
    - likely get nodes/proxy
    - likely list nodes,pods

- name: opentelemetry-opamp-bridge
  image: opentelemetry-operator/operator-opamp-bridge:0.158.0
  needs:
    - likely list opentelemetrycollectors.opentelemetry.io

- name: signalfx-agent
  image: signalfx/signalfx-agent:5.27.3
  files:
    /etc/signalfx/agent.yaml: |
      monitors:
        - type: kubernetes-cluster
  needs:
    - likely list,watch pods,services,daemonsets.apps,deployments.apps,replicasets.apps in apps
