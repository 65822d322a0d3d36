- name: metallb controller
  image: metallb/controller:v0.15.2
  env: {METALLB_ML_SECRET_NAME: memberlist}
  needs:
    - required list,watch services,namespaces
    - required list,watch ipaddresspools.metallb.io,communities.metallb.io in apps
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - required list,watch secrets in apps
    - required list secrets named memberlist in apps

- name: metallb with certificates from elsewhere
  image: metallb/controller:v0.13.7
  args: --disable-cert-rotation
  needs:
    - required list,watch services
    - required list,watch ipaddresspools.metallb.io,addresspools.metallb.io,communities.metallb.io in apps

- name: metallb speaker with FRR-K8s
  image: metallb/speaker:v0.16.1
  env: {METALLB_BGP_TYPE: frr-k8s, METALLB_ML_LABELS: app=metallb, METALLB_ML_BIND_ADDR: 192.0.2.1}
  needs:
    - required list,watch nodes,services,namespaces,endpointslices.discovery.k8s.io,servicel2statuses.metallb.io
    - required list,watch configurationstates.metallb.io,frrconfigurations.frrk8s.metallb.io
    - required list,watch ipaddresspools.metallb.io,communities.metallb.io,bgppeers.metallb.io in apps
    - required list,watch bgpadvertisements.metallb.io,l2advertisements.metallb.io,bfdprofiles.metallb.io in apps
    - required list,watch servicebgpstatuses.metallb.io,secrets,configmaps in apps
    - required get pods in apps
    - optional list pods in apps

- name: envoy-gateway with its proxies beside it
  image: envoyproxy/gateway:v1.8.2
  args: server --config-path=/config/gateway.yaml
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  files:
    /config/gateway.yaml: |
      provider: {kubernetes: {leaderElection: {disable: true}}}
  needs:
    - required list,watch nodes,services,secrets,configmaps,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io
    - required list,watch grpcroutes.gateway.networking.k8s.io,tlsroutes.gateway.networking.k8s.io
    - required list,watch listenersets.gateway.networking.k8s.io,backendtlspolicies.gateway.networking.k8s.io
    - required list,watch deployments.apps,daemonsets.apps in apps
    - likely list,watch envoyproxies.gateway.envoyproxy.io,clienttrafficpolicies.gateway.envoyproxy.io
    - likely list,watch backendtrafficpolicies.gateway.envoyproxy.io,securitypolicies.gateway.envoyproxy.io
    - likely list,watch envoyextensionpolicies.gateway.envoyproxy.io,httproutefilters.gateway.envoyproxy.io

- name: envoy-gateway with its proxies beside their Gateways
  image: envoyproxy/gateway:v1.9.0
  args: server --config-path=/config/gateway.yaml
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  files:
    /config/gateway.yaml: |
      extensionApis: {enableBackend: true}
      provider: {kubernetes: {deploy: {type: GatewayNamespace}, leaderElection: {disable: true}}}
  needs:
    - required list,watch nodes,services,secrets,configmaps,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io
    - required list,watch deployments.apps,daemonsets.apps
    - likely list,watch envoyproxies.gateway.envoyproxy.io,clienttrafficpolicies.gateway.envoyproxy.io
    - likely list,watch backendtrafficpolicies.gateway.envoyproxy.io,securitypolicies.gateway.envoyproxy.io
    - likely list,watch envoyextensionpolicies.gateway.envoyproxy.io,httproutefilters.gateway.envoyproxy.io
    - likely list,watch backends.gateway.envoyproxy.io,grpcroutes.gateway.networking.k8s.io
    - likely list,watch tlsroutes.gateway.networking.k8s.io,listenersets.gateway.networking.k8s.io
    - likely list,watch backendtlspolicies.gateway.networking.k8s.io

- name: envoy-gateway in listed namespaces
  image: envoyproxy/gateway:v1.9.0
  args: server --config-path=/config/gateway.yaml
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  files:
    /config/gateway.yaml: |
      provider: {kubernetes: {watch: {type: Namespaces, namespaces: [shop]}, leaderElection: {disable: true}}}
  needs:
    - required list,watch nodes,gatewayclasses.gateway.networking.k8s.io
    - required list,watch services,configmaps,deployments.apps,daemonsets.apps in apps
    - likely list,watch secrets,endpointslices.discovery.k8s.io in apps

- name: tailscale
  image: tailscale/tailscale:v1.90.6
  env: {TS_KUBE_SECRET: state}
  needs:
    - required get,update secrets named state in apps

- name: tailscale with its state on disk
  image: tailscale/tailscale:v1.90.6
  env: {TS_KUBE_SECRET: ""}
  needs: []

- name: traefik for experimental gateways
  image: traefik:v3.1.2
  args: --providers.kubernetesgateway --providers.kubernetesgateway.experimentalChannel
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io
    - required list,watch tcproutes.gateway.networking.k8s.io,tlsroutes.gateway.networking.k8s.io

- name: traefik with both of its groups
  image: traefik:v2.10.7
  args: --providers.kubernetescrd
  needs:
    - required list,watch services,secrets,endpoints,ingressroutes.traefik.io,ingressroutetcps.traefik.io
    - required list,watch ingressrouteudps.traefik.io,middlewares.traefik.io,middlewaretcps.traefik.io
    - required list,watch serverstransports.traefik.io,tlsoptions.traefik.io,tlsstores.traefik.io
    - required list,watch traefikservices.traefik.io,ingressroutes.traefik.containo.us
    - required list,watch ingressroutetcps.traefik.containo.us,ingressrouteudps.traefik.containo.us
    - required list,watch middlewares.traefik.containo.us,middlewaretcps.traefik.containo.us
    - required list,watch serverstransports.traefik.containo.us,tlsoptions.traefik.containo.us
    - required list,watch tlsstores.traefik.containo.us,traefikservices.traefik.containo.us

- name: traefik in place of ingress-nginx
  image: traefik:v3.7.1
  args: --providers.kubernetesingressnginx --providers.kubernetesingressnginx.watchNamespace=shop
  needs:
    - required list,watch services,secrets,configmaps,endpointslices.discovery.k8s.io in shop
    - required list,watch ingresses.networking.k8s.io in shop

- name: traefik for Knative
  image: traefik:v3.6.0
  args: --experimental.knative --providers.knative
  needs:
    - required list,watch services,secrets,ingresses.networking.internal.knative.dev

- name: external-dns for Traefik
  image: external-dns:v0.19.0
  args: --source=traefik-proxy
  needs:
    - required list,watch ingressroutes.traefik.io,ingressroutetcps.traefik.io,ingressrouteudps.traefik.io

- name: external-dns for both groups of Traefik
  image: external-dns:v0.18.0
  args: --source=traefik-proxy
  needs:
    - required list,watch ingressroutes.traefik.io,ingressroutetcps.traefik.io,ingressrouteudps.traefik.io
    - required list,watch ingressroutes.traefik.containo.us,ingressroutetcps.traefik.containo.us
    - required list,watch ingressrouteudps.traefik.containo.us

- name: external-dns for routes of other makers
  image: external-dns:v0.22.0
  args: --namespace=shop --source=openshift-route --source=kong-tcpingress --source=f5-virtualserver --source=f5-transportserver
  needs:
    - required list,watch routes.route.openshift.io,tcpingresses.configuration.konghq.com in shop
    - required list,watch virtualservers.cis.f5.com,transportservers.cis.f5.com in shop

- name: external-dns with listener sets
  image: external-dns:v0.21.0
  args: --source=gateway-httproute --gateway-listener-sets
  needs:
    - required list,watch namespaces,gateways.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - required list,watch listenersets.gateway.networking.k8s.io

- name: calico-kube-controllers with Kubernetes as its store
  image: calico/kube-controllers:v3.30.0
  env: {ENABLED_CONTROLLERS: node, DATASTORE_TYPE: kubernetes}
  needs:
    - required list,watch nodes,pods
    - likely list,watch clusterinformations.crd.projectcalico.org,ippools.crd.projectcalico.org
    - likely list,watch hostendpoints.crd.projectcalico.org
    - likely get,watch kubecontrollersconfigurations.crd.projectcalico.org

- name: kube-vip with one leader for all Services
  image: kube-vip/kube-vip:v1.0.0
  args: manager
  env: {svc_enable: "true", vip_arp: "true"}
  needs:
    - required watch services
    - likely create,get,update leases.coordination.k8s.io in apps

- name: kong-ingress-controller that discovers its gateways
  image: kong/kubernetes-ingress-controller:3.5
  args: --kong-admin-svc=apps/admin --enable-controller-kong-vault=false
  needs:
    - required list,watch services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io,secrets,configmaps
    - required list,watch kongplugins.configuration.konghq.com,ingressclassparameterses.configuration.konghq.com
    - required list,watch tcpingresses.configuration.konghq.com,udpingresses.configuration.konghq.com
    - required list,watch kongingresses.configuration.konghq.com,kongconsumers.configuration.konghq.com
    - required list,watch kongconsumergroups.configuration.konghq.com,kongupstreampolicies.configuration.konghq.com
    - required list,watch ingressclasses.networking.k8s.io,kongclusterplugins.configuration.konghq.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 5b374a9e.konghq.com in apps

- name: haproxy-kubernetes-ingress with a ConfigMap
  image: haproxytech/kubernetes-ingress:3.2.0
  args: --configmap=apps/haproxy
  env: {POD_NAME: haproxy-1-a, POD_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - required list,watch configmaps named haproxy in apps
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,ingressclasses.networking.k8s.io
    - likely list,watch pods in apps

- name: nginx-ingress with its ConfigMap and cert-manager
  image: nginx/nginx-ingress:3.6.0
  args: -nginx-configmaps=apps/nginx -global-configuration=apps/ports -enable-cert-manager -enable-leader-election=false
  needs:
    - required list,watch pods,secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - required list,watch virtualservers.k8s.nginx.org,virtualserverroutes.k8s.nginx.org,transportservers.k8s.nginx.org
    - required list,watch policies.k8s.nginx.org,certificates.cert-manager.io
    - required list,watch configmaps in apps
    - required get configmaps named nginx in apps
    - required list,watch globalconfigurations.k8s.nginx.org named ports in apps
    - required get ingressclasses.networking.k8s.io named nginx

- name: aws-load-balancer-controller with gateways
  image: eks/aws-load-balancer-controller:v3.2.0
  args: --enable-leader-election=false
  needs:
    - required list,watch nodes,pods,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - required list,watch targetgroupbindings.elbv2.k8s.aws
    - likely list,watch ingressclassparams.elbv2.k8s.aws,ingressclasses.networking.k8s.io
    - likely list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - likely list,watch httproutes.gateway.networking.k8s.io,grpcroutes.gateway.networking.k8s.io
    - likely list,watch loadbalancerconfigurations.gateway.k8s.aws,targetgroupconfigurations.gateway.k8s.aws

- name: contour with a ContourConfiguration
  image: projectcontour/contour:v1.33.0
  command: contour
  args: serve --disable-leader-election --contour-config-name=main
  env: {CONTOUR_NAMESPACE: apps}
  needs:
    - required list,watch secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - required list,watch extensionservices.projectcontour.io,httpproxies.projectcontour.io
    - required list,watch tlscertificatedelegations.projectcontour.io
    - required get contourconfigurations.projectcontour.io named main in apps

- name: knative-autoscaler-hpa
  image: knative.dev/serving/cmd/autoscaler-hpa:v1.19.0
  needs:
    - required list,watch podautoscalers.autoscaling.internal.knative.dev,metrics.autoscaling.internal.knative.dev
    - required list,watch serverlessservices.networking.internal.knative.dev,horizontalpodautoscalers.autoscaling
    - required list,watch configmaps in apps
    - likely create,get,update leases.coordination.k8s.io in apps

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

- name: opentelemetry-operator with network policies and allocators
  image: opentelemetry-operator:0.138.0
  needs:
    - required list,watch opentelemetrycollectors.opentelemetry.io,configmaps,serviceaccounts,services
    - required list,watch deployments.apps,daemonsets.apps,statefulsets.apps,horizontalpodautoscalers.autoscaling
    - required list,watch poddisruptionbudgets.policy,ingresses.networking.k8s.io,networkpolicies.networking.k8s.io
    - required list,watch targetallocators.opentelemetry.io
    - likely list,watch opampbridges.opentelemetry.io

- name: flink-operator with blue-green deployments
  image: apache/flink-kubernetes-operator:1.14.0
  args: operator
  files:
    /opt/flink/conf/flink-conf.yaml: |
      parallelism.default: 1
  needs:
    - likely list,watch flinkdeployments.flink.apache.org,flinksessionjobs.flink.apache.org
    - likely list,watch flinkbluegreendeployments.flink.apache.org,deployments.apps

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

- name: datadog-operator for monitors and objectives alone
  image: datadoghq/operator:1.29.0
  args: -datadogAgentEnabled=false -enable-leader-election=false -datadogMonitorEnabled -datadogSLOEnabled
  env: {WATCH_NAMESPACE: apps, DD_MONITOR_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch datadogmonitors.datadoghq.com in shop
    - required list,watch datadogslos.datadoghq.com in apps

- name: zalando-postgres-operator with a ConfigMap
  image: zalando/postgres-operator:v1.14.0
  env: {WATCHED_NAMESPACE: "*", CONFIG_MAP_NAME: settings}
  needs:
    - required get configmaps named settings in apps
    - required list,watch nodes,pods,postgresqls.acid.zalan.do

- name: rabbitmq-topology-operator while it always took a lock
  image: rabbitmqoperator/messaging-topology-operator:1.14.2
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named messaging-topology-operator-leader-election in apps
    - required list,watch queues.rabbitmq.com,exchanges.rabbitmq.com,bindings.rabbitmq.com,users.rabbitmq.com
    - required list,watch vhosts.rabbitmq.com,policies.rabbitmq.com,permissions.rabbitmq.com
    - required list,watch federations.rabbitmq.com,shovels.rabbitmq.com,schemareplications.rabbitmq.com
    - required list,watch superstreams.rabbitmq.com,topicpermissions.rabbitmq.com,operatorpolicies.rabbitmq.com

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

- name: kyverno background controller with exceptions
  image: kyverno/background-controller:v1.13.0
  args: --enableConfigMapCaching=false --enablePolicyException=true --exceptionNamespace=apps
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,clusterpolicies.kyverno.io,policies.kyverno.io,updaterequests.kyverno.io
    - required list,watch globalcontextentries.kyverno.io,policyexceptions.kyverno.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - likely list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required get customresourcedefinitions.apiextensions.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-background-controller in apps

- name: kyverno cleanup controller
  image: kyverno/cleanup-controller:v1.16.0
  args: --caSecretName=ca --tlsSecretName=pair
  env: {KYVERNO_NAMESPACE: apps, KYVERNO_DEPLOYMENT: cleanup}
  needs:
    - required list,watch namespaces,configmaps,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch cleanuppolicies.kyverno.io,clustercleanuppolicies.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch deletingpolicies.policies.kyverno.io,namespaceddeletingpolicies.policies.kyverno.io
    - required list,watch policyexceptions.policies.kyverno.io
    - required list,watch secrets named ca in apps
    - required list,watch secrets named pair in apps
    - required list,watch deployments.apps named cleanup in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required get customresourcedefinitions.apiextensions.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-cleanup-controller in apps

- name: kyverno cleanup controller with CronJobs
  image: kyverno/cleanup-controller:v1.10.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,cronjobs.batch,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch cleanuppolicies.kyverno.io,clustercleanuppolicies.kyverno.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-cleanup-controller in apps

- name: kyverno reports controller without scans
  image: kyverno/reports-controller:v1.15.0
  args: --backgroundScan=false --openreportsEnabled=true
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,clusterpolicies.kyverno.io,policies.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch validatingpolicies.policies.kyverno.io,imagevalidatingpolicies.policies.kyverno.io
    - required list,watch mutatingpolicies.policies.kyverno.io,generatingpolicies.policies.kyverno.io
    - required list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required list,watch reports.openreports.io,clusterreports.openreports.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-reports-controller in apps

- name: kyverno-init
  image: kyverno/kyvernopre:v1.19.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyvernopre in apps

- name: gatekeeper webhooks
  image: openpolicyagent/gatekeeper:v3.23.0
  args: --operation=webhook --operation=mutation-webhook
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch constrainttemplates.templates.gatekeeper.sh,configs.config.gatekeeper.sh
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,constrainttemplatepodstatuses.status.gatekeeper.sh
    - required list,watch constraintpodstatuses.status.gatekeeper.sh,assign.mutations.gatekeeper.sh
    - required list,watch assignmetadata.mutations.gatekeeper.sh,assignimage.mutations.gatekeeper.sh
    - required list,watch modifyset.mutations.gatekeeper.sh,mutatorpodstatuses.status.gatekeeper.sh
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,syncsets.syncset.gatekeeper.sh
    - required list,watch expansiontemplate.expansion.gatekeeper.sh,providers.externaldata.gatekeeper.sh
    - required list,watch configpodstatuses.status.gatekeeper.sh,expansiontemplatepodstatuses.status.gatekeeper.sh
    - required list,watch providerpodstatuses.status.gatekeeper.sh
    - required list,watch secrets in apps
    - likely get pods in apps
    - likely update secrets named gatekeeper-webhook-server-cert in apps

- name: gatekeeper audit
  image: openpolicyagent/gatekeeper:v3.23.0
  args: >-
    --operation=audit --operation=status --operation=generate --disable-cert-rotation --enable-external-data=false
    --enable-generator-resource-expansion=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch constrainttemplates.templates.gatekeeper.sh,configs.config.gatekeeper.sh
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,constrainttemplatepodstatuses.status.gatekeeper.sh
    - required list,watch constraintpodstatuses.status.gatekeeper.sh
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io,syncsets.syncset.gatekeeper.sh
    - required list,watch connections.connection.gatekeeper.sh,providers.externaldata.gatekeeper.sh
    - required list,watch configpodstatuses.status.gatekeeper.sh,connectionpodstatuses.status.gatekeeper.sh
    - required list,watch providerpodstatuses.status.gatekeeper.sh
    - likely list,watch validatingadmissionpolicies.admissionregistration.k8s.io
    - likely list,watch validatingadmissionpolicybindings.admissionregistration.k8s.io
    - likely get pods in apps

- name: gatekeeper that only mutates
  image: openpolicyagent/gatekeeper:v3.14.0
  args: >-
    --operation=mutation-webhook --disable-cert-rotation --enable-external-data=false
    --enable-generator-resource-expansion=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch configs.config.gatekeeper.sh,assign.mutations.gatekeeper.sh,assignmetadata.mutations.gatekeeper.sh
    - required list,watch assignimage.mutations.gatekeeper.sh,modifyset.mutations.gatekeeper.sh
    - required list,watch mutatorpodstatuses.status.gatekeeper.sh
    - likely get pods in apps

- name: argo-rollouts before its watches had names
  image: argoproj/argo-rollouts:v1.5.0
  args: --namespaced --leader-elect=false
  needs:
    - required list,watch rollouts.argoproj.io,experiments.argoproj.io,analysisruns.argoproj.io in apps
    - required list,watch analysistemplates.argoproj.io,replicasets.apps,services,jobs.batch in apps
    - required list,watch ingresses.networking.k8s.io,configmaps,secrets in apps
    - required get configmaps named argo-rollouts-config in apps

- name: argo-rollouts with self-service notifications
  image: argoproj/argo-rollouts:v1.9.1
  args: --self-service-notification-enabled --leader-elect=false
  needs:
    - required list,watch rollouts.argoproj.io,experiments.argoproj.io,analysisruns.argoproj.io
    - required list,watch analysistemplates.argoproj.io,replicasets.apps,services,jobs.batch,ingresses.networking.k8s.io
    - required list,watch clusteranalysistemplates.argoproj.io
    - likely list,watch configmaps named argo-rollouts-notification-configmap
    - likely list,watch secrets named argo-rollouts-notification-secret
    - required get configmaps named argo-rollouts-config in apps

- name: argo-rollouts that only analyses
  image: argoproj/argo-rollouts:v1.9.1
  args: --controllers=analysis --leader-elect=false
  needs:
    - required list,watch analysisruns.argoproj.io,analysistemplates.argoproj.io,clusteranalysistemplates.argoproj.io
    - required list,watch jobs.batch
    - required get configmaps named argo-rollouts-config in apps

- name: cert-manager without its approver, in one namespace
  image: cert-manager-controller:v1.21.1
  args: --namespace=shop --controllers=-certificaterequests-approver --enable-gateway-api --leader-elect=false
  needs:
    - required list,watch secrets,pods,services,ingresses.networking.k8s.io,certificates.cert-manager.io in shop
    - required list,watch certificaterequests.cert-manager.io,issuers.cert-manager.io,orders.acme.cert-manager.io in shop
    - required list,watch challenges.acme.cert-manager.io,gateways.gateway.networking.k8s.io in shop
    - required list,watch httproutes.gateway.networking.k8s.io in shop
    - likely update issuers.cert-manager.io/status in shop

- name: cert-manager-configured
  image: cert-manager-controller:v1.21.1
  args: --config=/etc/cert-manager/config.yaml
  files:
    /etc/cert-manager/config.yaml: |
      enableGatewayAPI: true
      leaderElectionConfig: {namespace: shop}
  needs:
    - required list,watch secrets,pods,services,ingresses.networking.k8s.io,certificates.cert-manager.io
    - required list,watch certificaterequests.cert-manager.io,issuers.cert-manager.io,orders.acme.cert-manager.io
    - required list,watch challenges.acme.cert-manager.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,clusterissuers.cert-manager.io
    - likely update issuers.cert-manager.io/status
    - likely approve signers.cert-manager.io
    - required create leases.coordination.k8s.io in shop
    - required get,update leases.coordination.k8s.io named cert-manager-controller in shop

- name: cert-manager-configured with controllers of its own choice
  image: cert-manager-controller:v1.21.1
  args: --config=/etc/cert-manager/config.yaml
  files:
    /etc/cert-manager/config.yaml: |
      controllers: [issuers]
  unchecked: true

- name: cert-manager-cainjector for webhooks alone
  image: cert-manager-cainjector:v1.21.1
  args: >-
    --leader-elect=false --enable-certificates-data-source=false --enable-apiservices-injectable=false
    --enable-customresourcedefinitions-injectable=false
  needs:
    - required list,watch secrets,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: external-secrets certificate controller
  image: external-secrets/external-secrets:v2.9.0
  args: certcontroller --secret-name=webhook --secret-namespace=apps --enable-leader-election
  needs:
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch endpointslices.discovery.k8s.io
    - likely get,update secrets named webhook in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named crd-certs-controller in apps

- name: flux kustomize-controller with external artifacts
  image: fluxcd/kustomize-controller:v1.9.4
  args: --feature-gates=ExternalArtifact=true
  needs:
    - required list,watch kustomizations.kustomize.toolkit.fluxcd.io,configmaps,secrets
    - required list,watch gitrepositories.source.toolkit.fluxcd.io,buckets.source.toolkit.fluxcd.io
    - required list,watch ocirepositories.source.toolkit.fluxcd.io,externalartifacts.source.toolkit.fluxcd.io

- name: flux helm-controller without its watches of configuration
  image: fluxcd/helm-controller:v1.6.3
  args: --feature-gates=OOMWatch=true,DisableConfigWatchers=true
  needs:
    - required list,watch helmreleases.helm.toolkit.fluxcd.io,helmcharts.source.toolkit.fluxcd.io
    - required list,watch ocirepositories.source.toolkit.fluxcd.io

- name: flux notification-controller in one namespace
  image: fluxcd/notification-controller:v1.9.3
  args: --watch-all-namespaces=false
  env: {RUNTIME_NAMESPACE: apps}
  needs:
    - required list,watch receivers.notification.toolkit.fluxcd.io,alerts.notification.toolkit.fluxcd.io in apps
    - required list,watch providers.notification.toolkit.fluxcd.io,secrets in apps

- name: flux image-automation-controller
  image: fluxcd/image-automation-controller:v1.2.1
  needs:
    - required list,watch imageupdateautomations.image.toolkit.fluxcd.io,imagepolicies.image.toolkit.fluxcd.io
    - required list,watch gitrepositories.source.toolkit.fluxcd.io

- name: sealed-secrets in chosen namespaces
  image: bitnami/sealed-secrets-controller:0.36.6
  args: --additional-namespaces=shop
  needs:
    - required list,watch sealedsecrets.bitnami.com,secrets in shop
    - required list secrets in apps

- name: sealed-secrets that leaves deleted Secrets alone
  image: bitnami/sealed-secrets-controller:0.36.6
  args: --skip-recreate
  needs:
    - required list,watch sealedsecrets.bitnami.com
    - required list secrets in apps

- name: argo-cd server
  image: argoproj/argocd:v3.5.1
  args: /usr/local/bin/argocd-server
  needs:
    - required list,watch applications.argoproj.io,appprojects.argoproj.io,configmaps,secrets in apps
    - likely list,watch applicationsets.argoproj.io in apps

- name: argo-workflows server
  image: argoproj/argocli:v4.1.2
  args: server --namespaced
  needs:
    - likely list,watch workflows.argoproj.io,workflowtemplates.argoproj.io in apps
    - likely get configmaps in apps

- name: crossplane with a namespaced cache
  image: crossplane/crossplane:v2.3.4
  args: core start --watch-cache-namespaced
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch compositeresourcedefinitions.apiextensions.crossplane.io,compositions.apiextensions.crossplane.io
    - required list,watch compositionrevisions.apiextensions.crossplane.io,customresourcedefinitions.apiextensions.k8s.io
    - required list,watch configurations.pkg.crossplane.io,configurationrevisions.pkg.crossplane.io
    - required list,watch providers.pkg.crossplane.io,providerrevisions.pkg.crossplane.io,locks.pkg.crossplane.io
    - required list,watch functionrevisions.pkg.crossplane.io,imageconfigs.pkg.crossplane.io,functions.pkg.crossplane.io
    - required list,watch deployments.apps,services,secrets,serviceaccounts in apps
    - likely list,watch deploymentruntimeconfigs.pkg.crossplane.io,managedresourcedefinitions.apiextensions.crossplane.io
    - likely list,watch managedresourceactivationpolicies.apiextensions.crossplane.io

- name: crossplane-init
  image: crossplane/crossplane:v2.3.4
  args: core init
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create,patch customresourcedefinitions.apiextensions.k8s.io

- name: kargo-helpers collecting garbage
  image: akuity/kargo:v1.11.2
  args: garbage-collector
  needs:
    - required list,watch promotions.kargo.akuity.io,freights.kargo.akuity.io,stages.kargo.akuity.io

- name: tekton-webhook
  image: tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.15.0
  needs:
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - likely list,watch configmaps,secrets in apps

- name: tekton-triggers-webhook
  image: tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.37.0
  needs:
    - likely list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch configmaps,secrets in apps

- name: rook-ceph-operator without bucket claims
  image: rook/ceph:v1.20.6
  args: ceph operator
  env: {ROOK_DISABLE_OBJECT_BUCKET_CLAIM: "true"}
  needs:
    - required list,watch nodes
    - required list,watch configmaps,secrets,services,pods,deployments.apps,poddisruptionbudgets.policy in apps
    - required list,watch cephclusters.ceph.rook.io,cephblockpools.ceph.rook.io in apps
    - required list,watch cephblockpoolradosnamespaces.ceph.rook.io,cephfilesystems.ceph.rook.io in apps
    - required list,watch cephfilesystemmirrors.ceph.rook.io,cephfilesystemsubvolumegroups.ceph.rook.io in apps
    - required list,watch cephobjectstores.ceph.rook.io,cephobjectstoreusers.ceph.rook.io in apps
    - required list,watch cephobjectrealms.ceph.rook.io,cephobjectzonegroups.ceph.rook.io in apps
    - required list,watch cephobjectzones.ceph.rook.io,cephbuckettopics.ceph.rook.io in apps
    - required list,watch cephcosidrivers.ceph.rook.io,cephclients.ceph.rook.io,cephnfses.ceph.rook.io in apps
    - required list,watch cephrbdmirrors.ceph.rook.io in apps
    - required get pods in apps
    - likely get configmaps named rook-ceph-operator-config in apps
    - required list,watch cephnvmeofgateways.ceph.rook.io,cephobjectstoreaccounts.ceph.rook.io in apps

- name: ceph-csi-controller
  image: cephcsi/cephcsi:v3.12.2
  args: --type=controller --drivernamespace=ceph
  needs:
    - required list,watch persistentvolumes
    - required create,get,update leases.coordination.k8s.io in ceph

- name: ceph-csi-operator with a further namespace
  image: cephcsi/ceph-csi-operator:v1.0.4
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in shop
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in shop
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in shop
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in apps
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in apps
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in apps
    - required list,watch csidrivers.storage.k8s.io

- name: csi-addons-sidecar
  image: csiaddons/k8s-sidecar:v0.14.0
  args: --namespace=apps
  needs:
    - likely get pods in apps
    - likely get,create csiaddonsnodes.csiaddons.openshift.io in apps

- name: longhorn-uninstall with shards
  image: longhornio/longhorn-manager:v1.12.1
  command: longhorn-manager uninstall --force
  needs:
    - required list,watch enginefrontends.longhorn.io,shards.longhorn.io,shardgroups.longhorn.io
    - required list,watch pods,nodes,persistentvolumes,persistentvolumeclaims,priorityclasses.scheduling.k8s.io
    - required list,watch leases.coordination.k8s.io
    - required list,watch csidrivers.storage.k8s.io,storageclasses.storage.k8s.io,volumeattachments.storage.k8s.io
    - required list,watch volumes.longhorn.io,replicas.longhorn.io,engines.longhorn.io,nodes.longhorn.io
    - required list,watch settings.longhorn.io,engineimages.longhorn.io,instancemanagers.longhorn.io
    - required list,watch sharemanagers.longhorn.io,snapshots.longhorn.io,backups.longhorn.io
    - required list,watch backuptargets.longhorn.io,backupvolumes.longhorn.io,backupbackingimages.longhorn.io
    - required list,watch backingimages.longhorn.io,backingimagemanagers.longhorn.io
    - required list,watch backingimagedatasources.longhorn.io,recurringjobs.longhorn.io,orphans.longhorn.io
    - required list,watch supportbundles.longhorn.io,systembackups.longhorn.io,systemrestores.longhorn.io
    - required list,watch volumeattachments.longhorn.io
    - required list,watch configmaps,secrets,services,endpoints,cronjobs.batch,poddisruptionbudgets.policy in apps
    - required list,watch daemonsets.apps,deployments.apps in apps

- name: velero with controllers turned off
  image: velero/velero:v1.18.1
  command: /velero
  args: server --disable-controllers=schedule,download-request
  needs:
    - required list,watch backupstoragelocations.velero.io,podvolumebackups.velero.io in velero
    - required list,watch podvolumerestores.velero.io,backuprepositories.velero.io in velero
    - required list,watch serverstatusrequests.velero.io,deletebackuprequests.velero.io in velero
    - required get namespaces named velero in velero
    - likely list namespaces

- name: snapshot-controller with group snapshots
  image: sig-storage/snapshot-controller:v8.6.0
  args: --feature-gates=CSIVolumeGroupSnapshot=true
  needs:
    - required list,watch volumegroupsnapshots.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - required list,watch persistentvolumeclaims,persistentvolumes
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshots.snapshot.storage.k8s.io

- name: csi-sidecars with capacity
  image: csi-provisioner:v5.2.0
  args: --enable-capacity --capacity-ownerref-level=2
  needs:
    - required get pods,replicasets.apps in apps
    - required list,watch nodes,csinodes.storage.k8s.io
    - required create,list,watch csistoragecapacities.storage.k8s.io in apps
    - likely update,delete csistoragecapacities.storage.k8s.io in apps
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars with capacity on a node and no owner
  image: csi-provisioner:v5.2.0
  args: --enable-capacity --capacity-ownerref-level=-1 --node-deployment
  needs:
    - required create,list,watch csistoragecapacities.storage.k8s.io in apps
    - likely update,delete csistoragecapacities.storage.k8s.io in apps
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars with sources in other namespaces
  image: csi-provisioner:v5.2.0
  args: --feature-gates=Topology=true,CrossNamespaceVolumeDataSource=true
  needs:
    - required list,watch referencegrants.gateway.networking.k8s.io
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars resizer that modifies volumes
  image: csi-resizer:v1.14.0
  args: --feature-gates=VolumeAttributesClass=true
  needs:
    - likely list,watch volumeattributesclasses.storage.k8s.io
    - required list,watch persistentvolumes,persistentvolumeclaims,pods
    - required patch persistentvolumes,persistentvolumeclaims/status

- name: csi-sidecars snapshotter with group snapshots
  image: csi-snapshotter:v8.1.0
  args: --enable-volume-group-snapshots
  needs:
    - required list,watch volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required patch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshotcontents.snapshot.storage.k8s.io/status
    - likely update volumesnapshotcontents.snapshot.storage.k8s.io/status

- name: karpenter with feature gates
  image: karpenter/controller:1.14.1
  env: {FEATURE_GATES: "NodeOverlay=true,CapacityBuffer=true", IGNORE_DRA_REQUESTS: "false"}
  needs:
    - required list,watch nodeoverlays.karpenter.sh,capacitybuffers.autoscaling.x-k8s.io,podtemplates
    - required list,watch resourceclaims.resource.k8s.io
    - required list,watch nodes,pods,daemonsets.apps,nodeclaims.karpenter.sh,nodepools.karpenter.sh
    - required list,watch volumeattachments.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named karpenter-leader-election in apps
    - likely list,watch persistentvolumeclaims,persistentvolumes,poddisruptionbudgets.policy,csinodes.storage.k8s.io
    - likely list,watch storageclasses.storage.k8s.io,ec2nodeclasses.karpenter.k8s.aws
    - likely create pods/eviction

- name: cluster-autoscaler with provisioning requests
  image: cluster-autoscaler:v1.30.0
  args: --leader-elect=false --write-status-configmap=false --enable-provisioning-requests
  needs:
    - required list,watch provisioningrequests.autoscaling.x-k8s.io,podtemplates
    - required list,watch nodes,pods,replicationcontrollers,daemonsets.apps,replicasets.apps,statefulsets.apps
    - required list,watch jobs.batch,poddisruptionbudgets.policy
    - likely list,watch namespaces,services,persistentvolumes,persistentvolumeclaims
    - likely list,watch storageclasses.storage.k8s.io,csinodes.storage.k8s.io,csidrivers.storage.k8s.io
    - likely list,watch csistoragecapacities.storage.k8s.io
    - likely update nodes
    - likely create pods/eviction

- name: cluster-autoscaler with devices and buffers
  image: cluster-autoscaler:v1.35.0
  args: --leader-elect=false --write-status-configmap=false --capacity-buffer-controller-enabled
  needs:
    - required list,watch resourceclaims.resource.k8s.io,resourceslices.resource.k8s.io
    - required list,watch deviceclasses.resource.k8s.io
    - required list,watch nodes,pods,replicationcontrollers,daemonsets.apps,replicasets.apps,statefulsets.apps
    - required list,watch jobs.batch,poddisruptionbudgets.policy
    - likely list,watch namespaces,services,persistentvolumes,persistentvolumeclaims
    - likely list,watch storageclasses.storage.k8s.io,csinodes.storage.k8s.io,csidrivers.storage.k8s.io
    - likely list,watch csistoragecapacities.storage.k8s.io
    - likely update nodes
    - likely create pods/eviction
    - likely list,watch volumeattachments.storage.k8s.io,capacitybuffers.autoscaling.x-k8s.io,podtemplates
    - likely list,watch deployments.apps,resourcequotas

- name: vpa-recommender that caches checkpoints
  image: vpa-recommender:1.5.0
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - required list pods.metrics.k8s.io
    - likely patch verticalpodautoscalers.autoscaling.k8s.io/status
    - optional watch events
    - likely list,watch verticalpodautoscalercheckpoints.autoscaling.k8s.io

- name: vpa-updater that keeps to its namespace
  image: vpa-updater:1.6.0
  args: --vpa-object-namespace=shop --use-admission-controller-status=false
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps in shop
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch in shop
    - required list,watch verticalpodautoscalers.autoscaling.k8s.io in shop
    - likely list,watch limitranges in shop
    - likely create pods/eviction in shop

- name: keda that rotates its certificates
  image: kedacore/keda:2.20.2
  args: --leader-elect --enable-cert-rotation=true
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch apiservices.apiregistration.k8s.io
    - likely update apiservices.apiregistration.k8s.io named v1beta1.external.metrics.k8s.io
    - likely update secrets named kedaorg-certs in apps
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely update validatingwebhookconfigurations.admissionregistration.k8s.io named keda-admission
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named operator.keda.sh in apps

- name: keda without webhooks
  image: kedacore/keda:2.20.2
  args: --enable-cert-rotation=true --enable-webhook-patching=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch apiservices.apiregistration.k8s.io
    - likely update apiservices.apiregistration.k8s.io named v1beta1.external.metrics.k8s.io
    - likely update secrets named kedaorg-certs in apps
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps

- name: descheduler that caches claims
  image: descheduler:v0.35.0
  command: /bin/descheduler
  needs:
    - required list,watch persistentvolumeclaims,nodes,pods
    - likely create pods/eviction

- name: descheduler as a dry run
  image: descheduler:v0.36.0
  command: /bin/descheduler
  args: --dry-run
  needs:
    - required list,watch namespaces,priorityclasses.scheduling.k8s.io,poddisruptionbudgets.policy
    - required list,watch persistentvolumeclaims,nodes,pods

- name: nfd-master with groups
  image: node-feature-discovery:v0.19.0
  command: nfd-master
  args: -feature-gates=NodeFeatureGroupAPI=true
  needs:
    - required list,watch nodefeaturegroups.nfd.k8s-sigs.io,nodefeaturerules.nfd.k8s-sigs.io
    - required list,watch nodefeatures.nfd.k8s-sigs.io
    - likely get,list,patch nodes

- name: nfd-master that prunes
  image: node-feature-discovery:v0.19.0
  command: nfd-master
  args: -prune
  needs:
    - likely get,list,patch,update nodes

- name: nfd-worker that names its owner
  image: node-feature-discovery:v0.19.0
  command: nfd-worker
  env: {POD_NAME: worker}
  needs:
    - likely get pods in apps
    - likely create,get,update nodefeatures.nfd.k8s-sigs.io in apps

- name: nfd-topology-updater
  image: node-feature-discovery:v0.19.0
  command: nfd-topology-updater
  needs:
    - required list,watch pods
    - likely get,create,update noderesourcetopologies.topology.node.k8s.io

- name: gpu-operator with GPU clusters
  image: nvidia/gpu-operator:v26.7.0
  command: gpu-operator
  needs:
    - required list,watch gpuclusters.nvidia.com
    - required list,watch pods in apps
    - required list,watch pods in openshift
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift

- name: intel-device-plugins-operator for two devices
  image: intel/intel-deviceplugin-operator:0.36.0
  args: --devices=gpu --devices=qat
  needs:
    - required list,watch gpudeviceplugins.deviceplugin.intel.com,qatdeviceplugins.deviceplugin.intel.com
    - required list,watch daemonsets.apps,pods

- name: system-upgrade-controller with a lock
  image: rancher/system-upgrade-controller:v0.15.0
  env: {SYSTEM_UPGRADE_CONTROLLER_LEADER_ELECT: "true", SYSTEM_UPGRADE_CONTROLLER_NAME: upgrades}
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named upgrades in apps
    - required list,watch nodes
    - required list,watch secrets,jobs.batch,plans.upgrade.cattle.io in apps
    - required get namespaces named kube-system in kube-system

- name: aws-cloud-controller-manager with an account for each controller
  image: provider-aws/cloud-controller-manager:v1.36.1
  args: --leader-elect=false --use-service-account-credentials
  needs:
    - likely create serviceaccounts/token in kube-system
    - likely get serviceaccounts in kube-system
    - required list,watch nodes,services

- name: local-path-provisioner with its settings in files
  image: rancher/local-path-provisioner:v0.0.37
  command: local-path-provisioner start
  args: --config=/etc/config.json --helper-pod-file=/etc/pod.yaml
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes
    - likely create,delete,get pods in apps
    - likely list configmaps,pods in apps
