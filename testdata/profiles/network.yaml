- name: metallb speaker
  image: metallb/speaker:v0.15.0
  needs:
    - required list,watch nodes,services,endpointslices.discovery.k8s.io
    - required list,watch bgpadvertisements.metallb.io,bgppeers.metallb.io,ipaddresspools.metallb.io in apps
    - required list,watch l2advertisements.metallb.io in apps
    - required list,watch bfdprofiles.metallb.io,communities.metallb.io,secrets,configmaps in apps
    - required list,watch namespaces
    - required list,watch servicel2statuses.metallb.io
    - required list,watch servicebgpstatuses.metallb.io in apps
    - required get pods in apps

- name: metallb as a webhook only
  image: metallb/controller:v0.16.1
  args: --webhook-mode=onlywebhook
  needs:
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - required list,watch secrets in apps
    - required list,watch configurationstates.metallb.io
    - required get pods in apps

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

- name: envoy-gateway
  image: envoyproxy/gateway:v1.5.0
  args: server --config-path=/config/gateway.yaml
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  files:
    /config/gateway.yaml: |
      provider: {type: Kubernetes}
  needs:
    - required list,watch configmaps,nodes,secrets,services,deployments.apps,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 5b9825d2.gateway.envoyproxy.io in apps
    - required list,watch daemonsets.apps,referencegrants.gateway.networking.k8s.io
    - likely list,watch envoyproxies.gateway.envoyproxy.io,clienttrafficpolicies.gateway.envoyproxy.io
    - likely list,watch backendtrafficpolicies.gateway.envoyproxy.io,securitypolicies.gateway.envoyproxy.io
    - likely list,watch envoyextensionpolicies.gateway.envoyproxy.io,httproutefilters.gateway.envoyproxy.io
    - likely list,watch grpcroutes.gateway.networking.k8s.io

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

- name: tailscale-operator
  image: tailscale/k8s-operator:v1.102.0
  needs:
    - required list,watch services,ingresses.networking.k8s.io,connectors.tailscale.com,proxyclasses.tailscale.com
    - required list,watch secrets,statefulsets.apps in apps
    - required list,watch nodes,endpointslices.discovery.k8s.io,dnsconfigs.tailscale.com,recorders.tailscale.com
    - required list,watch proxygroups.tailscale.com,tailnets.tailscale.com,proxygrouppolicies.tailscale.com
    - required list,watch peerrelays.tailscale.com
    - required list,watch pods,configmaps,serviceaccounts,deployments.apps,roles.rbac.authorization.k8s.io in apps
    - required list,watch rolebindings.rbac.authorization.k8s.io in apps
    - required list,watch customresourcedefinitions.apiextensions.k8s.io named servicemonitors.monitoring.coreos.com

- name: tailscale
  image: tailscale/tailscale:v1.90.6
  env: {TS_KUBE_SECRET: state}
  needs:
    - required get,update secrets named state in apps

- name: tailscale with its state on disk
  image: tailscale/tailscale:v1.90.6
  env: {TS_KUBE_SECRET: ""}
  needs: []

- name: traefik for gateways
  image: traefik:v3.7.1
  args: --providers.kubernetesgateway
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io
    - required list,watch configmaps,grpcroutes.gateway.networking.k8s.io,tlsroutes.gateway.networking.k8s.io
    - required list,watch backendtlspolicies.gateway.networking.k8s.io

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

- name: cilium-agent
  image: cilium/cilium:v1.17.0
  command: cilium-agent
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - likely list,watch ciliumnetworkpolicies.cilium.io,ciliumnodes.cilium.io,ciliumclusterwidenetworkpolicies.cilium.io
    - likely list,watch networkpolicies.networking.k8s.io,ciliumidentities.cilium.io,ciliumendpoints.cilium.io
    - likely list,watch ciliumcidrgroups.cilium.io

- name: cilium-operator
  image: cilium/operator-generic:v1.17.0
  command: cilium-operator-generic
  env: {CILIUM_K8S_NAMESPACE: apps}
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cilium-operator-resource-lock in apps
    - likely list,watch nodes,pods,ciliumnodes.cilium.io
    - likely list,watch ciliumidentities.cilium.io,ciliumloadbalancerippools.cilium.io
    - likely get customresourcedefinitions.apiextensions.k8s.io

- name: cilium-operator before the releases that were read
  image: cilium/operator-generic:v1.12.0
  command: cilium-operator-generic
  args: --k8s-namespace=cilium
  needs:
    - likely create leases.coordination.k8s.io in cilium
    - likely get,update leases.coordination.k8s.io named cilium-operator-resource-lock in cilium
    - likely list,watch nodes,pods,ciliumnodes.cilium.io
    - likely list,watch ciliumidentities.cilium.io
    - likely get customresourcedefinitions.apiextensions.k8s.io

- name: istiod
  image: istio/pilot:1.26.0
  args: discovery
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch configmaps,secrets in apps
    - required list,watch secrets
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io
    - likely list,watch configmaps,ingresses.networking.k8s.io
    - likely list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,envoyfilters.networking.istio.io
    - likely list,watch proxyconfigs.networking.istio.io,sidecars.networking.istio.io
    - likely list,watch workloadentries.networking.istio.io,workloadgroups.networking.istio.io
    - likely list,watch requestauthentications.security.istio.io,telemetries.telemetry.istio.io
    - likely list,watch wasmplugins.extensions.istio.io
    - likely create configmaps in apps
    - likely get,update configmaps named istio-namespace-controller-election in apps

- name: istiod with its chart's kubeconfig
  image: istio/pilot:1.26.0
  args: discovery
  env: {KUBECONFIG: /var/run/secrets/remote/config}
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch configmaps,secrets in apps
    - required list,watch secrets
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io
    - likely list,watch configmaps,ingresses.networking.k8s.io
    - likely list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,envoyfilters.networking.istio.io
    - likely list,watch proxyconfigs.networking.istio.io,sidecars.networking.istio.io
    - likely list,watch workloadentries.networking.istio.io,workloadgroups.networking.istio.io
    - likely list,watch requestauthentications.security.istio.io,telemetries.telemetry.istio.io
    - likely list,watch wasmplugins.extensions.istio.io
    - likely create configmaps in apps
    - likely get,update configmaps named istio-namespace-controller-election in apps

- name: istiod from a mirror
  image: mirror/pilot:1.26.0-distroless
  args: discovery
  env: {PILOT_CERT_PROVIDER: istiod}
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch configmaps,secrets in apps
    - required list,watch secrets
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io
    - likely list,watch configmaps,ingresses.networking.k8s.io
    - likely list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,envoyfilters.networking.istio.io
    - likely list,watch proxyconfigs.networking.istio.io,sidecars.networking.istio.io
    - likely list,watch workloadentries.networking.istio.io,workloadgroups.networking.istio.io
    - likely list,watch requestauthentications.security.istio.io,telemetries.telemetry.istio.io
    - likely list,watch wasmplugins.extensions.istio.io
    - likely create configmaps in apps
    - likely get,update configmaps named istio-namespace-controller-election in apps

- name: calico-node
  image: calico/node:v3.30.0
  env: {DATASTORE_TYPE: kubernetes}
  needs:
    - required list,watch namespaces,nodes,pods,serviceaccounts,services,endpointslices.discovery.k8s.io
    - required list,watch networkpolicies.networking.k8s.io
    - likely list,watch clusterinformations.crd.projectcalico.org,felixconfigurations.crd.projectcalico.org
    - likely list,watch globalnetworkpolicies.crd.projectcalico.org,hostendpoints.crd.projectcalico.org
    - likely list,watch ippools.crd.projectcalico.org,networkpolicies.crd.projectcalico.org
    - likely get nodes
    - likely list,watch globalnetworksets.crd.projectcalico.org,networksets.crd.projectcalico.org
    - likely list,watch bgpconfigurations.crd.projectcalico.org,ipamblocks.crd.projectcalico.org
    - likely list,watch tiers.crd.projectcalico.org,bgppeers.crd.projectcalico.org
    - likely list,watch stagedglobalnetworkpolicies.crd.projectcalico.org,stagednetworkpolicies.crd.projectcalico.org
    - likely list,watch stagedkubernetesnetworkpolicies.crd.projectcalico.org

- name: calico-typha
  image: calico/typha:v3.30.0
  env: {TYPHA_DATASTORETYPE: kubernetes}
  needs:
    - required list,watch namespaces,nodes,pods,serviceaccounts,services,endpointslices.discovery.k8s.io
    - required list,watch networkpolicies.networking.k8s.io
    - likely list,watch clusterinformations.crd.projectcalico.org,felixconfigurations.crd.projectcalico.org
    - likely list,watch globalnetworkpolicies.crd.projectcalico.org,hostendpoints.crd.projectcalico.org
    - likely list,watch ippools.crd.projectcalico.org,networkpolicies.crd.projectcalico.org
    - likely list,watch globalnetworksets.crd.projectcalico.org,networksets.crd.projectcalico.org
    - likely list,watch bgpconfigurations.crd.projectcalico.org,ipamblocks.crd.projectcalico.org
    - likely list,watch tiers.crd.projectcalico.org,bgppeers.crd.projectcalico.org
    - likely list,watch stagedglobalnetworkpolicies.crd.projectcalico.org,stagednetworkpolicies.crd.projectcalico.org
    - likely list,watch stagedkubernetesnetworkpolicies.crd.projectcalico.org,bgpfilters.crd.projectcalico.org
    - likely list,watch caliconodestatuses.crd.projectcalico.org

- name: calico-kube-controllers with Kubernetes as its store
  image: calico/kube-controllers:v3.30.0
  env: {ENABLED_CONTROLLERS: node, DATASTORE_TYPE: kubernetes}
  needs:
    - required list,watch nodes,pods
    - likely list,watch clusterinformations.crd.projectcalico.org,ippools.crd.projectcalico.org
    - likely list,watch hostendpoints.crd.projectcalico.org
    - likely get,watch kubecontrollersconfigurations.crd.projectcalico.org

- name: tigera-operator
  image: tigera/operator:v1.38.0
  command: operator
  needs:
    - required list,watch nodes,installations.operator.tigera.io,tigerastatuses.operator.tigera.io
    - required list,watch configmaps,secrets in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named operator-lock in apps
    - required list,watch namespaces,apiservers.operator.tigera.io,imagesets.operator.tigera.io
    - required list,watch ippools.crd.projectcalico.org,felixconfigurations.crd.projectcalico.org
    - required list,watch bgpconfigurations.crd.projectcalico.org,kubecontrollersconfigurations.crd.projectcalico.org
    - likely list,watch gatewayapis.operator.tigera.io,whiskers.operator.tigera.io,goldmanes.operator.tigera.io

- name: kube-vip
  image: kube-vip/kube-vip:v1.0.0
  args: manager
  env: {svc_enable: "true", cp_enable: "true", vip_leaderelection: "true"}
  needs:
    - required watch services
    - likely create,get,update leases.coordination.k8s.io in kube-system

- name: kube-vip with one leader for all Services
  image: kube-vip/kube-vip:v1.0.0
  args: manager
  env: {svc_enable: "true", vip_arp: "true"}
  needs:
    - required watch services
    - likely create,get,update leases.coordination.k8s.io in apps

- name: linkerd-destination
  image: linkerd/controller:edge-26.8.1
  args: destination
  needs:
    - required list,watch endpoints,nodes,pods,services,replicasets.apps,jobs.batch,serviceprofiles.linkerd.io
    - required list,watch externalworkloads.workload.linkerd.io
    - likely list,watch endpointslices.discovery.k8s.io,servers.policy.linkerd.io
    - optional create leases.coordination.k8s.io in linkerd
    - optional get,update leases.coordination.k8s.io named linkerd-destination-endpoint-write in linkerd

- name: linkerd-policy
  image: linkerd/controller:edge-26.8.1
  command: /linkerd-policy-controller
  needs:
    - required list,watch pods,services,authorizationpolicies.policy.linkerd.io,meshtlsauthentications.policy.linkerd.io
    - required list,watch networkauthentications.policy.linkerd.io,serverauthorizations.policy.linkerd.io
    - required list,watch servers.policy.linkerd.io
    - required list,watch externalworkloads.workload.linkerd.io,httplocalratelimitpolicies.policy.linkerd.io
    - required list,watch egressnetworks.policy.linkerd.io
    - required get deployments.apps named linkerd-destination in linkerd
    - required patch leases.coordination.k8s.io named policy-controller-write in linkerd
    - likely list,watch httproutes.policy.linkerd.io,httproutes.gateway.networking.k8s.io
    - likely list,watch grpcroutes.gateway.networking.k8s.io

- name: kong-ingress-controller
  image: kong/kubernetes-ingress-controller:3.5
  env: {CONTROLLER_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io in shop
    - required list,watch secrets,configmaps,kongplugins.configuration.konghq.com in shop
    - required list,watch ingressclassparameterses.configuration.konghq.com in shop
    - required list,watch tcpingresses.configuration.konghq.com,udpingresses.configuration.konghq.com in shop
    - required list,watch kongingresses.configuration.konghq.com,kongconsumers.configuration.konghq.com in shop
    - required list,watch kongconsumergroups.configuration.konghq.com in shop
    - required list,watch kongupstreampolicies.configuration.konghq.com in shop
    - required list,watch ingressclasses.networking.k8s.io,kongclusterplugins.configuration.konghq.com
    - required list,watch kongvaults.configuration.konghq.com

- name: kong-ingress-controller repackaged
  image: bitnami/kong-ingress-controller:3.5.1-debian-12-r3
  command: bash -ec /health/ingress-container-start.sh
  needs:
    - required list,watch services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - required list,watch secrets,configmaps,kongplugins.configuration.konghq.com
    - required list,watch ingressclassparameterses.configuration.konghq.com,tcpingresses.configuration.konghq.com
    - required list,watch udpingresses.configuration.konghq.com,kongingresses.configuration.konghq.com
    - required list,watch kongconsumers.configuration.konghq.com,kongconsumergroups.configuration.konghq.com
    - required list,watch kongupstreampolicies.configuration.konghq.com,ingressclasses.networking.k8s.io
    - required list,watch kongclusterplugins.configuration.konghq.com,kongvaults.configuration.konghq.com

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

- name: nginx-ingress
  image: nginx/nginx-ingress:5.0.0
  args: -watch-namespace=shop -enable-custom-resources=false
  needs:
    - required list,watch pods,secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io in shop
    - required get ingressclasses.networking.k8s.io named nginx
    - required get pods in apps
    - optional create leases.coordination.k8s.io in apps
    - optional get,update leases.coordination.k8s.io named nginx-ingress-leader-election in apps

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

- name: nginx-gateway-fabric
  image: nginx/nginx-gateway-fabric:2.6.0
  args: controller --leader-election-lock-name=gateway
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch grpcroutes.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - required list,watch referencegrants.gateway.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named gateway in apps
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,nginxproxies.gateway.nginx.org
    - required list,watch clientsettingspolicies.gateway.nginx.org,observabilitypolicies.gateway.nginx.org
    - required list,watch upstreamsettingspolicies.gateway.nginx.org,proxysettingspolicies.gateway.nginx.org
    - required list,watch authenticationfilters.gateway.nginx.org,ratelimitpolicies.gateway.nginx.org
    - required list,watch wafpolicies.gateway.nginx.org,deployments.apps,daemonsets.apps,serviceaccounts,configmaps
    - required list,watch horizontalpodautoscalers.autoscaling
    - likely list,watch backendtlspolicies.gateway.networking.k8s.io,tlsroutes.gateway.networking.k8s.io
    - likely list,watch listenersets.gateway.networking.k8s.io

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

- name: aws-load-balancer-controller
  image: eks/aws-load-balancer-controller:v2.13.0
  needs:
    - required list,watch nodes,pods,services,endpoints,targetgroupbindings.elbv2.k8s.aws
    - required list,watch ingresses.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named aws-load-balancer-controller-leader in apps
    - likely list,watch ingressclassparams.elbv2.k8s.aws,ingressclasses.networking.k8s.io

- name: aws-load-balancer-controller under its former name
  image: amazon/aws-alb-ingress-controller:v2.4.5
  needs:
    - required list,watch targetgroupbindings.elbv2.k8s.aws,ingresses.networking.k8s.io,services,pods,nodes
    - required list,watch endpoints
    - required create configmaps in apps
    - required get,update configmaps named aws-load-balancer-controller-leader in apps
    - likely list,watch ingressclasses.networking.k8s.io,ingressclassparams.elbv2.k8s.aws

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

- name: consul-connect-injector
  image: hashicorp/consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane inject-connect
  needs:
    - required list,watch endpoints
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named consul-controller-lock in apps
    - required list,watch deployments.apps,services,pods,secrets,gatewayclasses.gateway.networking.k8s.io
    - required list,watch gateways.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - required list,watch referencegrants.gateway.networking.k8s.io,servicedefaults.consul.hashicorp.com
    - required list,watch serviceresolvers.consul.hashicorp.com,proxydefaults.consul.hashicorp.com
    - required list,watch meshes.consul.hashicorp.com,exportedservices.consul.hashicorp.com
    - required list,watch servicerouters.consul.hashicorp.com,servicesplitters.consul.hashicorp.com
    - required list,watch serviceintentions.consul.hashicorp.com,ingressgateways.consul.hashicorp.com
    - required list,watch terminatinggateways.consul.hashicorp.com,samenessgroups.consul.hashicorp.com
    - required list,watch jwtproviders.consul.hashicorp.com,controlplanerequestlimits.consul.hashicorp.com
    - required list,watch registrations.consul.hashicorp.com,ratelimits.consul.hashicorp.com
    - required list,watch gatewayclassconfigs.consul.hashicorp.com,meshservices.consul.hashicorp.com
    - required list,watch gatewaypolicies.consul.hashicorp.com,routeretryfilters.consul.hashicorp.com
    - required list,watch routetimeoutfilters.consul.hashicorp.com,routeauthfilters.consul.hashicorp.com

- name: knative-eventing-controller
  image: knative.dev/eventing/cmd/controller:v1.22.2
  env: {APISERVER_RA_IMAGE: adapter}
  needs:
    - required list,watch channels.messaging.knative.dev,pingsources.sources.knative.dev,deployments.apps
    - required list,watch serviceaccounts
    - required list,watch namespaces,customresourcedefinitions.apiextensions.k8s.io,subscriptions.messaging.knative.dev
    - required list,watch apiserversources.sources.knative.dev,containersources.sources.knative.dev
    - required list,watch sinkbindings.sources.knative.dev,brokers.eventing.knative.dev,triggers.eventing.knative.dev
    - required list,watch eventtypes.eventing.knative.dev,parallels.flows.knative.dev,sequences.flows.knative.dev
    - required list,watch configmaps in apps
    - likely create,get,update leases.coordination.k8s.io in apps

- name: knative-autoscaler-hpa
  image: knative.dev/serving/cmd/autoscaler-hpa:v1.19.0
  needs:
    - required list,watch podautoscalers.autoscaling.internal.knative.dev,metrics.autoscaling.internal.knative.dev
    - required list,watch serverlessservices.networking.internal.knative.dev,horizontalpodautoscalers.autoscaling
    - required list,watch configmaps in apps
    - likely create,get,update leases.coordination.k8s.io in apps

- name: haproxy-ingress
  image: jcmoraisjr/haproxy-ingress:v0.16.0
  args: --watch-namespace=shop
  needs:
    - required list,watch configmaps,pods,secrets,services,endpointslices.discovery.k8s.io in shop
    - required list,watch ingresses.networking.k8s.io in shop
    - likely list,watch ingressclasses.networking.k8s.io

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

- name: apisix-ingress-controller
  image: apache/apisix-ingress-controller:2.0.1
  needs:
    - required list,watch secrets,ingresses.networking.k8s.io,ingressclasses.networking.k8s.io
    - required list,watch endpointslices.discovery.k8s.io
    - likely list,watch services,apisixroutes.apisix.apache.org
    - likely list,watch apisixconsumers.apisix.apache.org,apisixglobalrules.apisix.apache.org
    - likely list,watch apisixpluginconfigs.apisix.apache.org,apisixtlses.apisix.apache.org
    - likely list,watch apisixupstreams.apisix.apache.org,gatewayproxies.apisix.apache.org
    - likely list,watch backendtrafficpolicies.apisix.apache.org,httproutepolicies.apisix.apache.org
    - likely create,get,update leases.coordination.k8s.io in apps

- name: emissary
  image: emissaryingress/emissary:3.9.1
  needs:
    - required list,watch endpoints,ingresses.networking.k8s.io,secrets,services
    - required list,watch hosts.getambassador.io,listeners.getambassador.io,mappings.getambassador.io
    - required list,watch modules.getambassador.io,tcpmappings.getambassador.io,tlscontexts.getambassador.io
    - required list,watch authservices.getambassador.io,consulresolvers.getambassador.io,devportals.getambassador.io
    - required list,watch kubernetesendpointresolvers.getambassador.io,kubernetesserviceresolvers.getambassador.io
    - required list,watch logservices.getambassador.io,ratelimitservices.getambassador.io
    - required list,watch tracingservices.getambassador.io,ingressclasses.networking.k8s.io
    - required list,watch configmaps in apps

- name: emissary in one namespace
  image: emissary-ingress/emissary:4.1.0
  env: {AMBASSADOR_SINGLE_NAMESPACE: "YES", AMBASSADOR_NAMESPACE: edge}
  needs:
    - required list,watch endpoints,ingresses.networking.k8s.io,secrets,services in edge
    - required list,watch hosts.getambassador.io,listeners.getambassador.io,mappings.getambassador.io in edge
    - required list,watch modules.getambassador.io,tcpmappings.getambassador.io,tlscontexts.getambassador.io in edge
    - required list,watch authservices.getambassador.io,consulresolvers.getambassador.io in edge
    - required list,watch devportals.getambassador.io,kubernetesendpointresolvers.getambassador.io in edge
    - required list,watch kubernetesserviceresolvers.getambassador.io,logservices.getambassador.io in edge
    - required list,watch ratelimitservices.getambassador.io,tracingservices.getambassador.io in edge
    - required list,watch configmaps in apps

- name: emissary claims nothing cluster-wide for the value false
  image: emissary-ingress/emissary:4.1.0
  env: {AMBASSADOR_SINGLE_NAMESPACE: "false"}
  needs:
    - required list,watch configmaps in apps
