- name: spilo
  image: zalando/spilo-17:4.0-p2
  env:
    DCS_ENABLE_KUBERNETES_API: "true"
    POD_NAMESPACE: apps
  needs:
    - likely list,watch endpoints,pods in apps
    - likely patch pods in apps
    - likely create,patch endpoints in apps

- name: stolon
  image: sorintlab/stolon:v0.17.0-pg13
  command: stolon-sentinel
  env:
    STSENTINEL_STORE_BACKEND: kubernetes
  needs:
    - required get,update configmaps in apps
    - required get,list,patch pods in apps

- name: emqx
  image: emqx/emqx:5.8.4
  env:
    EMQX_CLUSTER__DISCOVERY_STRATEGY: k8s
    EMQX_CLUSTER__K8S__NAMESPACE: apps
    EMQX_CLUSTER__K8S__SERVICE_NAME: emqx-headless
  needs:
    - required get endpoints named emqx-headless in apps

- name: emqx by DNS
  image: emqx/emqx:5.8.4
  env:
    EMQX_CLUSTER__DISCOVERY_STRATEGY: dns

- name: vernemq
  image: vernemq/vernemq:2.0.1
  env:
    DOCKER_VERNEMQ_DISCOVERY_KUBERNETES: "1"
  needs:
    - required list pods in apps
    - likely get pods,statefulsets.apps in apps

- name: hazelcast
  image: hazelcast/hazelcast:5.5.0
  files:
    /data/hazelcast.yaml: |
      hazelcast:
        network:
          join:
            kubernetes:
              enabled: true
              service-name: cache
  needs:
    - likely get endpoints in apps

- name: redpanda-sidecar
  image: redpandadata/redpanda-operator:v26.2.2
  command: /redpanda-operator
  args: sidecar --redpanda-cluster-namespace apps
  needs:
    - likely create,get,update leases.coordination.k8s.io in apps

- name: strimzi-drain-cleaner
  image: strimzi/drain-cleaner:1.6.0
  env:
    STRIMZI_CERTIFICATE_WATCH_ENABLED: "true"
    STRIMZI_CERTIFICATE_WATCH_NAMESPACE: apps
  needs:
    - required get,patch pods in apps
    - required get,list,watch secrets named strimzi-drain-cleaner in apps

- name: strimzi-access-operator
  image: strimzi/access-operator:0.3.0
  needs:
    - required list,watch secrets,kafkaaccesses.access.strimzi.io,kafkas.kafka.strimzi.io,kafkausers.kafka.strimzi.io

- name: koperator
  image: banzaicloud/kafka-operator:v0.25.1
  command: /manager
  args: --namespaces=kafka
  needs:
    - required list,watch configmaps,persistentvolumeclaims,pods,services,deployments.apps in kafka
    - required list,watch cruisecontroloperations.kafka.banzaicloud.io,kafkaclusters.kafka.banzaicloud.io in kafka
    - required list,watch kafkatopics.kafka.banzaicloud.io,kafkausers.kafka.banzaicloud.io in kafka
    - required list,watch poddisruptionbudgets.policy in kafka

- name: pulsar-resources-operator
  image: streamnative/pulsar-resources-operator:v0.19.6
  command: /manager
  needs:
    - required list,watch secrets,pulsarconnections.resource.streamnative.io,pulsarfunctions.resource.streamnative.io
    - required list,watch pulsargeoreplications.resource.streamnative.io,pulsarnamespaces.resource.streamnative.io
    - required list,watch pulsarnsisolationpolicies.resource.streamnative.io,pulsarpackages.resource.streamnative.io
    - required list,watch pulsarpermissions.resource.streamnative.io,pulsarsinks.resource.streamnative.io
    - required list,watch pulsarsources.resource.streamnative.io,pulsartenants.resource.streamnative.io
    - required list,watch pulsartopics.resource.streamnative.io

- name: kubeblocks
  image: apecloud/kubeblocks:1.0.2
  args: --extensions=false
  needs:
    - required list,watch clusterdefinitions.apps.kubeblocks.io,clusters.apps.kubeblocks.io
    - required list,watch componentdefinitions.apps.kubeblocks.io,components.apps.kubeblocks.io
    - required list,watch componentversions.apps.kubeblocks.io,servicedescriptors.apps.kubeblocks.io
    - required list,watch instancesets.workloads.kubeblocks.io

- name: kubeblocks-dataprotection
  image: apecloud/kubeblocks-dataprotection:1.0.2
  needs:
    - required list,watch persistentvolumeclaims,jobs.batch,actionsets.dataprotection.kubeblocks.io
    - required list,watch backuppolicies.dataprotection.kubeblocks.io,backuprepos.dataprotection.kubeblocks.io
    - required list,watch backups.dataprotection.kubeblocks.io,backupschedules.dataprotection.kubeblocks.io
    - required list,watch restores.dataprotection.kubeblocks.io,storageproviders.dataprotection.kubeblocks.io

- name: vitess-operator
  image: planetscale/vitess-operator:v2.17.0
  command: vitess-operator
  env:
    WATCH_NAMESPACE: apps
  needs:
    - required list,watch persistentvolumeclaims,pods,services,deployments.apps in apps
    - required list,watch horizontalpodautoscalers.autoscaling,jobs.batch,etcdlockservers.planetscale.com in apps
    - required list,watch vitessbackups.planetscale.com,vitessbackupschedules.planetscale.com in apps
    - required list,watch vitessbackupstorages.planetscale.com,vitesscells.planetscale.com in apps
    - required list,watch vitessclusters.planetscale.com,vitesskeyspaces.planetscale.com in apps
    - required list,watch vitessshards.planetscale.com,poddisruptionbudgets.policy in apps
    - required create configmaps in apps
    - required get configmaps named vitess-operator-lock in apps

- name: kube-arangodb
  image: arangodb/kube-arangodb:1.4.4
  args: --operator.deployment
  needs:
    - required get pods in apps
    - required list,watch arangodeployments.database.arangodb.com in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named arango-deployment-operator in apps

- name: kubegres
  image: reactivetechio/kubegres:1.19
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch services,statefulsets.apps,kubegres.kubegres.reactive-tech.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named d5ccd92e.reactive-tech.io in apps

- name: ext-postgres-operator
  image: movetokube/postgres-operator:2.4.0
  needs:
    - required create,get,update leases.coordination.k8s.io in apps
    - required list,watch postgres.db.movetokube.com,postgresusers.db.movetokube.com

- name: db-operator
  image: db-operator/db-operator:2.41.0
  command: db-operator
  args: controller
  needs:
    - required list,watch databases.kinda.rocks,dbinstances.kinda.rocks,dbusers.kinda.rocks

- name: db-operator webhook
  image: db-operator/db-operator:2.12.0
  command: db-operator
  args: --webhook
