- name: kgateway
  image: kgateway:v2.3.0
  needs:
    - required list,watch namespaces,nodes,pods,secrets,services,endpointslices.discovery.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kgateway-envoy in apps
    - likely list,watch backends.gateway.kgateway.dev,gatewayparameters.gateway.kgateway.dev
    - likely list,watch trafficpolicies.gateway.kgateway.dev,gatewayclasses.gateway.networking.k8s.io
    - likely list,watch gateways.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - likely list,watch referencegrants.gateway.networking.k8s.io

- name: kgateway in 2.2
  image: kgateway:v2.2.0
  env: {KGW_ENABLE_AGENTGATEWAY: 'false'}
  needs:
    - required list,watch namespaces,nodes,pods,secrets,services,endpointslices.discovery.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kgateway-envoy in apps
    - likely list,watch backends.gateway.kgateway.dev,gatewayparameters.gateway.kgateway.dev
    - likely list,watch trafficpolicies.gateway.kgateway.dev,gatewayclasses.gateway.networking.k8s.io
    - likely list,watch gateways.gateway.networking.k8s.io,httproutes.gateway.networking.k8s.io
    - likely list,watch referencegrants.gateway.networking.k8s.io

- name: agentgateway-controller
  image: controller:v1.4.1
  env: {AGW_LOG_LEVEL: info}
  needs:
    - required list,watch configmaps,namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named agentgateway-agentgateway in apps
    - likely list,watch serviceaccounts,agentgatewaybackends.agentgateway.dev,agentgatewaypolicies.agentgateway.dev
    - likely list,watch deployments.apps,gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - likely list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io

- name: gloo
  image: solo-io/gloo:1.22.1
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch settings.gloo.solo.io in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named gloo in apps
    - likely list,watch services,gateways.gateway.solo.io,routetables.gateway.solo.io in apps
    - likely list,watch virtualservices.gateway.solo.io,upstreamgroups.gloo.solo.io,upstreams.gloo.solo.io in apps

- name: gloo-discovery
  image: solo-io/discovery:1.22.1
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch settings.gloo.solo.io in apps
    - likely list,watch services,upstreams.gloo.solo.io in apps

- name: gloo-ingress
  image: solo-io/ingress:1.22.1
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch settings.gloo.solo.io in apps
    - likely list,watch services,upstreams.gloo.solo.io,ingresses.networking.k8s.io in apps

- name: gloo-certgen
  image: solo-io/certgen:1.22.1
  args: --secret-name=certs --validating-webhook-configuration-name=gloo
  needs:
    - required get secrets named certs in apps
    - likely create secrets in apps
    - likely get,update validatingwebhookconfigurations.admissionregistration.k8s.io named gloo

- name: cilium-certgen
  image: cilium/certgen:v0.4.6
  args: --ca-reuse-secret --ca-secret-namespace=apps --ca-secret-name=cilium-ca
  needs:
    - required create secrets in apps
    - likely get secrets named cilium-ca in apps

- name: cilium-clustermesh
  image: clustermesh-apiserver:v1.17.0
  command: /usr/bin/clustermesh-apiserver
  args: clustermesh
  needs:
    - likely list,watch services,ciliumendpoints.cilium.io,ciliumidentities.cilium.io,ciliumnodes.cilium.io

- name: calico-cni-install
  image: calico/cni:v3.32.1
  command: /opt/cni/bin/install
  needs:
    - required create serviceaccounts/token named calico-cni-plugin in apps

- name: calico-apiserver
  image: calico/apiserver:v3.32.1
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required list,watch namespaces,clusterrolebindings.rbac.authorization.k8s.io
    - required list,watch clusterroles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
    - required list,watch roles.rbac.authorization.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: linkerd-service-mirror
  image: linkerd/controller:edge-26.8.3
  args: service-mirror -namespace=apps east
  needs:
    - required watch links.multicluster.linkerd.io in apps
    - required list,watch endpoints,namespaces,services
    - required create,get,update leases.coordination.k8s.io in apps

- name: linkerd-web
  image: linkerd/web:edge-26.8.3
  needs:
    - likely get configmaps named linkerd-config in linkerd

- name: linkerd-extension-init
  image: linkerd/extension-init:v0.1.12
  args: --extension viz --namespace apps --linkerd-namespace linkerd
  needs:
    - required get,patch namespaces named apps in apps

- name: linkerd-cni-repair
  image: linkerd/cni-plugin:v1.6.0
  command: /usr/lib/linkerd/linkerd-cni-repair-controller
  needs:
    - required list,watch pods
    - likely delete pods

- name: consul-tls-init
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: tls-init -k8s-namespace=apps
  needs:
    - required get secrets in apps
    - likely create secrets in apps

- name: consul-acl-init
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: server-acl-init -k8s-namespace=apps
  needs:
    - likely create,get secrets in apps
    - likely get serviceaccounts in apps

- name: consul-acl-cleanup
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: delete-completed-job -k8s-namespace=apps acl-init
  needs:
    - required delete,get jobs.batch in apps

- name: consul-gossip-key
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: gossip-encryption-autogenerate -namespace=apps -secret-name=gossip
  needs:
    - required get secrets named gossip in apps
    - likely create secrets in apps

- name: consul-federation-secret
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: create-federation-secret -k8s-namespace=apps
  needs:
    - required create secrets in apps

- name: consul-gateway-resources
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: gateway-resources -gateway-class-name=consul -gateway-class-config-name=options
  needs:
    - required get gatewayclassconfigs.consul.hashicorp.com named options
    - required get gatewayclasses.gateway.networking.k8s.io named consul
    - likely create gatewayclassconfigs.consul.hashicorp.com,gatewayclasses.gateway.networking.k8s.io

- name: consul-gateway-cleanup
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: gateway-cleanup -gateway-class-name=consul -gateway-class-config-name=options
  needs:
    - required get gatewayclassconfigs.consul.hashicorp.com named options
    - likely delete,get gatewayclasses.gateway.networking.k8s.io named consul

- name: consul-server-region
  image: consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane
  args: fetch-server-region
  needs:
    - optional get nodes

- name: kong-operator
  image: kong/kong-operator:2.2.3
  env: {KONG_OPERATOR_WATCH_NAMESPACES: shop}
  needs:
    - required list,watch configmaps,secrets,services,deployments.apps,horizontalpodautoscalers.autoscaling in shop
    - required list,watch dataplanes.gateway-operator.konghq.com,poddisruptionbudgets.policy in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named a7feedc84.konghq.com in apps
    - likely list,watch controlplanes.gateway-operator.konghq.com,gateways.gateway.networking.k8s.io in shop
    - likely list,watch networkpolicies.networking.k8s.io in shop

- name: apisix-ingress-controller-1
  image: apisix-ingress-controller:1.8.4
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,pods,secrets,services,apisixclusterconfigs.apisix.apache.org
    - required list,watch apisixconsumers.apisix.apache.org,apisixpluginconfigs.apisix.apache.org
    - required list,watch apisixroutes.apisix.apache.org,apisixtlses.apisix.apache.org,apisixupstreams.apisix.apache.org
    - required create,get,update leases.coordination.k8s.io in apps
    - likely list,watch ingresses.networking.k8s.io

- name: higress
  image: higress/higress:2.2.1
  args: serve
  needs:
    - required list,watch secrets,services,ingresses.networking.k8s.io
    - likely list,watch wasmplugins.extensions.higress.io,http2rpcs.networking.higress.io
    - likely list,watch mcpbridges.networking.higress.io,ingressclasses.networking.k8s.io

- name: tyk-operator
  image: tyk-operator:v0.18.0
  needs:
    - required list,watch secrets,ingresses.networking.k8s.io,apidefinitions.tyk.tyk.io,operatorcontexts.tyk.tyk.io
    - required list,watch securitypolicies.tyk.tyk.io,subgraphs.tyk.tyk.io,supergraphs.tyk.tyk.io

- name: envoy-ai-gateway
  image: ai-gateway-controller:v1.1.0
  needs:
    - required list,watch secrets,aigatewayroutes.aigateway.envoyproxy.io,aiservicebackends.aigateway.envoyproxy.io
    - required list,watch backendsecuritypolicies.aigateway.envoyproxy.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named envoy-ai-gateway-controller in apps

- name: caddy-ingress
  image: caddy/ingress:v0.2.1
  needs:
    - required list,watch configmaps in apps
    - required list,watch ingresses.networking.k8s.io
    - likely list,watch secrets

- name: bunkerweb-controller
  image: bunkerweb-autoconf:1.6.11
  env: {KUBERNETES_MODE: 'yes'}
  needs:
    - likely list,watch configmaps,pods,services,secrets,ingresses.networking.k8s.io

- name: f5-bigip-ctlr
  image: k8s-bigip-ctlr:2.20.1
  args: --namespace=shop
  needs:
    - required list,watch nodes
    - required list,watch secrets,services,ingresses.networking.k8s.io in shop

- name: kube-ingress-aws-controller
  image: kube-ingress-aws-controller:v0.18.17
  needs:
    - required list ingresses.networking.k8s.io
    - likely patch ingresses.networking.k8s.io/status in apps

- name: sail-operator
  image: sail-operator:1.30.3
  needs:
    - required list,watch namespaces,pods,mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch istiocnis.sailoperator.io,istiorevisions.sailoperator.io,istiorevisiontags.sailoperator.io
    - required list,watch istios.sailoperator.io,ztunnels.sailoperator.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named sail-operator-lock in apps

- name: skupper-controller
  image: skupper/controller:2.2.1
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,pods,services,accesstokens.skupper.io,connectors.skupper.io in apps
    - required list,watch links.skupper.io,listeners.skupper.io,sites.skupper.io in apps

- name: telepresence-traffic-manager
  image: tel2:2.20.2
  needs:
    - likely list,watch pods,services,deployments.apps,replicasets.apps,statefulsets.apps

- name: k8s-gateway
  image: k8s_gateway:v0.4.0
  args: -conf /etc/coredns/Corefile
  files:
    /etc/coredns/Corefile: |
      k8s_gateway example.com
  needs:
    - required list,watch services,ingresses.networking.k8s.io

- name: k8gb
  image: k8gb-io/k8gb:v0.20.0
  needs:
    - required list,watch endpointslices.discovery.k8s.io,dnsendpoints.externaldns.k8s.io,gslbs.k8gb.io
    - required list,watch ingresses.networking.k8s.io

- name: openelb-controller
  image: openelb-controller:v0.6.0
  needs:
    - required list,watch nodes,pods,services,daemonsets.apps,deployments.apps,eips.network.kubesphere.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named openelb-controller in apps

- name: openelb-speaker
  image: openelb-speaker:v0.6.0
  needs:
    - required list,watch configmaps,endpoints,nodes,services,bgpconfs.network.kubesphere.io
    - required list,watch bgppeers.network.kubesphere.io,eips.network.kubesphere.io

- name: inlets-operator
  image: inlets-operator:0.17.12
  needs:
    - required list,watch services,deployments.apps,tunnels.operator.inlets.dev

- name: cloudflare-operator
  image: adyanth/cloudflare-operator:0.13.1
  needs:
    - required list,watch configmaps,secrets,deployments.apps,accesstunnels.networking.cfargotunnel.com
    - required list,watch clustertunnels.networking.cfargotunnel.com,tunnelbindings.networking.cfargotunnel.com
    - required list,watch tunnels.networking.cfargotunnel.com
    - required create leases.coordination.k8s.io in cloudflare-operator-system
    - required get,update leases.coordination.k8s.io named 9f193cf8.cfargotunnel.com in cloudflare-operator-system

- name: netbird-operator
  image: netbirdio/netbird-operator:v0.8.0
  args: --leader-elect
  needs:
    - required list,watch nbsetupkeys.netbird.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named operator.netbird.io in apps

- name: twingate-operator
  image: twingate/kubernetes-operator:2.0.0
  command: kopf
  args: run ./main.py --all-namespaces --standalone
  needs:
    - required list,watch services
    - required list,patch,watch twingateconnectors.twingate.com,twingategroups.twingate.com
    - required list,patch,watch twingateresourceaccesses.twingate.com,twingateresources.twingate.com

- name: kilo
  image: squat/kilo:0.7.0
  needs:
    - likely list,patch,watch nodes
    - likely list,watch peers.kilo.squat.ai
    - likely get customresourcedefinitions.apiextensions.k8s.io named peers.kilo.squat.ai

- name: kindnet
  image: kindest/kindnetd:v20260528-9350166c
  needs:
    - likely list,watch nodes

- name: kube-network-policies
  image: kube-network-policies:v1.1.1
  needs:
    - required list,watch networkpolicies.networking.k8s.io
    - likely list,watch namespaces,pods

- name: retina-agent
  image: retina-agent:v1.2.6
  args: --config /retina/config/config.yaml
  files:
    /retina/config/config.yaml: |
      {"enablePodLevel":true}
  needs:
    - required list,watch nodes,pods,services

- name: retina-operator
  image: retina-operator:v1.2.6
  needs:
    - required list,watch jobs.batch,captures.retina.sh

- name: contour-gateway-provisioner
  image: contour:v1.33.6
  command: contour
  args: gateway-provisioner --enable-leader-election
  needs:
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch contourdeployments.projectcontour.io
    - required create leases.coordination.k8s.io in projectcontour
    - required get,update leases.coordination.k8s.io named 0d879e31.projectcontour.io in projectcontour
