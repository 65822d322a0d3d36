- {name: falco, image: "falcosecurity/falco:0.44.1", no_requests: true}
- name: falco-metadata
  image: falcosecurity/falco-no-driver:0.36.2
  args: /usr/bin/falco -k https://api -pk
  needs:
    - likely list,watch nodes,namespaces,pods,replicationcontrollers,services
- name: falco-driver-loader
  image: falcosecurity/falco-driver-loader:0.44.1
  env: {FALCOCTL_DRIVER_CONFIG_NAMESPACE: apps, FALCOCTL_DRIVER_CONFIG_CONFIGMAP: falco}
  needs:
    - likely get configmaps named falco in apps
- name: falco-driver-loader that edits the ConfigMap
  image: falcosecurity/falco-driver-loader:0.38.2
  env: {FALCOCTL_DRIVER_CONFIG_NAMESPACE: apps}
  needs:
    - likely list,update configmaps in apps
- {name: falco-driver-loader-local, image: "falcosecurity/falco-driver-loader:0.44.1", args: kmod, no_requests: true}
- {name: falcoctl, image: "falcosecurity/falcoctl:0.13.0", args: artifact follow, no_requests: true}
- {name: falcoctl for a driver, image: "falcosecurity/falcoctl:0.13.0", args: driver config}

- name: stackrox-admission-control
  image: stackrox-io/main:4.11.1
  command: admission-control
  needs:
    - optional list,watch configmaps named admission-control in apps
- name: stackrox-central
  image: stackrox-io/main:4.11.1
  command: /stackrox/central-entrypoint.sh
  needs:
    - optional list,watch secrets named gcp-cloud-credentials in apps
- name: stackrox-config-controller
  image: stackrox-io/main:4.11.1
  command: /stackrox/bin/config-controller
  needs:
    - likely list,watch securitypolicies.config.stackrox.io in apps
- name: stackrox-secure-metrics
  image: stackrox-io/scanner-v4:4.11.1
  env: {ROX_ENABLE_SECURE_METRICS: "true"}
  needs:
    - optional get,watch configmaps named extension-apiserver-authentication in kube-system
- {name: stackrox-compliance, image: "stackrox-io/main:4.11.1", args: compliance, no_requests: true}
- {name: stackrox-scanner, image: "stackrox-io/scanner-slim:4.11.1", no_requests: true}
- {name: stackrox-databases, image: "stackrox-io/scanner-v4-db:4.11.1", no_requests: true}
- {name: stackrox-collector, image: "stackrox-io/collector:4.11.1", no_requests: true}

- name: azure-monitor-metrics
  image: ciprod/prometheus-collector/images:7.1.1
  env: {CONTROLLER_TYPE: DaemonSet, MODE: advanced}
  needs:
    - likely get nodes/metrics
- name: azure-monitor-metrics for the cluster
  image: ciprod/prometheus-collector/images:7.1.1
  env: {CONTROLLER_TYPE: ReplicaSet, MODE: advanced}
  needs:
    - optional list nodes
- name: azure-monitor-target-allocator
  image: ciprod/prometheus-collector/images:7.1.1-targetallocator
  args: --enable-prometheus-cr-watcher
  needs:
    - likely list,watch pods in apps
    - likely list,watch servicemonitors.azmonitoring.coreos.com,podmonitors.azmonitoring.coreos.com
- name: azure-monitor-config-reader
  image: ciprod/prometheus-collector/images:7.1.1-cfg
  env: {CONTAINER_TYPE: ConfigReaderSidecar, OPERATOR_TARGETS_HTTPS_ENABLED: "true"}
  needs:
    - optional create secrets in kube-system
    - optional update secrets named ama-metrics-operator-targets-server-tls-secret in kube-system
    - optional update secrets named ama-metrics-operator-targets-client-tls-secret in kube-system

- name: kubesphere-apiserver
  image: kubesphere/ks-apiserver:v4.1.1
  command: ks-apiserver
  needs:
    - likely list,watch secrets,events,clusters.cluster.kubesphere.io
- name: kubesphere-controller-manager
  image: kubesphere/ks-controller-manager:v4.1.1
  command: ks-controller-manager --leader-elect=true --controllers=*
  needs:
    - likely list,watch namespaces,serviceaccounts,users.iam.kubesphere.io,workspaces.tenant.kubesphere.io
    - likely get,update leases.coordination.k8s.io named ks-controller-manager-leader-election in kubesphere-system
    - likely create leases.coordination.k8s.io in kubesphere-system
- {name: kubesphere-console, image: "kubesphere/ks-console:v4.1.1", no_requests: true}

- {name: democratic-csi, image: "democratic-csi/democratic-csi:v1.9.4", args: --csi-mode=node, no_requests: true}
- {name: csi-grpc-proxy, image: "democratic-csi/csi-grpc-proxy:v0.5.7", no_requests: true}
- {name: zabbix-server, image: "zabbix/zabbix-proxy-sqlite3:alpine-7.0.0", no_requests: true}
- {name: signoz-migrations, image: "signoz/signoz-otel-collector:v0.144.5", args: migrate sync up, no_requests: true}
- name: signoz-collector
  image: signoz/signoz-otel-collector:v0.144.5
  args: --config=/conf/collector.yaml
  files: {/conf/collector.yaml: "{receivers: {otlp: {}}, service: {pipelines: {logs: {receivers: [otlp]}}}}"}
  no_requests: true
- name: pulsar-broker
  image: apachepulsar/pulsar:3.0.7
  args: bin/pulsar broker
  env: {functionsWorkerEnabled: "false"}
  no_requests: true
- {name: pulsar-proxy, image: "apachepulsar/pulsar:3.0.7", args: bin/pulsar proxy, no_requests: true}
- name: pulsar-proxy that trusts the cluster's issuer
  image: apachepulsar/pulsar:3.0.7
  args: bin/pulsar proxy
  env: {PULSAR_PREFIX_openIDFallbackDiscoveryMode: KUBERNETES_DISCOVER_PUBLIC_KEYS}

- name: headlamp-inventory before it could be kept to a namespace
  image: headlamp-k8s/headlamp:v0.44.0
  args: -in-cluster -enable-cluster-inventory
  needs:
    - likely list,watch clusterprofiles.multicluster.x-k8s.io
- name: netdata with its host labels
  image: netdata/netdata:v2.11.0
  env: {MY_POD_NAMESPACE: apps, MY_POD_NAME: netdata}
  needs:
    - optional get pods in apps
    - optional get namespaces named kube-system in kube-system

- name: azure-monitor-logs
  image: containerinsights/ciprod:3.1.24
  env: {CONTROLLER_TYPE: ReplicaSet}
  needs:
    - likely list,watch pods,nodes,services
    - likely list events,persistentvolumes,deployments.apps,horizontalpodautoscalers.autoscaling
- name: azure-monitor-logs on a node
  image: containerinsights/ciprod:3.1.24
  env: {CONTROLLER_TYPE: DaemonSet}
  needs:
    - likely get nodes/stats
- name: azure-npm
  image: containernetworking/azure-npm:v1.6.29
  needs:
    - required list,watch pods,namespaces,networkpolicies.networking.k8s.io
- name: azure-cns
  image: containernetworking/azure-cns:v1.8.12
  env: {CNS_CONFIGURATION_PATH: /etc/azure-cns/cns_config.json}
  files: {/etc/azure-cns/cns_config.json: '{"ChannelMode": "CRD"}'}
  needs:
    - required get nodes
    - required list,watch nodenetworkconfigs.acn.azure.com in kube-system
- name: eks-node-monitoring-agent
  image: eks/eks-node-monitoring-agent:v1.7.0-eksbuild.1
  needs:
    - required list,watch nodediagnostics.eks.amazonaws.com
    - likely patch nodediagnostics.eks.amazonaws.com/status
- {name: eks-node-monitoring-agent as a GPU engine, image: "eks/eks-node-monitoring-agent:v1.7.0", command: nv-hostengine}
- name: cni-metrics-helper
  image: cni-metrics-helper:v1.23.0
  needs:
    - required list,watch pods
    - required get pods/proxy in kube-system
- name: kubeip
  image: doitintl/kubeip-agent:2.2.0
  env: {LEASE_NAMESPACE: apps, TAINT_KEY: not-ready}
  needs:
    - required get nodes
    - required create leases.coordination.k8s.io in apps
    - likely get,delete leases.coordination.k8s.io named kubeip-lock in apps
    - likely patch nodes
- name: openshift-oauth-proxy
  image: openshift/origin-oauth-proxy:4.16
  args: '-openshift-delegate-urls={"/":{"resource":"namespaces","verb":"get"}}'
  needs:
    - likely create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
- name: rancher-agent
  image: rancher/rancher-agent:v2.14.4
  env: {CATTLE_CLUSTER: "true"}
  needs:
    - likely get serviceaccounts named cattle in cattle-system
    - likely get secrets in cattle-system
- {name: calico-whisker-backend, image: "calico/whisker-backend:v3.32.1", no_requests: true}
- name: calico-goldmane
  image: calico/goldmane:v3.32.1
  env: {PUSH_URL: "https://guardian"}
  needs:
    - optional get,update configmaps named flow-emitter-state in calico-system
    - optional create configmaps in calico-system
- name: replicated-sdk
  image: library/replicated-sdk-image:1.19.10
  needs:
    - likely get deployments.apps named replicated in apps
- name: octopus-agent
  image: octopusdeploy/kubernetes-agent-tentacle:9.2.4285
  needs:
    - likely get,patch configmaps,secrets in apps
    - likely create,list,watch,delete pods in apps
    - likely get pods/log in apps
- name: port-exporter
  image: port-labs/port-k8s-exporter:0.7.9
  needs:
    - likely list,watch namespaces,deployments.apps,daemonsets.apps,statefulsets.apps
- name: anchore-inventory
  image: anchore/k8s-inventory:v1.8.4
  needs:
    - likely list namespaces
    - likely list pods in apps
    - optional list nodes
- name: dell-powerscale-csi-node
  image: dellemc/csi-isilon:v2.16.0
  env: {X_CSI_MODE: node}
  needs:
    - likely get nodes
- name: dell-powerstore-csi-node
  image: dellemc/csi-powerstore:v2.16.0
  env: {X_CSI_MODE: node}
  needs:
    - optional get nodes
- name: stork
  image: openstorage/stork:24.3.2
  needs:
    - likely list,watch pods
    - likely get,update configmaps,leases.coordination.k8s.io named stork in kube-system
    - likely create configmaps,leases.coordination.k8s.io in kube-system

- name: k8tz
  image: k8tz/k8tz:0.19.0
  args: webhook
  needs:
    - required get namespaces
- name: k8tz-cert-watcher
  image: k8tz/k8tz:0.19.0
  args: cert-watcher --secret-namespace=apps
  needs:
    - required list,watch secrets in apps
- name: kube-httpcache
  image: mittwald/kube-httpcache:v0.9.1
  args: -backend-namespace=shop -backend-service=web -frontend-watch -frontend-namespace=apps -frontend-service=cache
  needs:
    - required watch endpoints named web in shop
    - required watch endpoints named cache in apps
    - likely get pods in shop
- name: sablier
  image: sablierapp/sablier:1.16.2
  args: start --provider.name=kubernetes
  needs:
    - likely list,watch deployments.apps,statefulsets.apps
    - likely get,update deployments.apps/scale in apps
- name: config-syncer
  image: appscode/kubed:v0.13.2
  args: run --config-source-namespace=apps
  needs:
    - required list,watch configmaps,secrets in apps
    - required list,watch namespaces

- name: open-feature-operator
  image: open-feature/open-feature-operator:v0.9.2
  needs:
    - required list,watch featureflagsources.core.openfeature.dev,flagds.core.openfeature.dev,pods,deployments.apps
- name: nim-operator
  image: nvidia/k8s-nim-operator:v3.1.2
  needs:
    - required list,watch nimservices.apps.nvidia.com,nimcaches.apps.nvidia.com,nimpipelines.apps.nvidia.com
    - required list,watch deployments.apps,statefulsets.apps,services,serviceaccounts
    - required list,watch roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
- name: kube-startup-cpu-boost
  image: google/kube-startup-cpu-boost:v0.20.0
  env: {LEADER_ELECTION: "true"}
  needs:
    - required list,watch startupcpuboosts.autoscaling.x-k8s.io,pods
    - required get,update leases.coordination.k8s.io named 8fd077db.x-k8s.io in apps
    - required create leases.coordination.k8s.io in apps
- name: testkube-operator
  image: kubeshop/testkube-operator:2.1.154
  needs:
    - likely list,watch tests.tests.testkube.io,testsuites.tests.testkube.io,testtriggers.tests.testkube.io
    - likely list,watch executors.executor.testkube.io,webhooks.executor.testkube.io
- name: greptimedb-operator
  image: greptime/greptimedb-operator:v0.6.0
  needs:
    - required list,watch greptimedbclusters.greptime.io,greptimedbstandalones.greptime.io
    - required list,watch services,statefulsets.apps,deployments.apps
- name: namespace-configuration-operator
  image: redhat-cop/namespace-configuration-operator:v1.2.6
  needs:
    - likely list,watch namespaceconfigs.redhatcop.redhat.io,namespaces
- name: coralogix-operator
  image: coralogixrepo/coralogix-operator:v2.6.0
  needs:
    - required list,watch alerts.coralogix.com,rulegroups.coralogix.com,recordingrulegroupsets.coralogix.com,apikeys.coralogix.com
- name: spin-operator
  image: spinframework/spin-operator:v0.6.1
  needs:
    - required list,watch spinapps.core.spinkube.dev,spinappexecutors.core.spinkube.dev,deployments.apps,services,secrets
- name: spin-operator with its first API group
  image: spinkube/spin-operator:v0.3.0
  needs:
    - required list,watch spinapps.core.spinoperator.dev,spinappexecutors.core.spinoperator.dev,deployments.apps,services,secrets
- name: kagent-controller
  image: kagent-dev/kagent/controller:0.9.12
  env: {WATCH_NAMESPACES: apps}
  needs:
    - likely list,watch agents.kagent.dev,modelconfigs.kagent.dev,remotemcpservers.kagent.dev,services in apps
- name: machine-controller
  image: kubermatic/machine-controller:v1.64.4
  needs:
    - required list,watch machines.cluster.k8s.io,machinesets.cluster.k8s.io,machinedeployments.cluster.k8s.io,nodes
    - likely get,update leases.coordination.k8s.io named machine-controller in kube-system
    - likely create leases.coordination.k8s.io in kube-system
- name: chaosblade-operator
  image: chaosblade-io/chaosblade-operator:1.8.0
  needs:
    - required list,watch chaosblades.chaosblade.io
    - likely get pods in apps
    - likely get configmaps named chaosblade-operator-lock in apps
    - likely create configmaps in apps
