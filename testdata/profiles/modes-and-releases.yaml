# Releases in the middle of a profile's range, or below it, that ask for something else than its ends do.
- name: odigos-scheduler while it did not watch destinations
  image: odigos-scheduler:v1.0.219
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch instrumentationconfigs.odigos.io
    - required list,watch collectorsgroups.odigos.io,configmaps,secrets in apps

- name: odigos-scheduler once it watched destinations again
  image: odigos-scheduler:v1.6.0
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch destinations.odigos.io,collectorsgroups.odigos.io,configmaps,secrets in apps
    - required list,watch instrumentationconfigs.odigos.io

- name: odigos-instrumentor while no controller watched pods
  image: odigos-instrumentor:v1.10.3
  env: {CURRENT_NS: apps}
  needs:
    - required list,watch instrumentationconfigs.odigos.io,sources.odigos.io,namespaces
    - required list,watch deployments.apps,daemonsets.apps,statefulsets.apps
    - required list,watch collectorsgroups.odigos.io,instrumentationrules.odigos.io in apps
    - likely list,watch pods

- name: odigos-autoscaler before it watched instrumentation configs
  image: odigos-autoscaler:v1.0.130
  env: {CURRENT_NS: apps}
  needs:
    - likely list,watch collectorsgroups.odigos.io,destinations.odigos.io,processors.odigos.io in apps
    - likely list,watch deployments.apps,secrets in apps

- name: percona-mongodb-operator before it took a Lease
  image: percona/percona-server-mongodb-operator:1.11.0
  needs:
    - likely list,watch perconaservermongodbs.psmdb.percona.com,perconaservermongodbbackups.psmdb.percona.com
    - likely list,watch perconaservermongodbrestores.psmdb.percona.com,pods

- name: percona-xtradb-operator before it took a Lease
  image: percona/percona-xtradb-cluster-operator:1.10.0
  env: {OPERATOR_NAME: pxc, WATCH_NAMESPACE: apps}
  needs:
    - likely list,watch perconaxtradbclusters.pxc.percona.com,perconaxtradbclusterbackups.pxc.percona.com in apps
    - likely list,watch perconaxtradbclusterrestores.pxc.percona.com in apps

- name: grafana-agent-operator before integrations
  image: grafana/agent-operator:v0.24.2
  needs:
    - likely list,watch grafanaagents.monitoring.grafana.com,metricsinstances.monitoring.grafana.com
    - likely list,watch logsinstances.monitoring.grafana.com,podlogs.monitoring.grafana.com
    - likely list,watch servicemonitors.monitoring.coreos.com,podmonitors.monitoring.coreos.com,probes.monitoring.coreos.com
    - likely list,watch statefulsets.apps,daemonsets.apps,secrets,configmaps,services

- name: opentelemetry-operator before OpAMP bridges
  image: opentelemetry-operator:0.87.0
  needs:
    - likely list,watch opentelemetrycollectors.opentelemetry.io,configmaps,serviceaccounts,services
    - likely list,watch deployments.apps,daemonsets.apps,statefulsets.apps
    - likely list,watch horizontalpodautoscalers.autoscaling,poddisruptionbudgets.policy

- name: aerospike-operator before backups
  image: aerospike/aerospike-kubernetes-operator:2.4.0
  env: {WATCH_NAMESPACE: apps}
  needs:
    - likely list,watch aerospikeclusters.asdb.aerospike.com in apps

- name: nebula-operator with the older flags for its lock
  image: vesoft/nebula-operator:v1.2.0
  command: /usr/local/bin/controller-manager
  args: --enable-leader-election --leader-election-namespace=apps
  needs:
    - likely list,watch nebulaclusters.apps.nebula-graph.io,configmaps,services,statefulsets.apps
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named nebula-controller-manager-leader in apps

- name: notification-manager-operator while its lock was a ConfigMap
  image: kubesphere/notification-manager-operator:v1.4.0
  args: --enable-leader-election
  needs:
    - required create configmaps in apps
    - required get,update configmaps named 7b8d27e6.kubesphere.io in apps
    - likely list,watch notificationmanagers.notification.kubesphere.io,deployments.apps,services

- name: actions-runner-controller before runner sets and Leases
  image: summerwind/actions-runner-controller:v0.19.0
  args: --enable-leader-election
  needs:
    - likely list,watch runners.actions.summerwind.dev,runnerdeployments.actions.summerwind.dev,pods
    - likely list,watch runnerreplicasets.actions.summerwind.dev,horizontalrunnerautoscalers.actions.summerwind.dev

- name: actions-runner-controller with a named lock
  image: summerwind/actions-runner-controller:v0.27.6
  args: --enable-leader-election --leader-election-id=runners --watch-namespace=apps
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named runners in apps
    - required list,watch pods,statefulsets.apps,persistentvolumeclaims,runners.actions.summerwind.dev in apps
    - required list,watch runnerdeployments.actions.summerwind.dev,runnerreplicasets.actions.summerwind.dev in apps
    - required list,watch runnersets.actions.summerwind.dev,horizontalrunnerautoscalers.actions.summerwind.dev in apps
    - required list,watch persistentvolumes

- name: tetragon before namespaced policies
  image: cilium/tetragon:v0.8.3
  needs:
    - likely list,watch pods,tracingpolicies.cilium.io

- name: ydb-operator before node sets
  image: ydb-kubernetes-operator:0.4.22
  needs:
    - likely list,watch databases.ydb.tech,storages.ydb.tech,statefulsets.apps,configmaps,services

- name: hcp-terraform-operator before projects
  image: hashicorp/terraform-cloud-operator:2.0.0
  needs:
    - likely list,watch workspaces.app.terraform.io,modules.app.terraform.io,agentpools.app.terraform.io
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named hashicorp-terraform-cloud-operator in apps

- name: nvidia-network-operator with a variable that it does not read
  image: mellanox/network-operator:v24.7.1
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch nicclusterpolicies.mellanox.com,macvlannetworks.mellanox.com
    - required list,watch hostdevicenetworks.mellanox.com,ipoibnetworks.mellanox.com

- name: aiven-operator before it could be kept to some namespaces
  image: aivenoy/aiven-operator:v0.25.0
  env: {WATCHED_NAMESPACES: apps}
  needs:
    - required list,watch secrets,clickhouses.aiven.io,connectionpools.aiven.io,databases.aiven.io,grafanas.aiven.io
    - required list,watch kafkas.aiven.io,kafkaacls.aiven.io,kafkaconnects.aiven.io,kafkaconnectors.aiven.io
    - required list,watch kafkaschemas.aiven.io,kafkatopics.aiven.io,mysqls.aiven.io,opensearches.aiven.io
    - required list,watch postgresqls.aiven.io,projects.aiven.io,projectvpcs.aiven.io
    - required list,watch serviceintegrations.aiven.io,serviceusers.aiven.io
