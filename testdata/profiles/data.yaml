- name: patroni
  image: example/postgres:3.0.2
  command: patroni
  env: {PATRONI_KUBERNETES_LABELS: ledger, PATRONI_KUBERNETES_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,pods in apps
    - likely create,patch configmaps in apps
    - likely patch pods in apps

- name: patroni by its image
  image: patroni:3.0.2
  env: {PATRONI_KUBERNETES_LABELS: ledger, PATRONI_KUBERNETES_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,pods in apps
    - likely create,patch configmaps in apps
    - likely patch pods in apps

- name: cass-operator
  image: k8ssandra/cass-operator:v1.32.0
  command: /manager
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch secrets,services,statefulsets.apps,cassandradatacenters.cassandra.datastax.com in apps
    - required list,watch poddisruptionbudgets.policy in apps

- name: opstree-redis-operator
  image: opstree/redis-operator:v0.26.0
  command: /operator manager
  needs:
    - required list,watch redis.redis.redis.opstreelabs.in,redisclusters.redis.redis.opstreelabs.in
    - required list,watch redisreplications.redis.redis.opstreelabs.in,redissentinels.redis.redis.opstreelabs.in
    - required list,watch statefulsets.apps,services

- name: spotahome-redis-operator
  image: spotahome/redis-operator:v1.2.4
  needs:
    - required list,watch redisfailovers.databases.spotahome.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named redis-failover-lease in apps

- name: zalando-postgres-operator
  image: zalando/postgres-operator:v1.14.0
  env: {WATCHED_NAMESPACE: "*"}
  needs:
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

- name: percona-mongodb-operator
  image: percona/percona-server-mongodb-operator:1.20.0
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch pods,perconaservermongodbbackups.psmdb.percona.com in apps
    - required list,watch perconaservermongodbrestores.psmdb.percona.com,perconaservermongodbs.psmdb.percona.com in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 08db0feb.percona.com in apps

- name: percona-xtradb-operator
  image: percona/percona-xtradb-cluster-operator:1.17.0
  env: {OPERATOR_NAME: pxc}
  needs:
    - required list,watch perconaxtradbclusterbackups.pxc.percona.com,perconaxtradbclusterrestores.pxc.percona.com
    - required list,watch perconaxtradbclusters.pxc.percona.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 08db1feb.percona.com in apps

- name: mongodb-community-operator
  image: mongodb/mongodb-kubernetes-operator:0.13.0
  command: /usr/local/bin/entrypoint
  env: {WATCH_NAMESPACE: "*"}
  needs:
    - required list,watch configmaps,secrets,statefulsets.apps,mongodbcommunity.mongodbcommunity.mongodb.com

- name: rabbitmq-cluster-operator
  image: rabbitmqoperator/cluster-operator:2.15.0
  needs:
    - required list,watch configmaps,secrets,serviceaccounts,services,statefulsets.apps,rabbitmqclusters.rabbitmq.com
    - required list,watch rolebindings.rbac.authorization.k8s.io,roles.rbac.authorization.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named rabbitmq-cluster-operator-leader-election in apps

- name: rabbitmq-topology-operator
  image: rabbitmqoperator/messaging-topology-operator:1.20.0
  needs:
    - required list,watch bindings.rabbitmq.com,exchanges.rabbitmq.com,permissions.rabbitmq.com,policies.rabbitmq.com
    - required list,watch queues.rabbitmq.com,users.rabbitmq.com,vhosts.rabbitmq.com
    - required list,watch federations.rabbitmq.com,shovels.rabbitmq.com,schemareplications.rabbitmq.com
    - required list,watch superstreams.rabbitmq.com,topicpermissions.rabbitmq.com,operatorpolicies.rabbitmq.com
    - required list,watch rabbitmqclusters.rabbitmq.com,secrets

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

- name: mariadb-operator as a webhook
  image: mariadb-operator:26.6.0
  args: webhook
  needs: []

- name: minio-operator
  image: minio/operator:v7.1.1
  args: controller
  needs:
    - required list,watch pods,services,deployments.apps,statefulsets.apps,tenants.minio.min.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named minio-operator-lock in apps
    - required list,watch policybindings.sts.min.io
    - required list,watch secrets in apps

- name: clickhouse-operator
  image: altinity/clickhouse-operator:0.25.0
  needs:
    - likely list,watch configmaps,pods,services,statefulsets.apps in apps
    - likely list,watch clickhouseinstallations.clickhouse.altinity.com in apps
    - likely list,watch clickhouseinstallationtemplates.clickhouse.altinity.com in apps
    - likely list,watch endpoints,clickhouseoperatorconfigurations.clickhouse.altinity.com in apps

- name: opensearch-operator
  image: opensearch-operator:2.8.0
  command: /manager
  args: --watch-namespace=shop
  needs:
    - required list,watch configmaps,pods,secrets,services,deployments.apps,statefulsets.apps in shop
    - required list,watch opensearchclusters.opensearch.opster.io in shop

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

- name: volcano-admission
  image: volcanosh/vc-webhook-manager:v1.15.0
  needs:
    - required list,watch queues.scheduling.volcano.sh
    - likely get,update mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: jobset
  image: jobset/jobset:v0.8.0
  needs:
    - required list,watch pods,services,jobs.batch,jobsets.jobset.x-k8s.io

- name: leaderworkerset
  image: lws/lws:v0.6.0
  needs:
    - required list,watch pods,services,statefulsets.apps,leaderworkersets.leaderworkerset.x-k8s.io

- name: training-operator
  image: kubeflow/training-operator:v1.8.0
  needs:
    - required list,watch pods,services,pytorchjobs.kubeflow.org
    - required list,watch tfjobs.kubeflow.org,mxjobs.kubeflow.org,xgboostjobs.kubeflow.org,mpijobs.kubeflow.org
    - required list,watch paddlejobs.kubeflow.org,configmaps,serviceaccounts,roles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io
    - likely list,watch secrets in apps
    - likely list,watch validatingwebhookconfigurations.admissionregistration.k8s.io

- name: flink-operator
  image: apache/flink-kubernetes-operator:1.12.0
  command: /docker-entrypoint.sh operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      parallelism.default: 1
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org
    - likely list,watch deployments.apps

- name: mariadb-cert-controller
  image: mariadb-operator:26.6.0
  args: cert-controller
  needs:
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io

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

- name: mongodb-kubernetes
  image: mongodb/mongodb-kubernetes:1.10.0
  args: -watch-resource=mongodb -watch-resource=mongodbusers
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch mongodb.mongodb.com,mongodbusers.mongodb.com in shop
    - required list,watch secrets,configmaps in shop

- name: rabbitmq
  image: bitnami/rabbitmq:4.0.5-debian-12-r0
  env: {K8S_SERVICE_NAME: peers}
  needs:
    - likely get endpoints in apps

- name: rabbitmq that asks nothing
  image: bitnami/rabbitmq:4.1.3-debian-12-r1
  env: {K8S_SERVICE_NAME: peers}

- name: airflow-scheduler
  image: apache/airflow:3.0.2
  args: airflow scheduler
  env: {AIRFLOW__CORE__EXECUTOR: KubernetesExecutor}
  needs:
    - likely watch,create,delete,patch pods in apps

- name: airflow-scheduler-configured
  image: apache/airflow:3.0.2
  args: airflow scheduler
  files: {/opt/airflow/airflow.cfg: "[core]\nexecutor = KubernetesExecutor\n"}
  needs:
    - likely watch,create,delete,patch pods in apps

- name: airflow-scheduler with Celery
  image: apache/airflow:3.0.2
  args: airflow scheduler
  env: {AIRFLOW__CORE__EXECUTOR: CeleryExecutor}
  files: {/opt/airflow/airflow.cfg: "[core]\nexecutor = KubernetesExecutor\n"}

- name: solr-operator
  image: apache/solr-operator:v0.9.1
  args: --watch-namespaces=shop --leader-elect=false
  needs:
    - required list,watch solrclouds.solr.apache.org,solrbackups.solr.apache.org,solrprometheusexporters.solr.apache.org in shop
    - required list,watch configmaps,secrets,services,statefulsets.apps,deployments.apps in shop
    - required list,watch ingresses.networking.k8s.io,poddisruptionbudgets.policy in shop

- name: zookeeper-operator
  image: pravega/zookeeper-operator:0.2.15
  needs:
    - required list,watch zookeeperclusters.zookeeper.pravega.io,statefulsets.apps,services,pods

- name: emqx-operator
  image: emqx/emqx-operator-controller:2.2.29
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch emqxes.apps.emqx.io,rebalances.apps.emqx.io in shop

- name: nack
  image: natsio/jetstream-controller:0.22.4
  needs:
    - required list,watch streams.jetstream.nats.io,consumers.jetstream.nats.io,accounts.jetstream.nats.io
    - required list,watch keyvalues.jetstream.nats.io,objectstores.jetstream.nats.io

- name: scylla-operator
  image: scylladb/scylla-operator:1.21.1
  args: operator
  needs:
    - required list,watch scylladbdatacenters.scylla.scylladb.com,pods,services,secrets,configmaps,serviceaccounts
    - required list,watch statefulsets.apps,jobs.batch,ingresses.networking.k8s.io,poddisruptionbudgets.policy
    - required list,watch rolebindings.rbac.authorization.k8s.io,scyllaclusters.scylla.scylladb.com

- name: scylla-operator its webhook
  image: scylladb/scylla-operator:1.21.1
  args: run-webhook-server

- name: kserve
  image: kserve/kserve-controller:v0.20.0
  needs:
    - required get configmaps named inferenceservice-config in kserve
    - required list,watch inferenceservices.serving.kserve.io,inferencegraphs.serving.kserve.io,trainedmodels.serving.kserve.io
    - required list,watch servingruntimes.serving.kserve.io,deployments.apps,services,pods
    - likely list,watch clusterservingruntimes.serving.kserve.io,ingresses.networking.k8s.io
