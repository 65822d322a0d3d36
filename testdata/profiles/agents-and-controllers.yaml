# Programs that make no request
- {name: eks-pod-identity-agent, image: eks/eks-pod-identity-agent:v0.1.37, no_requests: true}
- {name: node-local-dns, image: dns/k8s-dns-node-cache:1.26.7, no_requests: true}
- {name: kube-dns-helpers, image: dns/k8s-dns-dnsmasq-nanny:1.26.7, no_requests: true}
- {name: ip-masq-agent, image: networking/ip-masq-agent:v2.12.6, no_requests: true}
- {name: klipper-lb, image: rancher/klipper-lb:v0.4.17, no_requests: true}
- {name: sriov-device-plugin, image: sriov-network-device-plugin:v3.11.0, no_requests: true}
- {name: rdma-device-plugin, image: mellanox/k8s-rdma-shared-dev-plugin, no_requests: true}
- {name: generic-device-plugin, image: squat/generic-device-plugin, no_requests: true}
- {name: yandex-s3-csi, image: yandex-cloud/csi-s3/csi-s3-driver:0.43.7, no_requests: true}
- {name: calico-pod2daemon, image: calico/csi:v3.32.1, no_requests: true}
- {name: newrelic-metadata-injection, image: newrelic/k8s-metadata-injection:1.44.1, no_requests: true}
- {name: newrelic-prometheus-configurator, image: newrelic/newrelic-prometheus-configurator:2.13.2, no_requests: true}
- {name: bitwarden-sdk-server, image: external-secrets/bitwarden-sdk-server:v0.7.0, no_requests: true}
- {name: external-dns-unifi, image: kashalls/external-dns-unifi-webhook:v0.8.2, no_requests: true}
- {name: crowdsec, image: crowdsecurity/crowdsec:v1.7.8, no_requests: true}
- {name: cyclops-ui, image: cyclopsui/cyclops-ui:v0.21.1, no_requests: true}
- {name: kubeapps-asset-syncer, image: bitnami/kubeapps-asset-syncer:2.12.1, no_requests: true}
- {name: ingress-gce-default-backend, image: ingress-gce-404-server-with-metrics:v1.38.8, no_requests: true}
- {name: linode-csi-plain, image: linode/linode-blockstorage-csi-driver:v1.0.3, no_requests: true}

# Networking and ingress
- name: kiali-operator
  image: kiali/kiali-operator:v2.29.0
  needs:
    - required list,watch kialis.kiali.io,secrets

- name: kiali-operator in one namespace, before it watched Secrets
  image: kiali/kiali-operator:v1.89.0
  env: {WATCH_NAMESPACE: mesh}
  needs:
    - required list,watch kialis.kiali.io in mesh

- name: gke-autoneg
  image: gke-autoneg-controller:v2.0.1
  args: --namespaces=shop
  needs:
    - required list,watch services,servicenetworkendpointgroups.networking.gke.io in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 9fe89c94.controller.autoneg.dev in apps

- name: gke-autoneg before it took a lock by default
  image: gke-autoneg-controller:v1.3.0
  needs:
    - required list,watch services

- name: gke-managed-certs
  image: managed-certificate-controller:v1.2.12
  needs:
    - required list,watch managedcertificates.networking.gke.io,ingresses.networking.k8s.io
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named managed-certificate-controller in kube-system

- name: ingress-gce
  image: ingress-gce-glbc:v1.38.8
  args: --watch-namespace=shop
  needs:
    - required list,watch ingresses.networking.k8s.io,services,pods,endpointslices.discovery.k8s.io in shop
    - required list,watch nodes
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named ingress-gce-lock in kube-system

- name: oci-native-ingress
  image: oracle/oci-native-ingress-controller:v1.4.0
  args: --lease-lock-name=oci --lease-lock-namespace=edge
  needs:
    - required list,watch ingresses.networking.k8s.io,ingressclasses.networking.k8s.io
    - required list,watch services,endpoints,pods,nodes,serviceaccounts
    - required create leases.coordination.k8s.io in edge
    - required get,update leases.coordination.k8s.io named oci in edge

- name: openshift-router
  image: openshift/origin-haproxy-router:4.19
  needs:
    - likely list,watch routes.route.openshift.io,endpointslices.discovery.k8s.io
    - likely list,watch services
    - likely update routes.route.openshift.io/status

- name: openshift-router on Endpoints, with no status
  image: openshift/origin-haproxy-router:4.19
  args: --watch-endpoints --update-status=false
  needs:
    - likely list,watch endpoints,routes.route.openshift.io
    - likely list,watch services

- name: avi-kubernetes-operator
  image: ako/ako:2.1.1
  needs:
    - likely list,watch services,namespaces
    - likely list,watch configmaps in apps
    - likely get configmaps named avi-k8s-config in apps
    - likely list,watch nodes

- name: kube-loxilb
  image: loxilb-io/kube-loxilb:v0.9.8
  needs:
    - required list,watch services,nodes

- name: purelb-allocator
  image: purelb/allocator:v0.16.6
  needs:
    - required list,watch services,servicegroups.purelb.io,lbnodeagents.purelb.io

- name: purelb-node-agent
  image: purelb/lbnodeagent:v0.16.6
  needs:
    - required list,watch endpointslices.discovery.k8s.io,services,servicegroups.purelb.io,lbnodeagents.purelb.io

- name: purelb-node-agent on Endpoints
  image: purelb/lbnodeagent:v0.13.0
  needs:
    - required list,watch endpoints,services,servicegroups.purelb.io,lbnodeagents.purelb.io

- name: spiderpool
  image: spiderpool/spiderpool-agent:v1.2.2
  args: daemon
  needs:
    - required list,watch spiderippools.spiderpool.spidernet.io,spiderreservedips.spiderpool.spidernet.io

- name: terway
  image: acs/terway:v1.17.5
  command: /usr/bin/terwayd
  needs:
    - required get nodes
    - required list pods

- name: ovn-kubernetes
  image: ovn-kube-u:v1.0.0
  command: /root/ovnkube.sh ovn-master
  needs:
    - likely list,watch nodes,services,endpointslices.discovery.k8s.io
    - likely list,watch pods,namespaces,networkpolicies.networking.k8s.io
    - likely get endpoints in ovn-kubernetes

- name: ovn-kubernetes-database-client on a node
  image: ovn-kube-u:v1.0.0
  command: /root/ovnkube.sh ovn-node
  needs:
    - likely get endpoints in ovn-kubernetes

- name: ovn-kubernetes-identity
  image: ovn-kube-u:v1.0.0
  command: /root/ovnkube.sh ovnkube-identity
  needs:
    - likely list,watch certificatesigningrequests.certificates.k8s.io
    - likely list,watch nodes

- name: osm-controller
  image: openservicemesh/osm-controller:v1.2.4
  args: --osm-namespace=osm
  needs:
    - required list,watch namespaces,services,serviceaccounts,pods,endpoints
    - required list,watch traffictargets.access.smi-spec.io,trafficsplits.split.smi-spec.io
    - required list,watch httproutegroups.specs.smi-spec.io,tcproutes.specs.smi-spec.io
    - required list,watch egresses.policy.openservicemesh.io,ingressbackends.policy.openservicemesh.io
    - required list,watch meshconfigs.config.openservicemesh.io in osm

- name: osm-bootstrap
  image: openservicemesh/osm-bootstrap:v1.2.4
  needs:
    - likely get,create,update customresourcedefinitions.apiextensions.k8s.io

- name: osm-preinstall
  image: openservicemesh/osm-preinstall:v1.2.4
  needs:
    - required list deployments.apps

- name: traefik-mesh
  image: traefik/mesh:v1.4.8
  needs:
    - likely list,watch services,endpoints,trafficsplits.split.smi-spec.io
    - likely list,watch httproutegroups.specs.smi-spec.io,tcproutes.specs.smi-spec.io

- name: traefik-mesh-cleanup
  image: traefik/mesh:v1.4.8
  args: cleanup --namespace=mesh
  needs:
    - likely list,delete services in mesh

- name: kuadrant-operator
  image: kuadrant/kuadrant-operator:v1.5.2
  args: --leader-elect
  needs:
    - required list,watch kuadrants.kuadrant.io,dnspolicies.kuadrant.io,tlspolicies.kuadrant.io
    - required list,watch authpolicies.kuadrant.io,ratelimitpolicies.kuadrant.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named f139389e.kuadrant.io in apps

- name: limitador-operator
  image: kuadrant/limitador-operator:v0.17.1
  needs:
    - required list,watch limitadors.limitador.kuadrant.io,deployments.apps,configmaps,poddisruptionbudgets.policy

# Storage
- name: volume-data-source-validator
  image: sig-storage/volume-data-source-validator:v1.7.0
  args: --leader-election
  needs:
    - required list,watch persistentvolumeclaims,volumepopulators.populator.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named data-source-validator-leader in apps

- name: aws-volume-modifier
  image: ebs-csi-driver/volume-modifier-for-k8s:v0.9.5
  args: --leader-election=true
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims
    - required list,watch leases.coordination.k8s.io in apps

- name: openebs-ndm
  image: openebs/node-disk-manager:2.1.0
  needs:
    - required get nodes
    - required list,create,update blockdevices.openebs.io in apps

- name: openebs-ndm-operator
  image: openebs/node-disk-operator:2.1.0
  env: {WATCH_NAMESPACE: openebs}
  needs:
    - required list,watch blockdevices.openebs.io,blockdeviceclaims.openebs.io in openebs

- name: openebs-nfs
  image: openebs/provisioner-nfs:0.11.0
  env: {LEADER_ELECTION_ENABLED: "false"}
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims,storageclasses.storage.k8s.io,nodes

- name: noobaa-operator
  image: noobaa/noobaa-operator:5.21.0
  needs:
    - required list,watch noobaas.noobaa.io,backingstores.noobaa.io,namespacestores.noobaa.io in apps
    - required list,watch noobaaaccounts.noobaa.io,pods,services,secrets,configmaps in apps
    - required list,watch persistentvolumeclaims,statefulsets.apps,deployments.apps in apps
    - likely list,watch nodes,storageclasses.storage.k8s.io
    - required get configmaps named noobaa-operator-lock in apps
    - required create configmaps in apps

- name: hpe-csi-controller
  image: hpestorage/csi-driver:v3.2.0
  args: --flavor=kubernetes
  needs:
    - required list,watch persistentvolumeclaims
    - required list hpenodeinfos.storage.hpe.com
    - likely list,watch volumesnapshots.snapshot.storage.k8s.io

- name: hpe-csi-node
  image: hpestorage/csi-driver:v3.2.0
  args: --flavor=kubernetes --node-service
  needs:
    - required list,create hpenodeinfos.storage.hpe.com
    - likely update hpenodeinfos.storage.hpe.com

- name: kubevirt-csi-node
  image: kubevirt/kubevirt-csi-driver
  args: --node-name=a --run-controller-service=false
  needs:
    - likely get nodes

- name: alibaba-cloud-csi
  image: acs/csi-plugin:v1.37.1
  args: --driver=disk
  needs:
    - likely get nodes
    - optional get configmaps named csi-plugin in kube-system

- name: alibaba-cloud-csi as the controller
  image: acs/csi-plugin:v1.37.1
  args: --driver=disk --run-node-service=false
  needs:
    - optional get configmaps named csi-plugin in kube-system

- name: ibm-vpc-block-csi
  image: ibm-vpc-block-csi-driver:v5.2.21
  needs:
    - required get nodes

- name: linode-csi
  image: linode/linode-blockstorage-csi-driver:v1.1.4
  needs:
    - optional get nodes

- name: dell-csm-operator
  image: dell-csm-operator:v1.12.1
  needs:
    - required list,watch containerstoragemodules.storage.dell.com
    - likely list,watch pods,deployments.apps,daemonsets.apps

# Nodes, scaling and cost
- name: extendeddaemonset
  image: datadog/extendeddaemonset:v0.8.1
  needs:
    - required list,watch extendeddaemonsets.datadoghq.com,extendeddaemonsetreplicasets.datadoghq.com
    - required list,watch extendeddaemonsetsettings.datadoghq.com,pods,podtemplates
    - required create configmaps in apps
    - required get,update configmaps named extendeddaemonset-lock in apps

- name: escalator
  image: atlassian/escalator:v1.16.2
  args: --leader-elect
  needs:
    - required list,watch pods,nodes
    - likely get,update,delete nodes
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named escalator-leader-elect in kube-system

- name: aks-node-termination-handler
  image: paskalmaksim/aks-node-termination-handler:v1.0.19
  needs:
    - required get nodes
    - likely patch nodes
    - likely list pods

- name: upgrade-manager
  image: keikoproj/rolling-upgrade-controller:1.0.11
  needs:
    - required list,watch rollingupgrades.upgrademgr.keikoproj.io,nodes

- name: instance-manager
  image: keikoproj/instance-manager:0.20.3
  needs:
    - required list,watch instancegroups.instancemgr.keikoproj.io,events,configmaps,namespaces,nodes

- name: kernel-module-management
  image: kernel-module-management-operator:v2.2.1
  needs:
    - required list,watch modules.kmm.sigs.x-k8s.io,nodemodulesconfigs.kmm.sigs.x-k8s.io,nodes,pods,daemonsets.apps

- name: kernel-module-management-webhook
  image: kernel-module-management-webhook-server:v2.6.0
  args: --config=kmm
  needs:
    - required get configmaps named kmm in apps

- name: node-readiness-controller
  image: node-readiness-controller:v0.5.0
  args: --leader-elect
  needs:
    - required list,watch nodereadinessrules.readiness.node.x-k8s.io,nodes
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named ba65f13e.readiness.node.x-k8s.io in apps

- name: cluster-turndown
  image: kubecost1/cluster-turndown:2.0.2
  needs:
    - required list,watch turndownschedules.kubecost.com

- name: cronhpa
  image: acs/kubernetes-cronhpa-controller:v1.4.3
  needs:
    - likely list,watch cronhorizontalpodautoscalers.autoscaling.alibabacloud.com

- name: custom-pod-autoscaler
  image: custompodautoscaler/operator:v1.4.2
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch custompodautoscalers.custompodautoscaler.com,pods,serviceaccounts in shop
    - required list,watch roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io in shop

- name: cloudwatch-adapter
  image: chankh/k8s-cloudwatch-adapter:v0.10.0
  needs:
    - required list,watch externalmetrics.metrics.aws

- name: crane
  image: gocrane/craned:v0.11.0
  args: --leader-elect=false
  needs:
    - required list,watch pods

# Cloud providers' add-ons
- name: cloud-sql-proxy-operator
  image: cloud-sql-connectors/cloud-sql-proxy-operator:1.8.1
  needs:
    - likely list,watch authproxyworkloads.cloudsql.cloud.google.com,pods

- name: config-connector-operator
  image: gke-release/cnrm/operator:1.155.1
  needs:
    - required list,watch configconnectors.core.cnrm.cloud.google.com,configconnectorcontexts.core.cnrm.cloud.google.com

- name: config-connector
  image: gke-release/cnrm/controller:1.155.1
  needs:
    - required list,watch customresourcedefinitions.apiextensions.k8s.io

- name: config-connector-recorder
  image: gke-release/cnrm/recorder:1.155.1
  needs:
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io

- name: config-connector-webhook
  image: gke-release/cnrm/webhook:1.155.1
  needs:
    - likely get,create secrets in apps

- name: config-sync-manager
  image: config-management-release/reconciler-manager:v1.22.0
  args: --enable-leader-election
  needs:
    - required list,watch rootsyncs.configsync.gke.io,reposyncs.configsync.gke.io,configmaps,serviceaccounts
    - required list,watch customresourcedefinitions.apiextensions.k8s.io

- name: config-sync-resource-groups
  image: config-management-release/resource-group-controller:v1.22.0
  args: --enable-leader-election
  needs:
    - required list,watch resourcegroups.kpt.dev,customresourcedefinitions.apiextensions.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 413d8c8e.gke.io in apps

# Security and secrets
- name: otterize-network-mapper
  image: otterize/network-mapper:v3.0.19
  needs:
    - required list,watch pods,services,nodes

- name: otterize-intents-operator
  image: otterize/intents-operator:v3.0.19
  args: --watched-namespaces=shop
  needs:
    - required list,watch clientintents.k8s.otterize.com,protectedservices.k8s.otterize.com in shop
    - required list,watch kafkaserverconfigs.k8s.otterize.com,pods,services,endpoints in shop
    - required list,watch ingresses.networking.k8s.io,networkpolicies.networking.k8s.io in shop

- name: otterize-webhook-server
  image: otterize/intents-operator-webhook-server:v3.0.19
  needs:
    - likely list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io

- name: kubent
  image: doitintl/kube-no-trouble:0.7.3
  needs:
    - optional list deployments.apps,daemonsets.apps,statefulsets.apps,ingresses.networking.k8s.io

- name: kyverno-reports-server
  image: kyverno/reports-server:v0.1.7
  needs:
    - required create subjectaccessreviews.authorization.k8s.io
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named reports-server-leader in kube-system

- name: falcosidekick
  image: falcosecurity/falcosidekick:2.34.1
  env: {POLICYREPORT_ENABLED: "true"}
  needs:
    - likely get,create,update policyreports.wgpolicyk8s.io,clusterpolicyreports.wgpolicyk8s.io

- name: falcosidekick without policy reports
  image: falcosecurity/falcosidekick:2.34.1
  needs: []

- name: stackrox-sensor
  image: stackrox-io/main:4.11.0
  command: kubernetes-sensor
  needs:
    - likely list,watch namespaces,nodes,pods,services,secrets,serviceaccounts,replicationcontrollers
    - likely list,watch deployments.apps,daemonsets.apps,statefulsets.apps,replicasets.apps,jobs.batch,cronjobs.batch
    - likely list,watch networkpolicies.networking.k8s.io
    - likely list,watch roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
    - likely list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io

- name: connaisseur
  image: securesystemsengineering/connaisseur:v3.10.0
  env: {AUTOMATIC_CHILD_APPROVAL: "true"}
  needs:
    - likely get deployments.apps,replicasets.apps,daemonsets.apps,statefulsets.apps,jobs.batch,cronjobs.batch

- name: jspolicy
  image: loftsh/jspolicy:0.2.2
  needs:
    - required list,watch jspolicies.policy.jspolicy.com,jspolicybundles.policy.jspolicy.com
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: kubernetes-external-secrets
  image: external-secrets/kubernetes-external-secrets:8.5.5
  env: {WATCHED_NAMESPACES: shop}
  needs:
    - required watch externalsecrets.kubernetes-client.io in shop
    - required list externalsecrets.kubernetes-client.io
    - likely create,update secrets in shop

- name: onepassword-injector
  image: 1password/kubernetes-secrets-injector:1.0.2
  needs:
    - required get mutatingwebhookconfigurations.admissionregistration.k8s.io named secrets-injector-webhook-config
    - likely update mutatingwebhookconfigurations.admissionregistration.k8s.io named secrets-injector-webhook-config
    - likely create mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: conjur-secrets-provider
  image: cyberark/secrets-provider-for-k8s:1.9.0
  env: {SECRETS_DESTINATION: k8s_secrets}
  needs:
    - likely get,update secrets in apps

- name: conjur-secrets-provider that writes files
  image: cyberark/secrets-provider-for-k8s:1.9.0
  env: {SECRETS_DESTINATION: file}
  needs: []

- name: venafi-agent
  image: venafi-agent:v1.11.0
  args: agent -c /etc/agent/config.yaml
  files:
    /etc/agent/config.yaml: |
      data-gatherers:
        - kind: k8s-dynamic
          config:
            resource-type:
              resource: secrets
  needs:
    - likely list,watch secrets

# Delivery, consoles and alerts
- name: flux-v1
  image: fluxcd/flux:1.25.4
  args: --k8s-allow-namespace=shop
  env: {KUBECONFIG: /root/.kubectl/config}
  needs:
    - likely list deployments.apps,daemonsets.apps,statefulsets.apps,cronjobs.batch in shop

- name: flux-helm-operator
  image: fluxcd/helm-operator:1.4.4
  args: --allow-namespace=shop
  needs:
    - required list,watch helmreleases.helm.fluxcd.io in shop
    - likely update helmreleases.helm.fluxcd.io/status in shop

- name: kluctl
  image: kluctl/kluctl:v2.28.2
  args: controller run --leader-elect
  needs:
    - required list,watch kluctldeployments.gitops.kluctl.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 5ab5d0f9.kluctl.io in apps

- name: olm-operator-controller
  image: operator-framework/operator-controller:v1.11.0
  args: --leader-elect
  needs:
    - required list,watch clusterextensions.olm.operatorframework.io,clustercatalogs.olm.operatorframework.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 9c4404e7.operatorframework.io in apps

- name: olm-catalogd
  image: operator-framework/catalogd:v1.11.0
  args: --leader-elect
  needs:
    - required list,watch clustercatalogs.olm.operatorframework.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named catalogd-operator-lock in apps

- name: keptn-lifecycle-operator
  image: keptn/lifecycle-operator:v2.0.0
  needs:
    - required list,watch keptnapps.lifecycle.keptn.sh,keptnappversions.lifecycle.keptn.sh
    - required list,watch keptnappcreationrequests.lifecycle.keptn.sh,keptnevaluations.lifecycle.keptn.sh
    - required list,watch keptnworkloads.lifecycle.keptn.sh,keptnworkloadversions.lifecycle.keptn.sh
    - required list,watch keptntasks.lifecycle.keptn.sh,keptntaskdefinitions.lifecycle.keptn.sh
    - required list,watch keptnconfigs.options.keptn.sh,configmaps

- name: keptn-metrics-operator
  image: keptn/metrics-operator:v2.1.0
  needs:
    - required list,watch keptnmetrics.metrics.keptn.sh,analyses.metrics.keptn.sh

- name: keptn-certificate-operator
  image: keptn/certificate-operator
  env: {NAMESPACE: keptn}
  needs:
    - required list,watch deployments.apps,secrets in keptn

- name: burrito-controllers
  image: padok-team/burrito:v0.13.0
  args: controllers start
  needs:
    - likely list,watch terraformlayers.config.terraform.padok.cloud,terraformruns.config.terraform.padok.cloud in apps
    - likely list,watch terraformrepositories.config.terraform.padok.cloud in apps

- name: burrito-datastore
  image: padok-team/burrito:v0.13.0
  args: datastore start
  needs:
    - likely create tokenreviews.authentication.k8s.io

- name: burrito-server
  image: padok-team/burrito:v0.13.0
  args: server start
  needs:
    - likely list terraformlayers.config.terraform.padok.cloud,terraformruns.config.terraform.padok.cloud
    - likely list terraformrepositories.config.terraform.padok.cloud

- name: gitops-promoter
  image: argoprojlabs/gitops-promoter:v0.36.0
  args: controller
  needs:
    - required list,watch promotionstrategies.promoter.argoproj.io,changetransferpolicies.promoter.argoproj.io
    - required list,watch commitstatuses.promoter.argoproj.io,argocdcommitstatuses.promoter.argoproj.io
    - required list,watch pullrequests.promoter.argoproj.io,gitrepositories.promoter.argoproj.io
    - required list,watch scmproviders.promoter.argoproj.io

- name: argocd-agent-principal
  image: argoprojlabs/argocd-agent:v0.9.0
  args: principal --namespace=argocd
  needs:
    - required list,watch applications.argoproj.io,namespaces
    - required list,watch appprojects.argoproj.io,secrets in argocd
    - likely list,watch configmaps in argocd

- name: argocd-agent
  image: argoprojlabs/argocd-agent:v0.9.0
  args: agent
  needs:
    - required list,watch applications.argoproj.io,appprojects.argoproj.io,secrets in argocd
    - likely list,watch configmaps in argocd

- name: renovate-operator
  image: mogenius/renovate-operator:6.0.1
  env: {LEADER_ELECTION_ID: renovate}
  needs:
    - required list,watch renovatejobs.renovate-operator.mogenius.com,jobs.batch
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named renovate in apps

- name: application-controller
  image: kubernetes-sigs/kube-app-manager:v0.8.3
  args: --enable-leader-election
  needs:
    - required list,watch applications.app.k8s.io
    - required get,create,update configmaps in apps

- name: cyclops
  image: cyclopsui/cyclops-ctrl:v0.21.1
  needs:
    - required list,watch modules.cyclops-ui.com in cyclops

- name: capacitor
  image: gimlet-io/capacitor:v0.4.8
  needs:
    - required list,watch pods,services,events,deployments.apps,ingresses.networking.k8s.io
    - likely list,watch gitrepositories.source.toolkit.fluxcd.io,kustomizations.kustomize.toolkit.fluxcd.io
    - likely list,watch helmreleases.helm.toolkit.fluxcd.io

- name: kubeapps-apprepository-controller
  image: bitnami/kubeapps-apprepository-controller:2.12.1
  args: --namespace=apps
  needs:
    - likely list,watch apprepositories.kubeapps.com
    - likely list,watch,create cronjobs.batch in apps
    - likely create jobs.batch in apps

- name: notification-manager-operator
  image: kubesphere/notification-manager-operator:v2.6.0
  needs:
    - likely list,watch notificationmanagers.notification.kubesphere.io,deployments.apps,services

- name: notification-manager
  image: kubesphere/notification-manager:v2.6.0
  needs:
    - likely list,watch notificationmanagers.notification.kubesphere.io
    - likely list,watch receivers.notification.kubesphere.io,configs.notification.kubesphere.io

# Database operators
- name: aiven-operator
  image: aivenoy/aiven-operator:v0.44.0
  needs:
    - required list,watch secrets,clickhouses.aiven.io,connectionpools.aiven.io,databases.aiven.io,grafanas.aiven.io
    - required list,watch kafkas.aiven.io,kafkaacls.aiven.io,kafkaconnects.aiven.io,kafkaconnectors.aiven.io
    - required list,watch kafkaschemas.aiven.io,kafkatopics.aiven.io,mysqls.aiven.io,opensearches.aiven.io
    - required list,watch postgresqls.aiven.io,projects.aiven.io,projectvpcs.aiven.io
    - required list,watch serviceintegrations.aiven.io,serviceusers.aiven.io

- name: foundationdb-operator
  image: foundationdb/fdb-kubernetes-operator:v2.33.0
  env: {WATCH_NAMESPACE: db}
  needs:
    - required list,watch foundationdbclusters.apps.foundationdb.org,foundationdbbackups.apps.foundationdb.org in db
    - required list,watch foundationdbrestores.apps.foundationdb.org in db
    - required list,watch pods,persistentvolumeclaims,configmaps,services,deployments.apps in db
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named fdb-kubernetes-operator in apps

- name: nebula-operator
  image: vesoft/nebula-operator:v1.8.7
  command: /usr/local/bin/controller-manager --leader-elect
  needs:
    - required list,watch nebulaclusters.apps.nebula-graph.io,nebularestores.apps.nebula-graph.io
    - required list,watch configmaps,services,statefulsets.apps,deployments.apps
    - required create leases.coordination.k8s.io in nebula-system
    - required get,update leases.coordination.k8s.io named nebula-controller-manager in nebula-system

- name: doris-operator
  image: apache/doris:operator-25.8.0
  command: /dorisoperator
  needs:
    - required list,watch dorisclusters.doris.selectdb.com,statefulsets.apps,services,pods

- name: risingwave-operator
  image: risingwavelabs/risingwave-operator:v0.17.2
  needs:
    - required list,watch risingwaves.risingwave.risingwavelabs.com,risingwavescaleviews.risingwave.risingwavelabs.com
    - required list,watch pods,services,configmaps,deployments.apps,statefulsets.apps

- name: hyperspike-valkey-operator
  image: hyperspike/valkey-operator:v0.0.61
  args: --leader-elect
  needs:
    - required list,watch valkeys.hyperspike.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 4ca2c877.hyperspike.io in apps

- name: clickhouse-inc-operator
  image: clickhouse/clickhouse-operator:v0.0.2
  needs:
    - required list,watch clickhouseclusters.clickhouse.com,keeperclusters.clickhouse.com
    - required list,watch statefulsets.apps,configmaps,secrets,services,pods
    - likely list,watch poddisruptionbudgets.policy

- name: coreos-etcd-operator
  image: coreos/etcd-operator:v0.9.4
  command: etcd-operator -cluster-wide
  needs:
    - required list,watch etcdclusters.etcd.database.coreos.com
    - required get pods in apps
    - required create endpoints in apps
    - required get,update endpoints named etcd-operator in apps

- name: aenix-etcd-operator
  image: aenix-io/etcd-operator:v0.4.2
  needs:
    - required list,watch etcdclusters.etcd.aenix.io,statefulsets.apps,configmaps,services,poddisruptionbudgets.policy

- name: stackgres-operator
  image: stackgres/operator:1.18.6
  needs:
    - likely watch sgclusters.stackgres.io,sginstanceprofiles.stackgres.io,sgpgconfigs.stackgres.io
    - likely watch sgpoolconfigs.stackgres.io,sgbackups.stackgres.io,sgdbops.stackgres.io
    - likely watch sgdistributedlogs.stackgres.io,endpoints,pods

- name: oracle-database-operator
  image: database/operator:2.1.0
  env: {RECONCILE_INTERVAL: "15"}
  needs:
    - required list,watch autonomousdatabases.database.oracle.com,singleinstancedatabases.database.oracle.com
    - required list,watch shardingdatabases.database.oracle.com,dbcssystems.database.oracle.com
    - required list,watch dataguardbrokers.database.oracle.com,pods,services,secrets,statefulsets.apps

- name: oracle-database-operator is not any image of that name
  image: database/operator:2.1.0
  needs: []

- name: ydb-operator
  image: ydb-kubernetes-operator:0.8.0
  needs:
    - required list,watch databases.ydb.tech,storages.ydb.tech,databasenodesets.ydb.tech,remotedatabasenodesets.ydb.tech
    - required list,watch statefulsets.apps,configmaps,services

- name: es-operator
  image: pandora/es-operator
  args: --namespace=search
  needs:
    - likely list,watch elasticsearchdatasets.zalando.org in search
    - likely list,watch pods in search
    - likely list,watch nodes

# Older releases, and other modes
- name: cluster-turndown in its first API group
  image: kubecost1/cluster-turndown:1.3.0
  needs:
    - required list,watch turndownschedules.kubecost.k8s.io

- name: gke-managed-certs with a lock on Endpoints
  image: managed-certificate-controller:v1.2.3
  needs:
    - required list,watch managedcertificates.networking.gke.io,ingresses.networking.k8s.io
    - likely create endpoints in kube-system
    - likely get,update endpoints named managed-certificate-controller in kube-system

- name: kubernetes-external-secrets before it checked its CRD
  image: external-secrets/kubernetes-external-secrets:8.1.0
  env: {WATCHED_NAMESPACES: shop}
  needs:
    - required watch externalsecrets.kubernetes-client.io in shop
    - likely create,update secrets in shop

- name: kernel-module-management-webhook when its configuration was a file
  image: kernel-module-management-webhook-server:v2.3.0
  args: --config=controller_config.yaml
  needs: []

- name: instance-manager that leaves nodes alone
  image: keikoproj/instance-manager:0.16.0
  args: --node-relabel=false
  needs:
    - required list,watch instancegroups.instancemgr.keikoproj.io,events,configmaps,namespaces

- name: argocd-agent that maps by destination
  image: argoprojlabs/argocd-agent:v0.7.7
  args: agent --destination-based-mapping
  needs:
    - required list,watch applications.argoproj.io
    - required list,watch applications.argoproj.io,appprojects.argoproj.io,secrets in argocd

- name: osm-injector before it shared the informers
  image: openservicemesh/osm-injector:v1.1.4
  args: --osm-namespace=osm
  needs:
    - required list,watch namespaces
    - required list,watch meshconfigs.config.openservicemesh.io in osm

- name: openshift-router as plain HAProxy
  image: openshift4/ose-haproxy-router:v4.16
  command: haproxy -f /usr/local/etc/haproxy/haproxy.cfg
  needs: []

# Hooks and companions
- name: nebula-autoscaler when it took a lock by default
  image: vesoft/nebula-operator:v1.7.4
  command: /usr/local/bin/autoscaler
  needs:
    - required list,watch nebulaautoscalers.autoscaling.nebula-graph.io,nebulaclusters.apps.nebula-graph.io
    - required create leases.coordination.k8s.io in nebula-system
    - required get,update leases.coordination.k8s.io named nebula-autoscaler in nebula-system

- name: nebula-scheduler
  image: vesoft/nebula-operator:v1.8.7
  command: /usr/local/bin/scheduler --config=/etc/kubernetes/scheduler.yaml
  files:
    /etc/kubernetes/scheduler.yaml: |
      profiles:
        - plugins:
            multiPoint:
              enabled:
                - name: NodeZone
  needs:
    - required list,watch pods,nodes
    - likely list,watch configmaps
    - likely list,watch namespaces,services,replicationcontrollers,persistentvolumes,persistentvolumeclaims
    - likely list,watch replicasets.apps,statefulsets.apps,poddisruptionbudgets.policy
    - likely list,watch storageclasses.storage.k8s.io,csinodes.storage.k8s.io
    - likely list,watch csidrivers.storage.k8s.io,csistoragecapacities.storage.k8s.io

- name: spiderpool-init
  image: spiderpool/spiderpool-controller:v1.2.2
  command: /usr/bin/spiderpool-init
  env: {SPIDERPOOL_CONTROLLER_NAME: pool, SPIDERPOOL_INIT_DEFAULT_COORDINATOR_NAME: default}
  needs:
    - required get endpoints named pool in apps
    - required create spidercoordinators.spiderpool.spidernet.io

- name: spiderpool-clean
  image: spiderpool/spiderpool-controller:v1.2.2
  command: /usr/bin/spiderpool-controller clean
  needs:
    - required list spiderippools.spiderpool.spidernet.io,spidersubnets.spiderpool.spidernet.io
    - required list spiderendpoints.spiderpool.spidernet.io,spiderreservedips.spiderpool.spidernet.io
    - required list spidermultusconfigs.spiderpool.spidernet.io,spidercoordinators.spiderpool.spidernet.io
    - required list customresourcedefinitions.apiextensions.k8s.io
    - likely delete customresourcedefinitions.apiextensions.k8s.io
    - likely get,delete mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely get,delete validatingwebhookconfigurations.admissionregistration.k8s.io

- name: terway-controlplane
  image: acs/terway-controlplane:v1.17.5
  command: /usr/bin/terway-controlplane
  needs:
    - likely list,watch pods

- name: otterize-sniffer
  image: otterize/network-mapper-sniffer:v3.0.19
  needs:
    - optional get configmaps named otterize-cluster-uid in apps

- name: ovn-kubernetes-database-client beside its own database
  image: ovn-kube-u:v1.0.0
  command: /root/ovnkube.sh ovn-controller
  env: {OVN_NORTH: local}
  needs: []

- name: ovn-kubernetes-database
  image: ovn-kube-u:v1.0.0
  command: /root/ovnkube.sh sb-ovsdb
  env: {OVN_KUBERNETES_NAMESPACE: ovn}
  needs:
    - likely get,create endpoints in ovn

# Storage, node tools and database operators that give only warnings
- name: harvester-csi
  image: rancher/harvester-csi-driver:v0.2.9
  args: --kubeconfig=/etc/kubernetes/cloud-config
  needs:
    - likely list,watch nodes,pods
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named harvester-csi-node-monitor in kube-system

- name: popeye
  image: derailed/popeye:v0.22.1
  args: -A
  needs:
    - likely list pods,serviceaccounts,deployments.apps,poddisruptionbudgets.policy,networkpolicies.networking.k8s.io

- name: keiko-lifecycle-manager
  image: keikoproj/lifecycle-manager
  args: serve
  needs:
    - likely list,get,patch nodes
    - likely list pods
    - likely create pods/eviction

- name: node-undertaker
  image: dbschenker/node-undertaker
  needs:
    - likely list,watch nodes

- name: kadalu-operator
  image: kadalu/kadalu-operator
  needs:
    - likely watch kadalustorages.kadalu-operator.storage
    - likely list configmaps,pods in kadalu
    - likely create configmaps in kadalu

- name: etcd-druid
  image: gardener/etcd-druid:v0.31.0
  needs:
    - likely list,watch etcds.druid.gardener.cloud

- name: vertica-operator
  image: opentext/verticadb-operator:25.3.0-0
  env: {CONTROLLERS_SCOPE: cluster}
  needs:
    - likely list,watch verticadbs.vertica.com

- name: vertica-operator as a webhook alone
  image: opentext/verticadb-operator:25.3.0-0
  env: {CONTROLLERS_ENABLED: "false"}
  needs: []

- name: everest-operator
  image: percona/everest-operator
  env: {DB_NAMESPACES: db}
  needs:
    - likely list,watch databaseclusters.everest.percona.com,databaseengines.everest.percona.com in db
    - likely list,watch databaseclusterbackups.everest.percona.com,databaseclusterrestores.everest.percona.com in db
