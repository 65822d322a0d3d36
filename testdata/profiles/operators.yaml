- name: awx-operator
  image: ansible/awx-operator:v2.19.1
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch awxs.awx.ansible.com,awxbackups.awx.ansible.com,awxrestores.awx.ansible.com in shop
    - required list,watch awxmeshingresses.awx.ansible.com in shop

- name: cockroach-operator
  image: cockroachdb/cockroach-operator:v2.18.3
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch crdbclusters.crdb.cockroachlabs.com,services,statefulsets.apps in shop
    - required list,watch poddisruptionbudgets.policy,jobs.batch in shop

- name: cockroach-self-signer
  image: cockroachdb/cockroach-self-signer-cert:1.10
  args: generate
  env: {NAMESPACE: shop}
  needs:
    - likely create secrets in shop
    - likely get secrets in shop

- name: dynatrace-operator
  image: dynatrace/dynatrace-operator:v1.10.2
  args: operator
  needs:
    - required list,watch dynakubes.dynatrace.com,edgeconnects.dynatrace.com,statefulsets.apps in apps
    - required list,watch daemonsets.apps,deployments.apps,configmaps,secrets,services in apps
    - required list,watch nodes
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named dynatrace-operator-lock in apps

- name: dynatrace-webhook
  image: dynatrace/dynatrace-operator:v1.10.2
  args: webhook-server
  needs:
    - likely get secrets named dynatrace-webhook-certs in apps

- name: dynatrace-csi-provisioner
  image: dynatrace/dynatrace-operator:v1.10.2
  args: csi-provisioner
  needs:
    - required list,watch dynakubes.dynatrace.com,jobs.batch in apps

- name: dynatrace-crd-migration
  image: dynatrace/dynatrace-operator:v1.10.2
  args: crd-storage-migration
  needs:
    - likely get customresourcedefinitions.apiextensions.k8s.io named dynakubes.dynatrace.com

- name: keycloak-operator
  image: keycloak/keycloak-operator:26.0.0
  needs:
    - likely list,watch keycloaks.k8s.keycloak.org,statefulsets.apps,services,secrets in apps
    - likely list,watch ingresses.networking.k8s.io in apps

- name: netdata
  image: netdata/netdata:v2.11.0
  files: {/etc/netdata/go.d/k8s_state.conf: "jobs: [{name: state}]"}
  needs:
    - likely list,watch nodes,pods,deployments.apps,cronjobs.batch,jobs.batch

- name: telegraf
  image: telegraf:1.39
  files: {/etc/telegraf/telegraf.conf: "[[inputs.kubernetes]]"}
  needs:
    - likely get nodes/stats,nodes/proxy

- name: telegraf with the input in a comment
  image: telegraf:1.39
  files: {/etc/telegraf/telegraf.conf: "# [[inputs.kubernetes]]"}
  needs: []

- name: temporal-operator
  image: alexandrevilain/temporal-operator:v0.22.0
  args: --leader-elect
  needs:
    - required list,watch temporalclusters.temporal.io,temporalclusterclients.temporal.io
    - required list,watch temporalnamespaces.temporal.io,temporalschedules.temporal.io,deployments.apps
    - required list,watch configmaps,services,serviceaccounts,ingresses.networking.k8s.io,jobs.batch
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 0cfcfa11.temporal.io in apps

- name: argocd-operator
  image: argoprojlabs/argocd-operator:v0.18.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch argocds.argoproj.io,configmaps,secrets,services,deployments.apps,statefulsets.apps in shop
    - required list,watch ingresses.networking.k8s.io,roles.rbac.authorization.k8s.io in shop
    - required list,watch rolebindings.rbac.authorization.k8s.io in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named b674928d.argoproj.io in apps

- name: activemq-artemis-operator
  image: artemiscloud/activemq-artemis-operator:v1.2.8
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch activemqartemises.broker.amq.io,activemqartemisaddresses.broker.amq.io in shop
    - required list,watch activemqartemisscaledowns.broker.amq.io,activemqartemissecurities.broker.amq.io in shop
    - required list,watch statefulsets.apps,pods,secrets,configmaps,services,ingresses.networking.k8s.io in shop
    - required list,watch poddisruptionbudgets.policy in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named d864aab0.amq.io in apps

- name: bitpoke-mysql-operator
  image: bitpoke/mysql-operator:v0.6.3
  args: --namespace=shop
  needs:
    - required list,watch mysqlclusters.mysql.presslabs.org,mysqlbackups.mysql.presslabs.org in shop
    - required list,watch mysqldatabases.mysql.presslabs.org,mysqlusers.mysql.presslabs.org in shop
    - required list,watch statefulsets.apps,services,configmaps,secrets,pods,jobs.batch in shop
    - required list,watch poddisruptionbudgets.policy in shop

- name: tempo-operator
  image: tempo-operator/tempo-operator:v0.22.0
  args: start
  needs:
    - required list,watch tempostacks.tempo.grafana.com,tempomonolithics.tempo.grafana.com,configmaps
    - required list,watch secrets,services,serviceaccounts,statefulsets.apps,deployments.apps
    - required list,watch ingresses.networking.k8s.io

- name: infinispan-operator
  image: infinispan/operator:v2.5.14
  args: operator --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch infinispans.infinispan.org,batches.infinispan.org,caches.infinispan.org,configmaps in shop
    - required list,watch secrets,deployments.apps,statefulsets.apps,pods in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 632512e4.infinispan.org in apps

- name: jenkins-operator
  image: jenkins-kubernetes-operator/operator:v0.8.1
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch jenkins.jenkins.io,pods,secrets,configmaps in shop

- name: nifikop
  image: nifikop:v1.17.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch nificlusters.nifi.konpyutaika.com,nifidataflows.nifi.konpyutaika.com in shop
    - required list,watch nifiusers.nifi.konpyutaika.com,nifiusergroups.nifi.konpyutaika.com in shop
    - required list,watch nifiparametercontexts.nifi.konpyutaika.com in shop
    - required list,watch nifiregistryclients.nifi.konpyutaika.com,services,pods,configmaps in shop
    - required list,watch persistentvolumeclaims,secrets in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named bf438697.konpyutaika.com in apps

- name: pulumi-operator
  image: pulumi-kubernetes-operator:v2.9.0
  args: --leader-elect
  needs:
    - required list,watch stacks.pulumi.com,programs.pulumi.com,workspaces.auto.pulumi.com
    - required list,watch updates.auto.pulumi.com,statefulsets.apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named operator.pulumi.com in apps

- name: authorino-operator
  image: kuadrant/authorino-operator:v0.26.0
  args: --leader-elect
  needs:
    - required list,watch authorinos.operator.authorino.kuadrant.io,deployments.apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named aac3a15d.authorino.kuadrant.io in apps

- name: bank-vaults-operator
  image: bank-vaults/vault-operator:v1.24.0
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch vaults.vault.banzaicloud.com in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named vault-operator-lock in apps

- name: sops-secrets-operator
  image: sops-secrets-operator:v0.21.1
  args: --watch-namespace=shop --leader-elect
  needs:
    - required list,watch sopssecrets.isindir.github.com,secrets in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named ca57d051.github.com in apps

- name: secret-generator
  image: mittwald/kubernetes-secret-generator:v3.4.1
  needs:
    - required list,watch secrets,basicauths.secretgenerator.mittwald.de
    - required list,watch sshkeypairs.secretgenerator.mittwald.de,stringsecrets.secretgenerator.mittwald.de

- name: secret-generator without its CRDs
  image: mittwald/kubernetes-secret-generator:v3.4.1
  args: --disable-crd-support
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch secrets in shop

- name: doppler-operator
  image: dopplerhq/kubernetes-operator:v1.7.1
  args: --leader-elect
  needs:
    - required list,watch dopplersecrets.secrets.doppler.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named f39fa519.doppler.com in apps

- name: version-checker
  image: jetstack/version-checker:v0.11.0
  needs:
    - required list,watch pods

- name: pyrra
  image: pyrra-dev/pyrra:v0.10.1
  args: kubernetes
  needs:
    - required list,watch servicelevelobjectives.pyrra.dev

- name: sloth
  image: slok/sloth:v0.16.0
  args: kubernetes-controller --namespace=shop
  needs:
    - required list,watch prometheusservicelevels.sloth.slok.dev in shop

- name: moco
  image: cybozu-go/moco:v0.36.0
  needs:
    - required list,watch mysqlclusters.moco.cybozu.com,backuppolicies.moco.cybozu.com,statefulsets.apps
    - required list,watch services,secrets,serviceaccounts,configmaps,pods,poddisruptionbudgets.policy
    - required list,watch cronjobs.batch,jobs.batch,roles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io

- name: k8ssandra-operator
  image: k8ssandra-operator:v1.32.5
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch reapers.reaper.k8ssandra.io,medusatasks.medusa.k8ssandra.io in shop
    - required list,watch medusabackupjobs.medusa.k8ssandra.io,medusarestorejobs.medusa.k8ssandra.io in shop
    - required list,watch medusabackupschedules.medusa.k8ssandra.io,deployments.apps,services in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named dcabfccc.k8ssandra.io in apps

- name: sigstore-policy-controller
  image: sigstore/policy-controller/policy-controller:v0.15.1
  needs:
    - required list,watch clusterimagepolicies.policy.sigstore.dev,trustroots.policy.sigstore.dev
    - required list,watch configmaps,secrets in apps

- name: hydra-maester
  image: hydra-maester:v0.0.42
  args: --namespace=shop
  needs:
    - required list,watch oauth2clients.hydra.ory.sh in shop

- name: oathkeeper-maester
  image: oathkeeper-maester:v0.1.13
  env: {NAMESPACE: shop}
  needs:
    - required list,watch rules.oathkeeper.ory.sh in shop

- name: kube-mgmt
  image: openpolicyagent/kube-mgmt:11.0.7
  args: --namespaces=shop
  needs:
    - required list,watch configmaps in shop

- name: litmus-chaos-operator
  image: litmuschaos/chaos-operator:v3.18.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch chaosengines.litmuschaos.io,pods in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named chaos-operator.lock in apps

- name: katib
  image: katib-controller:v0.19.0
  needs:
    - required list,watch experiments.kubeflow.org,trials.kubeflow.org,suggestions.kubeflow.org
    - required list,watch deployments.apps,services,persistentvolumeclaims

- name: milvus-operator
  image: milvus-operator:v1.3.8
  args: --watch-namespace=shop --leader-elect
  needs:
    - required list,watch milvuses.milvus.io,secrets in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 71808ec5.milvus.io in apps

- name: infisical-operator
  image: infisical/kubernetes-operator:v0.11.5
  args: --namespaces=shop --leader-elect
  needs:
    - required list,watch infisicalsecrets.secrets.infisical.com,infisicalpushsecrets.secrets.infisical.com in shop
    - required list,watch infisicaldynamicsecrets.secrets.infisical.com in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cf2b8c44.infisical.com in apps

- name: barman-cloud-plugin
  image: plugin-barman-cloud:v0.14.0
  args: operator --leader-elect
  needs:
    - required list,watch objectstores.barmancloud.cnpg.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 822e3f5c.cnpg.io in apps

- name: splunk-operator
  image: splunk/splunk-operator:v3.0.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch standalones.enterprise.splunk.com,clustermanagers.enterprise.splunk.com in shop
    - required list,watch indexerclusters.enterprise.splunk.com,licensemanagers.enterprise.splunk.com in shop
    - required list,watch monitoringconsoles.enterprise.splunk.com,searchheadclusters.enterprise.splunk.com in shop
    - required list,watch statefulsets.apps,secrets,pods,configmaps in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 270bec8c.splunk.com in apps

- name: atlas-operator
  image: mongodb-atlas-kubernetes-operator:v2.15.1
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch atlasprojects.atlas.mongodb.com,atlasdeployments.atlas.mongodb.com in shop
    - required list,watch atlasdatabaseusers.atlas.mongodb.com,secrets in shop

- name: agones
  image: agones-controller:v1.56.0
  needs:
    - required list,watch gameservers.agones.dev,gameserversets.agones.dev,fleets.agones.dev
    - required list,watch fleetautoscalers.autoscaling.agones.dev,pods,nodes

- name: netdata with its kubelet collector
  image: netdata/netdata:v2.11.0
  files: {/etc/netdata/go.d/k8s_kubelet.conf: "jobs: [{name: local}]"}
  needs:
    - likely get nodes/metrics

- name: opentelemetry-collector from Splunk, with the cluster receiver
  image: signalfx/splunk-otel-collector:0.158.0
  args: --config=/conf/relay.yaml
  files:
    /conf/relay.yaml: |
      receivers: {k8s_cluster: {}}
      service:
        pipelines:
          metrics:
            receivers: [k8s_cluster]
  needs:
    - likely list,watch pods,deployments.apps,daemonsets.apps,statefulsets.apps,replicasets.apps in apps

- name: newrelic-kube-events
  image: newrelic/nri-kube-events:2.21.2
  args: -config /app/config.yaml
  files: {/app/config.yaml: "captureDescribe: false"}
  needs:
    - required list,watch events

- name: tofu-controller
  image: flux-iac/tofu-controller:v0.16.5
  env: {RUNTIME_NAMESPACE: shop}
  needs:
    - required list,watch terraforms.infra.contrib.fluxcd.io,gitrepositories.source.toolkit.fluxcd.io
    - required list,watch buckets.source.toolkit.fluxcd.io,ocirepositories.source.toolkit.fluxcd.io,secrets

- name: tofu-controller in one namespace
  image: flux-iac/tofu-controller:v0.16.5
  args: --watch-all-namespaces=false
  env: {RUNTIME_NAMESPACE: shop}
  needs:
    - required list,watch terraforms.infra.contrib.fluxcd.io,gitrepositories.source.toolkit.fluxcd.io in shop
    - required list,watch buckets.source.toolkit.fluxcd.io,ocirepositories.source.toolkit.fluxcd.io,secrets in shop

- name: kargo-controller
  image: akuity/kargo:v1.11.2
  args: controller
  needs:
    - required list,watch stages.kargo.akuity.io,promotions.kargo.akuity.io,warehouses.kargo.akuity.io
    - required list,watch freights.kargo.akuity.io

- name: kargo-management-controller
  image: akuity/kargo:v1.11.2
  args: management-controller
  needs:
    - required list,watch projects.kargo.akuity.io,projectconfigs.kargo.akuity.io,clusterconfigs.kargo.akuity.io
    - required list,watch stages.kargo.akuity.io,warehouses.kargo.akuity.io,namespaces,serviceaccounts

- name: kubeflow-trainer
  image: trainer-controller-manager:v2.3.0
  needs:
    - required list,watch trainjobs.trainer.kubeflow.org,trainingruntimes.trainer.kubeflow.org
    - required list,watch clustertrainingruntimes.trainer.kubeflow.org

- name: redpanda-operator
  image: redpandadata/redpanda-operator:v26.2.1
  args: --configurator-tag=v26.2.1 --namespace=shop
  needs:
    - required list,watch topics.cluster.redpanda.com,users.cluster.redpanda.com in shop
    - required list,watch schemas.cluster.redpanda.com,redpandas.cluster.redpanda.com in shop

- name: mysql-operator
  image: mysql/community-operator:9.1.0-2.2.2
  args: mysqlsh --pym mysqloperator operator
  needs:
    - required list,watch innodbclusters.mysql.oracle.com,mysqlbackups.mysql.oracle.com,pods

- name: kubewatch
  image: robustadev/kubewatch:v2.15.0
  files: {/config/.kubewatch.yaml: "{namespace: shop, resource: {pod: true, deployment: false}}"}
  needs:
    - required list,watch pods in shop

- name: instana-operator
  image: instana-agent-operator:v2.2.15
  needs:
    - required list,watch agents.instana.io,daemonsets.apps,deployments.apps,configmaps,secrets
    - required list,watch serviceaccounts,services,poddisruptionbudgets.policy

- name: perses-operator
  image: perses-operator:v0.5.0
  args: --leader-elect
  needs:
    - required list,watch perses.perses.dev,persesdashboards.perses.dev,persesdatasources.perses.dev
    - required list,watch persesglobaldatasources.perses.dev,deployments.apps,statefulsets.apps,configmaps
    - required list,watch services
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named ec4eff3a.perses.dev in apps

- name: coroot-operator
  image: coroot-operator:v1.9.3
  needs:
    - required list,watch coroots.coroot.com,deployments.apps,statefulsets.apps,daemonsets.apps,services
    - required list,watch serviceaccounts,persistentvolumeclaims,configmaps

- name: step-issuer
  image: step-issuer:v0.12.0
  needs:
    - required list,watch certificaterequests.cert-manager.io,stepissuers.certmanager.step.sm
    - required list,watch stepclusterissuers.certmanager.step.sm

- name: google-cas-issuer
  image: cert-manager-google-cas-issuer:v0.12.0
  needs:
    - required list,watch googlecasissuers.cas-issuer.jetstack.io
    - required list,watch googlecasclusterissuers.cas-issuer.jetstack.io

- name: percona-mysql-operator
  image: percona-server-mysql-operator:v1.2.0
  args: percona-server-mysql-operator --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch perconaservermysqls.ps.percona.com,perconaservermysqlbackups.ps.percona.com in shop
    - required list,watch perconaservermysqlrestores.ps.percona.com,secrets,jobs.batch in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 08db2feb.percona.com in apps

- name: aerospike-operator
  image: aerospike-kubernetes-operator:v4.5.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch aerospikeclusters.asdb.aerospike.com,aerospikebackups.asdb.aerospike.com in shop
    - required list,watch aerospikebackupservices.asdb.aerospike.com,aerospikerestores.asdb.aerospike.com in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 96242fdf.aerospike.com in apps

- name: ingress-monitor-controller
  image: ingressmonitorcontroller:v2.2.12
  args: --leader-elect
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch endpointmonitors.endpointmonitor.stakater.com in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 2bf90a83.stakater.com in apps

- name: kro
  image: kro/kro:v0.9.3
  needs:
    - required list,watch resourcegraphdefinitions.kro.run,customresourcedefinitions.apiextensions.k8s.io

- name: bitwarden-operator
  image: bitwarden/sm-operator:v2.0.0
  args: --leader-elect
  needs:
    - required list,watch bitwardensecrets.k8s.bitwarden.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 479cde60.bitwarden.com in apps

- name: ricoberger-vault-secrets-operator
  image: ricoberger/vault-secrets-operator:v1.28.0
  needs:
    - required list,watch vaultsecrets.ricoberger.de,secrets

- name: seldon-core
  image: seldonio/seldon-core-operator:1.18.2
  args: --namespace=other
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch seldondeployments.machinelearning.seldon.io,deployments.apps,services in shop

- name: numaflow
  image: numaproj/numaflow:v1.8.3
  args: controller
  needs:
    - required list,watch pipelines.numaflow.numaproj.io,vertices.numaflow.numaproj.io
    - required list,watch interstepbufferservices.numaflow.numaproj.io,configmaps,services,pods
    - required list,watch statefulsets.apps,deployments.apps

- name: numaflow in one namespace
  image: numaproj/numaflow:v1.8.3
  args: controller --namespaced --managed-namespace=shop
  needs:
    - required list,watch pipelines.numaflow.numaproj.io,vertices.numaflow.numaproj.io in shop
    - required list,watch interstepbufferservices.numaflow.numaproj.io,configmaps,services,pods in shop
    - required list,watch statefulsets.apps,deployments.apps in shop

- name: openfaas
  image: openfaas/faas-netes:0.18.17
  needs:
    - required list,watch deployments.apps,endpoints in openfaas-fn

- name: akv2k8s
  image: spvest/azure-keyvault-controller:1.8.0
  args: --watch-all-namespaces=false
  env: {RUNTIME_NAMESPACE: shop}
  needs:
    - required list,watch azurekeyvaultsecrets.spv.no,secrets,configmaps in shop

- name: fleet-controller
  image: rancher/fleet:v0.16.1
  args: fleetcontroller
  needs:
    - required list,watch bundles.fleet.cattle.io,bundledeployments.fleet.cattle.io,clusters.fleet.cattle.io
    - required list,watch clustergroups.fleet.cattle.io,contents.fleet.cattle.io,configmaps,secrets
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-controller-leader-election-shard in cattle-fleet-system

- name: fleet-gitjob
  image: rancher/fleet:v0.16.1
  args: gitjob
  needs:
    - required list,watch gitrepos.fleet.cattle.io,bundles.fleet.cattle.io,jobs.batch,configmaps,secrets
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-gitops-leader-election-shard in cattle-fleet-system

- name: fleet-helmops
  image: rancher/fleet:v0.16.1
  args: helmops
  needs:
    - required list,watch helmops.fleet.cattle.io,bundles.fleet.cattle.io,configmaps
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-helmops-leader-election-shard in cattle-fleet-system

- name: starrocks-operator
  image: starrocks/operator:v1.11.5
  args: --namespace=shop --leader-elect
  needs:
    - required list,watch starrocksclusters.starrocks.com,statefulsets.apps,deployments.apps,configmaps in shop
    - required list,watch services in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named c6c79638.starrocks.com in apps

- name: cloudwatch-agent-operator
  image: cloudwatch-agent-operator:v3.6.0
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch amazoncloudwatchagents.cloudwatch.aws.amazon.com in shop
    - required list,watch dcgmexporters.cloudwatch.aws.amazon.com,neuronmonitors.cloudwatch.aws.amazon.com in shop
    - required list,watch configmaps,serviceaccounts,services,deployments.apps,daemonsets.apps in shop
    - required list,watch statefulsets.apps in shop

- name: kubeflow-notebook-controller
  image: kubeflownotebookswg/notebook-controller:v1.10.0
  needs:
    - required list,watch notebooks.kubeflow.org,statefulsets.apps,services

- name: kubeflow-profile-controller
  image: kubeflownotebookswg/profile-controller:v1.10.0
  needs:
    - required list,watch profiles.kubeflow.org,namespaces,serviceaccounts
    - required list,watch rolebindings.rbac.authorization.k8s.io,authorizationpolicies.security.istio.io

- name: kubeflow-pvcviewer-controller
  image: pvcviewer-controller:v1.10.0
  args: --leader-elect
  needs:
    - required list,watch pvcviewers.kubeflow.org,deployments.apps,services
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 57a72bdf.kubeflow.org in apps

- name: knative-broker-controller
  image: cmd/mtchannel_broker:v1.22.0
  needs:
    - required list,watch brokers.eventing.knative.dev,eventpolicies.eventing.knative.dev
    - required list,watch subscriptions.messaging.knative.dev,configmaps

- name: knative-broker-filter
  image: broker/filter:v1.22.0
  env: {FILTER_PORT: "8080"}
  needs:
    - required list,watch brokers.eventing.knative.dev,triggers.eventing.knative.dev
    - required list,watch eventpolicies.eventing.knative.dev,subscriptions.messaging.knative.dev

- name: knative-broker-ingress
  image: broker/ingress:v1.22.0
  env: {INGRESS_PORT: "8080"}
  needs:
    - required list,watch brokers.eventing.knative.dev,eventpolicies.eventing.knative.dev

- name: knative-channel-controller
  image: in_memory/channel_controller:v1.22.0
  needs:
    - required list,watch inmemorychannels.messaging.knative.dev,eventpolicies.eventing.knative.dev
    - required list,watch deployments.apps,endpoints,services,serviceaccounts
    - required list,watch rolebindings.rbac.authorization.k8s.io

- name: tidb-operator
  image: pingcap/tidb-operator:v1.6.1
  args: tidb-controller-manager -cluster-scoped=false
  needs:
    - required list,watch tidbclusters.pingcap.com,statefulsets.apps,services,pods,persistentvolumeclaims in apps
    - required list,watch secrets in apps

- name: spire-controller-manager
  image: spiffe/spire-controller-manager:0.6.6
  args: --config=/etc/spire/config.yaml
  files: {/etc/spire/config.yaml: "trustDomain: example.org"}
  needs:
    - likely list,watch clusterspiffeids.spire.spiffe.io
    - likely list,watch pods in apps

- name: gcp-secrets-provider
  image: secrets-store-csi-driver-provider-gcp/plugin:v1.9.0
  needs:
    - likely get serviceaccounts
