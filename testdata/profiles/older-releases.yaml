# Releases on the other side of a `since` or a `before` from the profile's main case.
- name: cert-manager-startupapicheck trying a Certificate
  image: cert-manager-startupapicheck:v1.15.3
  args: check api
  needs:
    - required create certificates.cert-manager.io in apps

- name: argo-rollouts-dashboard as the default command
  image: argoproj/kubectl-argo-rollouts:v1.7.0
  needs:
    - likely list,watch rollouts.argoproj.io,replicasets.apps,pods in apps

- name: argo-rollouts-dashboard not for another subcommand
  image: argoproj/kubectl-argo-rollouts:v1.7.0
  args: promote shop

- name: envoy-gateway-certgen before the topology injector
  image: envoyproxy/gateway:v1.3.0
  command: envoy-gateway certgen
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  needs: &certgen
    - required get secrets in apps
    - likely create secrets in apps

- name: envoy-gateway-certgen without the topology injector
  image: envoyproxy/gateway:v1.4.0
  command: envoy-gateway certgen --disable-topology-injector
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  needs: *certgen

- name: argocd-image-updater in Argo CD's namespace
  image: argocd-image-updater:v0.14.0
  args: run --argocd-namespace=argocd
  needs:
    - required list applications.argoproj.io in argocd

- name: argocd-image-updater in every namespace
  image: argocd-image-updater:v0.16.0
  args: run
  needs:
    - required list applications.argoproj.io

- name: argocd-image-updater in one namespace
  image: argocd-image-updater:v0.17.0
  args: run --application-namespace=shop
  needs:
    - required list applications.argoproj.io in shop

- name: argocd-image-updater through Argo CD's API
  image: argocd-image-updater:v0.16.0
  args: run --applications-api=argocd

- name: argocd-image-updater before --watch-namespaces
  image: argocd-image-updater:v1.1.0
  args: run
  needs:
    - required list,watch imageupdaters.argocd-image-updater.argoproj.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named c21b75f2.argoproj.io in apps

- name: aws-network-policy-agent before cluster policies
  image: aws-network-policy-agent:v1.2.7
  args: --enable-network-policy=true
  needs:
    - required list,watch policyendpoints.networking.k8s.aws

- name: aws-network-policy-agent with cluster policies
  image: aws-network-policy-agent:v1.3.0
  args: --enable-network-policy=true
  needs:
    - required list,watch clusterpolicyendpoints.networking.k8s.aws,policyendpoints.networking.k8s.aws

- name: frr-k8s with configurations in every namespace
  image: metallb/frr-k8s:v0.0.14
  needs:
    - required list,watch frrconfigurations.frrk8s.metallb.io,nodes,frrnodestates.frrk8s.metallb.io
    - required list,watch secrets in apps

- name: frr-k8s only its webhook
  image: metallb/frr-k8s:v0.0.14
  args: --webhook-mode=onlywebhook

- name: chaos-mesh with two locks
  image: chaos-mesh/chaos-mesh:v2.6.3
  env: {NAMESPACE: apps}
  needs:
    - required create configmaps,leases.coordination.k8s.io in apps
    - required get,update configmaps,leases.coordination.k8s.io named chaos-mesh in apps
    - likely list,watch schedules.chaos-mesh.org,workflows.chaos-mesh.org,podchaos.chaos-mesh.org

- name: nginx-gateway-fabric in static mode, with the default lock
  image: nginxinc/nginx-gateway-fabric:1.4.0
  args: static-mode
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch grpcroutes.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - required list,watch referencegrants.gateway.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named nginx-gateway-leader-election-lock in apps
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,nginxproxies.gateway.nginx.org
    - required list,watch clientsettingspolicies.gateway.nginx.org,observabilitypolicies.gateway.nginx.org

- name: flux-operator before resource sets
  image: controlplaneio-fluxcd/flux-operator:v0.10.0
  env: {RUNTIME_NAMESPACE: flux-system}
  needs:
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux
    - required list,watch namespaces

- name: k6-operator before TestRuns
  image: k6-operator:controller-v0.0.10
  command: /manager
  needs:
    - likely list,watch jobs.batch,pods

- name: keda-http-operator before interceptor routes
  image: kedacore/http-add-on-operator:0.12.0
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch httpscaledobjects.http.keda.sh,scaledobjects.keda.sh in shop

- name: keda-http-interceptor with Endpoints
  image: kedacore/http-add-on-interceptor:0.8.0
  env: {KEDA_HTTP_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch endpoints
    - required list,watch httpscaledobjects.http.keda.sh in shop

- name: keda-http-interceptor with EndpointSlices in every namespace
  image: kedacore/http-add-on-interceptor:0.11.0
  env: {KEDA_HTTP_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch endpointslices.discovery.k8s.io,services
    - required list,watch httpscaledobjects.http.keda.sh in shop

- name: keda-http-interceptor with EndpointSlices in one namespace
  image: kedacore/http-add-on-interceptor:0.13.0
  env: {KEDA_HTTP_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch endpointslices.discovery.k8s.io,httpscaledobjects.http.keda.sh in shop

- name: keda-http-scaler with Endpoints
  image: kedacore/http-add-on-scaler:0.10.0
  needs:
    - required list,watch endpoints
    - likely list,watch httpscaledobjects.http.keda.sh

- name: application-gateway-ingress for several clusters
  image: azure-application-gateway/kubernetes-ingress:1.7.5
  env: {MULTI_CLUSTER_MODE: "true"}

- name: kube-router with Endpoints
  image: cloudnativelabs/kube-router:v1.6.0
  needs:
    - required list,watch endpoints,namespaces,nodes,pods,services,networkpolicies.networking.k8s.io

- name: kube-router with Endpoints and EndpointSlices
  image: cloudnativelabs/kube-router:v2.5.0
  needs:
    - required list,watch endpointslices.discovery.k8s.io
    - required list,watch endpoints,namespaces,nodes,pods,services,networkpolicies.networking.k8s.io

- name: kubelet-csr-approver with an election
  image: postfinance/kubelet-csr-approver:v1.0.1
  args: -leader-election
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kubelet-csr-approver in apps
    - required list,watch certificatesigningrequests.certificates.k8s.io
    - likely update certificatesigningrequests.certificates.k8s.io/approval

- name: haproxy-ingress with Secrets in every namespace
  image: jcmoraisjr/haproxy-ingress:v0.14.7
  args: --watch-namespace=shop
  needs:
    - required list,watch configmaps,secrets,services
    - required list,watch pods,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io in shop
    - likely list,watch ingressclasses.networking.k8s.io

- name: haproxy-ingress isolated, and without Pods
  image: jcmoraisjr/haproxy-ingress:v0.14.7
  args: --watch-namespace=shop --force-namespace-isolation --disable-pod-list
  needs:
    - required list,watch configmaps,secrets,services,endpointslices.discovery.k8s.io in shop
    - required list,watch ingresses.networking.k8s.io in shop
    - likely list,watch ingressclasses.networking.k8s.io

- name: kubernetes-event-exporter with two locks
  image: resmoio/kubernetes-event-exporter:v1.4
  args: -conf=/data/config.yaml
  files: &elected
    /data/config.yaml: |
      leaderElection: {enabled: true}
  needs:
    - required create configmaps,leases.coordination.k8s.io in apps
    - required get,update configmaps,leases.coordination.k8s.io named kubernetes-event-exporter in apps
    - required list,watch events

- name: kubernetes-event-exporter with a Lease alone
  image: resmoio/kubernetes-event-exporter:v1.7
  args: -conf=/data/config.yaml
  files: *elected
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kubernetes-event-exporter in apps
    - required list,watch events

- name: kourier with Endpoints
  image: knative.dev/net-kourier/cmd/kourier:v1.20.0
  needs:
    - required list,watch endpoints,ingresses.networking.internal.knative.dev,pods,services,secrets
    - required list,watch configmaps in apps

- name: knative-broker-controller before event policies
  image: knative.dev/eventing/cmd/mtchannel_broker:v1.14.0
  needs:
    - required list,watch brokers.eventing.knative.dev,subscriptions.messaging.knative.dev,configmaps

- name: knative-broker-filter before it watched subscriptions
  image: knative.dev/eventing/cmd/broker/filter:v1.15.0
  env: {FILTER_PORT: "8080"}
  needs:
    - required list,watch eventpolicies.eventing.knative.dev,brokers.eventing.knative.dev,triggers.eventing.knative.dev

- name: knative-broker-ingress before event policies
  image: knative.dev/eventing/cmd/broker/ingress:v1.14.0
  env: {INGRESS_PORT: "8080"}
  needs:
    - required list,watch brokers.eventing.knative.dev

- name: knative-channel-controller before event policies
  image: knative.dev/eventing/cmd/in_memory/channel_controller:v1.14.0
  needs:
    - required list,watch inmemorychannels.messaging.knative.dev,deployments.apps,endpoints,services,serviceaccounts
    - required list,watch rolebindings.rbac.authorization.k8s.io

- name: flink-operator in named namespaces
  image: apache/flink-kubernetes-operator:1.8.0
  args: operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      kubernetes.operator.watched.namespaces: apps
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org in apps
    - likely list,watch deployments.apps in apps

- name: kube-downscaler before it listed namespaces
  image: py-kube-downscaler:25.4.0
  needs:
    - likely list deployments.apps

- name: awx-operator before mesh ingresses
  image: ansible/awx-operator:2.10.0
  needs:
    - required list,watch awxs.awx.ansible.com,awxbackups.awx.ansible.com,awxrestores.awx.ansible.com

- name: nack before its stores
  image: natsio/jetstream-controller:0.19.0
  needs:
    - &streams required list,watch streams.jetstream.nats.io,consumers.jetstream.nats.io,accounts.jetstream.nats.io

- name: nack with stores in its control loop
  image: natsio/jetstream-controller:0.17.0
  args: --control-loop
  needs:
    - required list,watch keyvalues.jetstream.nats.io,objectstores.jetstream.nats.io
    - *streams

- name: scylla-operator before datacenters
  image: scylladb/scylla-operator:1.14.0
  args: operator
  needs:
    - required list,watch scyllaclusters.scylla.scylladb.com,pods,services,secrets,configmaps,serviceaccounts
    - required list,watch statefulsets.apps,jobs.batch,ingresses.networking.k8s.io,poddisruptionbudgets.policy
    - required list,watch rolebindings.rbac.authorization.k8s.io

- name: redpanda-operator for the legacy API
  image: redpandadata/redpanda-operator:v25.1.3
  args: --configurator-tag=v25.1.3
  needs:
    - required list,watch topics.cluster.redpanda.com

- name: redpanda-operator in one namespace
  image: redpandadata/redpanda-operator:v2.3.0-24.3.1
  args: --configurator-tag=v2.3.0-24.3.1 --namespace=shop
  needs:
    - required list,watch redpandas.cluster.redpanda.com,topics.cluster.redpanda.com in shop
    - required list,watch users.cluster.redpanda.com,schemas.cluster.redpanda.com in shop

- name: addon-resizer in a pod of its own
  image: addon-resizer:1.8.24
  command: /pod_nanny
  args: --deployment=metrics
  needs:
    - likely get,patch deployments.apps named metrics in apps
    - likely list nodes

- name: aws-ebs-csi-node before it removed a taint
  image: aws-ebs-csi-driver:v1.18.0
  args: node

- name: actions-runner-webhook-server updating its autoscaler
  image: summerwind/actions-runner-controller:v0.26.0
  command: /github-webhook-server
  needs:
    - required list,watch horizontalrunnerautoscalers.actions.summerwind.dev
    - likely update horizontalrunnerautoscalers.actions.summerwind.dev

- name: vsphere-cloud-controller-manager under its old image name
  image: cloud-provider-vsphere/cpi/release/manager:v1.29.2
  args: --cloud-provider=vsphere --leader-elect=false
  needs:
    - required list,watch nodes

- name: vsphere-cloud-controller-manager not for another manager
  image: shop/release/manager:v1.29.2

- name: kserve before it watched Services, runtimes and pods
  image: kserve/kserve-controller:v0.14.1
  needs:
    - required get configmaps named inferenceservice-config in kserve
    - required list,watch inferenceservices.serving.kserve.io,inferencegraphs.serving.kserve.io
    - required list,watch trainedmodels.serving.kserve.io,deployments.apps

- name: kserve before it watched pods
  image: kserve/kserve-controller:v0.16.0
  needs:
    - required get configmaps named inferenceservice-config in kserve
    - required list,watch inferenceservices.serving.kserve.io,inferencegraphs.serving.kserve.io
    - required list,watch trainedmodels.serving.kserve.io,servingruntimes.serving.kserve.io,deployments.apps,services
    - required list,watch clusterservingruntimes.serving.kserve.io
    - likely list,watch ingresses.networking.k8s.io

- name: ceph-csi-node at the first release that reads its node
  image: cephcsi/cephcsi:v3.10.0
  args: --type=rbd --nodeserver=true
  needs:
    - required get nodes

- name: openebs-localpv with an Endpoints lock
  image: openebs/provisioner-localpv:3.4.0
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,get,update endpoints in apps

- name: activemq-artemis-operator before it watched what it makes
  image: artemiscloud/activemq-artemis-operator:1.2.1
  needs:
    - required list,watch activemqartemises.broker.amq.io,activemqartemisaddresses.broker.amq.io
    - required list,watch activemqartemisscaledowns.broker.amq.io,activemqartemissecurities.broker.amq.io
    - required list,watch statefulsets.apps,pods

- name: emqx-operator before it read WATCH_NAMESPACE
  image: emqx/emqx-operator-controller:2.2.25
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch emqxes.apps.emqx.io,rebalances.apps.emqx.io

- name: hcp-terraform-operator under its old name
  image: hashicorp/terraform-cloud-operator:2.4.1
  needs:
    - required list,watch workspaces.app.terraform.io,modules.app.terraform.io
    - required list,watch projects.app.terraform.io,agentpools.app.terraform.io
    - required get,update leases.coordination.k8s.io named hashicorp-terraform-cloud-operator in apps
    - required create leases.coordination.k8s.io in apps

- name: k8sgpt-operator before Mutations
  image: k8sgpt-operator:v0.2.6
  needs:
    - required list,watch k8sgpts.core.k8sgpt.ai

- name: spotahome-redis-operator before its lock
  image: spotahome/redis-operator:v1.1.1
  needs:
    - required list,watch redisfailovers.databases.spotahome.com

- name: infisical-operator with the flag for one namespace
  image: infisical/kubernetes-operator:v0.10.4
  args: --namespace=shop
  needs:
    - required list,watch infisicalsecrets.secrets.infisical.com,infisicalpushsecrets.secrets.infisical.com in shop
    - required list,watch infisicaldynamicsecrets.secrets.infisical.com in shop

- name: flatcar-update-operator with a ConfigMap lock alone
  image: flatcar-linux-update-operator:v0.8.0
  command: /bin/update-operator
  needs:
    - required get,list,update nodes
    - required create configmaps in apps
    - required get,update configmaps named flatcar-linux-update-operator-lock in apps

- name: kamaji with its first lock
  image: clastix/kamaji:v0.6.1
  args: manager
  needs:
    - required list,watch datastores.kamaji.clastix.io,tenantcontrolplanes.kamaji.clastix.io
    - required list,watch configmaps,deployments.apps,ingresses.networking.k8s.io,jobs.batch,secrets,services
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 799b98bc.clastix.io in apps

- name: solr-operator with its lock in a watched namespace
  image: apache/solr-operator:v0.7.1
  args: --watch-namespaces=shop --leader-elect=true
  needs:
    - required list,watch solrclouds.solr.apache.org,solrbackups.solr.apache.org,solrprometheusexporters.solr.apache.org in shop
    - required list,watch configmaps,secrets,services,statefulsets.apps,deployments.apps in shop
    - required list,watch ingresses.networking.k8s.io,poddisruptionbudgets.policy in shop
    # A grant in any namespace will do, which shows here as its own.
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 88488bdc.solr.apache.org in apps
