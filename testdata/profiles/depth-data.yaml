- name: kuberay while it watched Ingresses, with Volcano
  image: kuberay/operator:v1.2.2
  args: --enable-leader-election=false --enable-batch-scheduler
  needs:
    - required list,watch rayclusters.ray.io,rayjobs.ray.io,rayservices.ray.io,pods,services,jobs.batch
    - required list,watch ingresses.networking.k8s.io,podgroups.scheduling.volcano.sh

- name: kuberay with its feature gates
  image: kuberay/operator:v1.7.0
  args: --enable-leader-election=false --watch-namespace=shop --batch-scheduler=volcano --feature-gates=RayCronJob=true,RayClusterNetworkPolicy=true,RayClusterMTLS=true
  needs:
    - required list,watch rayclusters.ray.io,rayjobs.ray.io,rayservices.ray.io,pods,services,jobs.batch,secrets in shop
    - required list,watch persistentvolumeclaims,raycronjobs.ray.io,podgroups.scheduling.volcano.sh in shop
    - required list,watch networkpolicies.networking.k8s.io in shop
    - likely list,watch certificates.cert-manager.io,issuers.cert-manager.io in shop

- name: kuberay with a gate turned off
  image: kuberay/operator:v1.6.0
  args: --enable-leader-election=false --batch-scheduler=yunikorn --feature-gates=RayCronJob=false
  needs:
    - required list,watch rayclusters.ray.io,rayjobs.ray.io,rayservices.ray.io,pods,services,jobs.batch,secrets

- name: kuberay with the gangs of Kubernetes
  image: kuberay/operator:v1.7.0
  args: --enable-leader-election=false --feature-gates=KubernetesWAS=true
  needs:
    - required list,watch rayclusters.ray.io,rayjobs.ray.io,rayservices.ray.io,pods,services,jobs.batch,secrets
    - required list,watch persistentvolumeclaims
    - likely list,watch workloads.scheduling.k8s.io,podgroups.scheduling.k8s.io

- name: prometheus-operator in named namespaces, with the kubelets
  image: prometheus-operator:v0.90.0
  args: --namespaces=shop --prometheus-instance-namespaces=apps --kubelet-service=kube-system/kubelet --kubelet-endpoints=false
  needs:
    - likely list,watch servicemonitors.monitoring.coreos.com,podmonitors.monitoring.coreos.com in shop
    - likely list,watch probes.monitoring.coreos.com,prometheusrules.monitoring.coreos.com in shop
    - likely list,watch prometheuses.monitoring.coreos.com,configmaps,secrets,statefulsets.apps in apps
    - likely update prometheuses.monitoring.coreos.com/status in apps
    - likely list nodes
    - likely get,update services named kubelet in kube-system

- name: kube-state-metrics for custom resources
  image: kube-state-metrics:v2.17.0
  args: --custom-resource-state-only --custom-resource-state-config-file=/etc/kinds.yaml
  needs:
    - required list,watch customresourcedefinitions.apiextensions.k8s.io

- name: cloudnative-pg in one namespace, with certificates from elsewhere
  image: cloudnative-pg:1.30.0
  args: controller --config-map-name=settings --secret-name=keys
  env: {WATCH_NAMESPACE: shop, OPERATOR_NAMESPACE: apps, WEBHOOK_CERT_DIR: /certs}
  needs:
    - required list,watch clusters.postgresql.cnpg.io,backups.postgresql.cnpg.io,scheduledbackups.postgresql.cnpg.io in shop
    - required list,watch poolers.postgresql.cnpg.io,imagecatalogs.postgresql.cnpg.io,pods,services,secrets in shop
    - required list,watch configmaps,serviceaccounts,persistentvolumeclaims,jobs.batch,deployments.apps in shop
    - required list,watch poddisruptionbudgets.policy,roles.rbac.authorization.k8s.io in shop
    - required list,watch rolebindings.rbac.authorization.k8s.io,databaseroles.postgresql.cnpg.io in shop
    - required list,watch leases.coordination.k8s.io in shop
    - required list,watch nodes,clusterimagecatalogs.postgresql.cnpg.io
    - required list,watch endpointslices.discovery.k8s.io in apps
    - required get configmaps named settings in apps
    - required get secrets named keys in apps

- name: kueue with gates turned off in both ways, and certificates from elsewhere
  image: kueue:v0.16.0
  args: --config=/etc/kueue.yaml --feature-gates=MultiKueue=false
  files:
    /etc/kueue.yaml: |
      featureGates: {TopologyAwareScheduling: false}
      internalCertManagement: {enable: false}
      integrations: {frameworks: [batch/job]}
  needs:
    - required list,watch workloads.kueue.x-k8s.io,clusterqueues.kueue.x-k8s.io,localqueues.kueue.x-k8s.io
    - required list,watch admissionchecks.kueue.x-k8s.io,resourceflavors.kueue.x-k8s.io
    - required list,watch workloadpriorityclasses.kueue.x-k8s.io,namespaces,limitranges,runtimeclasses.node.k8s.io
    - required list,watch jobs.batch,cohorts.kueue.x-k8s.io

- name: opentelemetry-operator before OpAMP bridges
  image: opentelemetry-operator:0.87.0
  needs:
    - likely list,watch opentelemetrycollectors.opentelemetry.io,configmaps,serviceaccounts,services
    - likely list,watch deployments.apps,daemonsets.apps,statefulsets.apps
    - likely list,watch horizontalpodautoscalers.autoscaling,poddisruptionbudgets.policy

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

- name: opentelemetry-operator with network policies and allocators
  image: opentelemetry-operator:0.138.0
  needs:
    - required list,watch opentelemetrycollectors.opentelemetry.io,configmaps,serviceaccounts,services
    - required list,watch deployments.apps,daemonsets.apps,statefulsets.apps,horizontalpodautoscalers.autoscaling
    - required list,watch poddisruptionbudgets.policy,ingresses.networking.k8s.io,networkpolicies.networking.k8s.io
    - required list,watch targetallocators.opentelemetry.io
    - likely list,watch opampbridges.opentelemetry.io

- name: flink-operator in named namespaces
  image: apache/flink-kubernetes-operator:1.8.0
  args: operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      kubernetes.operator.watched.namespaces: apps
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org in apps
    - likely list,watch deployments.apps in apps

- name: flink-operator
  image: apache/flink-kubernetes-operator:1.12.0
  command: /docker-entrypoint.sh operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      parallelism.default: 1
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org
    - likely list,watch deployments.apps

- name: flink-operator with blue-green deployments
  image: apache/flink-kubernetes-operator:1.14.0
  args: operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      parallelism.default: 1
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org
    - likely list,watch flinkbluegreendeployments.flink.apache.org,deployments.apps

- name: kserve before it watched pods
  image: kserve/kserve-controller:v0.16.0
  needs:
    - required get configmaps named inferenceservice-config in kserve
    - required list,watch inferenceservices.serving.kserve.io,inferencegraphs.serving.kserve.io
    - required list,watch trainedmodels.serving.kserve.io,servingruntimes.serving.kserve.io,deployments.apps,services
    - required list,watch clusterservingruntimes.serving.kserve.io
    - likely list,watch ingresses.networking.k8s.io

- name: kserve
  image: kserve/kserve-controller:v0.20.0
  needs:
    - required get configmaps named inferenceservice-config in kserve
    - required list,watch inferenceservices.serving.kserve.io,inferencegraphs.serving.kserve.io,trainedmodels.serving.kserve.io
    - required list,watch servingruntimes.serving.kserve.io,deployments.apps,services,pods
    - likely list,watch clusterservingruntimes.serving.kserve.io,ingresses.networking.k8s.io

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

- name: eck-operator with namespaces in its file, and no election
  image: eck/eck-operator:3.5.0
  args: manager --config=/conf/eck.yaml
  files:
    /conf/eck.yaml: |
      namespaces: [shop]
      enable-leader-election: false
  needs:
    - likely list,watch pods,secrets,services,configmaps,statefulsets.apps,deployments.apps,daemonsets.apps in apps
    - likely list,watch elasticsearches.elasticsearch.k8s.elastic.co,kibanas.kibana.k8s.elastic.co in apps
    - likely list,watch apmservers.apm.k8s.elastic.co,beats.beat.k8s.elastic.co,agents.agent.k8s.elastic.co in apps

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

- name: datadog-operator for monitors and objectives alone
  image: datadoghq/operator:1.29.0
  args: -datadogAgentEnabled=false -enable-leader-election=false -datadogMonitorEnabled -datadogSLOEnabled
  env: {WATCH_NAMESPACE: apps, DD_MONITOR_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch datadogmonitors.datadoghq.com in shop
    - required list,watch datadogslos.datadoghq.com in apps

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

- name: opencost
  image: opencost/opencost:1.112.0
  needs:
    - likely list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,replicationcontrollers,services
    - likely list,watch daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps,jobs.batch
    - likely list,watch storageclasses.storage.k8s.io
    - likely list,watch poddisruptionbudgets.policy

- name: opstree-redis-operator
  image: opstree/redis-operator:v0.26.0
  command: /operator manager
  needs:
    - required list,watch redis.redis.redis.opstreelabs.in,redisclusters.redis.redis.opstreelabs.in
    - required list,watch redisreplications.redis.redis.opstreelabs.in,redissentinels.redis.redis.opstreelabs.in
    - required list,watch statefulsets.apps,services

- name: zalando-postgres-operator with a ConfigMap
  image: zalando/postgres-operator:v1.14.0
  env: {WATCHED_NAMESPACE: "*", CONFIG_MAP_NAME: settings}
  needs:
    - required get configmaps named settings in apps
    - required list,watch nodes,pods,postgresqls.acid.zalan.do

- name: crunchy-postgres-operator
  image: crunchydata/postgres-operator:ubi9-5.8.2-0
  env: {PGO_TARGET_NAMESPACES: shop}
  needs:
    - required list,watch configmaps,endpoints,persistentvolumeclaims,pods,secrets,serviceaccounts,services in shop
    - required list,watch deployments.apps,statefulsets.apps,cronjobs.batch,jobs.batch in shop
    - required list,watch poddisruptionbudgets.policy,pgadmins.postgres-operator.crunchydata.com in shop
    - required list,watch pgupgrades.postgres-operator.crunchydata.com in shop
    - required list,watch postgresclusters.postgres-operator.crunchydata.com in shop
    - required list,watch rolebindings.rbac.authorization.k8s.io,roles.rbac.authorization.k8s.io in shop
    - required list,watch crunchybridgeclusters.postgres-operator.crunchydata.com in shop

- name: rabbitmq-topology-operator
  image: rabbitmqoperator/messaging-topology-operator:1.20.0
  needs:
    - required list,watch bindings.rabbitmq.com,exchanges.rabbitmq.com,permissions.rabbitmq.com,policies.rabbitmq.com
    - required list,watch queues.rabbitmq.com,users.rabbitmq.com,vhosts.rabbitmq.com
    - required list,watch federations.rabbitmq.com,shovels.rabbitmq.com,schemareplications.rabbitmq.com
    - required list,watch superstreams.rabbitmq.com,topicpermissions.rabbitmq.com,operatorpolicies.rabbitmq.com
    - required list,watch rabbitmqclusters.rabbitmq.com,secrets

- name: rabbitmq-topology-operator while it always took a lock
  image: rabbitmqoperator/messaging-topology-operator:1.14.2
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named messaging-topology-operator-leader-election in apps
    - required list,watch queues.rabbitmq.com,exchanges.rabbitmq.com,bindings.rabbitmq.com,users.rabbitmq.com
    - required list,watch vhosts.rabbitmq.com,policies.rabbitmq.com,permissions.rabbitmq.com
    - required list,watch federations.rabbitmq.com,shovels.rabbitmq.com,schemareplications.rabbitmq.com
    - required list,watch superstreams.rabbitmq.com,topicpermissions.rabbitmq.com,operatorpolicies.rabbitmq.com

- name: mariadb-operator
  image: mariadb-operator:26.6.0
  needs:
    - required list,watch configmaps,secrets,services,deployments.apps,statefulsets.apps,cronjobs.batch,jobs.batch
    - required list,watch backups.k8s.mariadb.com,grants.k8s.mariadb.com,mariadbs.k8s.mariadb.com,users.k8s.mariadb.com
    - required list,watch connections.k8s.mariadb.com,databases.k8s.mariadb.com,maxscales.k8s.mariadb.com
    - required list,watch restores.k8s.mariadb.com,sqljobs.k8s.mariadb.com,physicalbackups.k8s.mariadb.com
    - required list,watch externalmariadbs.k8s.mariadb.com,pods,events,persistentvolumeclaims,serviceaccounts
    - required list,watch poddisruptionbudgets.policy,roles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io

- name: minio-operator
  image: minio/operator:v7.1.1
  args: controller
  needs:
    - required list,watch pods,services,deployments.apps,statefulsets.apps,tenants.minio.min.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named minio-operator-lock in apps
    - required list,watch policybindings.sts.min.io
    - required list,watch secrets in apps

- name: dragonfly-operator
  image: dragonflydb/operator:v1.6.0
  command: /manager
  args: --watch-current-namespace
  needs:
    - required list,watch pods,services,statefulsets.apps,dragonflies.dragonflydb.io in apps
    - required list,watch configmaps,networkpolicies.networking.k8s.io in apps

- name: volcano-scheduler
  image: volcanosh/vc-scheduler:v1.12.0
  args: --leader-elect=false
  needs:
    - required list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,resourcequotas
    - required list,watch podgroups.scheduling.volcano.sh,queues.scheduling.volcano.sh,csinodes.storage.k8s.io
    - required list,watch storageclasses.storage.k8s.io
    - likely create pods/binding
    - required list,watch services,replicationcontrollers,replicasets.apps,statefulsets.apps
    - required list,watch poddisruptionbudgets.policy,priorityclasses.scheduling.k8s.io
    - required list,watch numatopologies.nodeinfo.volcano.sh,hypernodes.topology.volcano.sh

- name: volcano-controller-manager
  image: volcanosh/vc-controller-manager:v1.12.0
  needs:
    - required list,watch pods,podgroups.scheduling.volcano.sh,queues.scheduling.volcano.sh
    - required create,get,update leases.coordination.k8s.io in volcano-system
    - likely list,watch persistentvolumeclaims,services,jobs.batch.volcano.sh
    - likely list,watch jobflows.flow.volcano.sh,jobtemplates.flow.volcano.sh,commands.bus.volcano.sh
    - likely list,watch priorityclasses.scheduling.k8s.io,replicasets.apps,statefulsets.apps
    - likely list,watch hypernodes.topology.volcano.sh

- name: jobset-configured
  image: jobset/jobset:v0.12.0
  args: --config=/etc/jobset.yaml
  files:
    /etc/jobset.yaml: |
      leaderElection: {leaderElect: true}
  needs:
    - required list,watch pods,services,jobs.batch,jobsets.jobset.x-k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch secrets in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 6d4f6a47.jobset.x-k8s.io in apps

- name: percona-postgres-operator
  image: percona/percona-postgresql-operator:3.0.0
  env: {PGO_NAMESPACE: apps, WATCH_NAMESPACE: shop}
  needs:
    - required list,watch perconapgclusters.pgv2.percona.com in shop
    - required list,watch perconapgbackups.pgv2.percona.com,perconapgrestores.pgv2.percona.com in shop
    - required list,watch perconapgupgrades.pgv2.percona.com,postgresclusters.upstream.pgv2.percona.com in shop
    - required list,watch pgupgrades.upstream.pgv2.percona.com,pgadmins.upstream.pgv2.percona.com,pods,configmaps in shop
    - required list,watch endpoints,persistentvolumeclaims,secrets,services,serviceaccounts,deployments.apps in shop
    - required list,watch statefulsets.apps,jobs.batch,cronjobs.batch,poddisruptionbudgets.policy in shop
    - required list,watch roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io in shop

- name: strimzi for pod sets alone
  image: strimzi/operator:1.2.0
  args: /opt/strimzi/bin/cluster_operator_run.sh
  env: {STRIMZI_NAMESPACE: shop, STRIMZI_POD_SET_RECONCILIATION_ONLY: "true"}
  needs:
    - required list,watch pods,strimzipodsets.core.strimzi.io,kafkas.kafka.strimzi.io,kafkaconnects.kafka.strimzi.io in shop
    - required list,watch kafkamirrormaker2s.kafka.strimzi.io in shop

- name: strimzi-topic-operator
  image: strimzi/operator:1.2.0
  args: /opt/strimzi/bin/topic_operator_run.sh
  env: {STRIMZI_NAMESPACE: shop}
  needs:
    - required list,watch kafkatopics.kafka.strimzi.io in shop

- name: strimzi-user-operator
  image: strimzi/operator:1.2.0
  args: /opt/strimzi/bin/user_operator_run.sh
  env: {STRIMZI_NAMESPACE: shop}
  needs:
    - required list,watch secrets,kafkausers.kafka.strimzi.io in shop

- name: clickhouse-operator
  image: altinity/clickhouse-operator:0.25.0
  needs:
    - likely list,watch configmaps,pods,services,statefulsets.apps in apps
    - likely list,watch clickhouseinstallations.clickhouse.altinity.com in apps
    - likely list,watch clickhouseinstallationtemplates.clickhouse.altinity.com in apps
    - likely list,watch endpoints,clickhouseoperatorconfigurations.clickhouse.altinity.com in apps

- name: training-operator
  image: kubeflow/training-operator:v1.8.0
  needs:
    - required list,watch pods,services,pytorchjobs.kubeflow.org
    - required list,watch tfjobs.kubeflow.org,mxjobs.kubeflow.org,xgboostjobs.kubeflow.org,mpijobs.kubeflow.org
    - required list,watch paddlejobs.kubeflow.org,configmaps,serviceaccounts,roles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io
    - likely list,watch secrets in apps
    - likely list,watch validatingwebhookconfigurations.admissionregistration.k8s.io

- name: mongodb-kubernetes
  image: mongodb/mongodb-kubernetes:1.10.0
  args: -watch-resource=mongodb -watch-resource=mongodbusers
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch mongodb.mongodb.com,mongodbusers.mongodb.com in shop
    - required list,watch secrets,configmaps in shop
