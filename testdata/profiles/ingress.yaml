- name: traefik
  image: traefik:v3.7.1
  args: --providers.kubernetesingress
  needs:
    - required list,watch nodes,secrets,services,endpointslices.discovery.k8s.io,ingressclasses.networking.k8s.io
    - required list,watch ingresses.networking.k8s.io

- name: traefik in one namespace
  image: traefik:v3.7.1
  args: --providers.kubernetescrd --providers.kubernetescrd.namespaces=shop --providers.kubernetescrd.disableClusterScopeResources=true
  needs:
    - required list,watch configmaps,secrets,services,endpointslices.discovery.k8s.io,ingressroutes.traefik.io in shop
    - required list,watch ingressroutetcps.traefik.io,ingressrouteudps.traefik.io,middlewares.traefik.io in shop
    - required list,watch middlewaretcps.traefik.io,serverstransports.traefik.io,serverstransporttcps.traefik.io in shop
    - required list,watch tlsoptions.traefik.io,tlsstores.traefik.io,traefikservices.traefik.io in shop

- name: traefik for gateways
  image: traefik:v3.7.1
  args: --providers.kubernetesgateway
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,referencegrants.gateway.networking.k8s.io
    - required list,watch configmaps,grpcroutes.gateway.networking.k8s.io,tlsroutes.gateway.networking.k8s.io
    - required list,watch backendtlspolicies.gateway.networking.k8s.io

- name: traefik 2
  image: traefik:v2.11.0
  args: --providers.kubernetesingress
  needs:
    - required list,watch endpoints,secrets,services,ingressclasses.networking.k8s.io,ingresses.networking.k8s.io

- name: traefik newer than was looked at
  image: traefik:v9.0.0
  args: --providers.kubernetesingress
  needs:
    - likely list,watch nodes,secrets,services,endpointslices.discovery.k8s.io,ingressclasses.networking.k8s.io
    - likely list,watch ingresses.networking.k8s.io

- name: traefik with a file in its default place
  image: traefik:v3.7.1
  args: --providers.kubernetesingress
  files:
    /etc/traefik/traefik.yml: |
      log: {}
  unchecked: true

- name: traefik with a file in its working directory
  image: traefik:v3.7.1
  args: --providers.kubernetesingress
  files:
    /traefik.yml: |
      log: {}
  unchecked: true

- name: contour
  image: projectcontour/contour:v1.33.0
  command: contour
  args: serve --watch-namespaces=shop
  env: {CONTOUR_NAMESPACE: apps}
  needs:
    - required list,watch secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io in shop
    - required list,watch extensionservices.projectcontour.io,httpproxies.projectcontour.io in shop
    - required list,watch tlscertificatedelegations.projectcontour.io in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named leader-elect in apps

- name: contour-certgen
  image: projectcontour/contour:v1.33.0
  command: contour
  args: certgen --kube --namespace=apps
  needs:
    - required create secrets in apps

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

- name: aws-load-balancer-controller
  image: eks/aws-load-balancer-controller:v2.13.0
  needs:
    - required list,watch nodes,pods,services,endpoints,targetgroupbindings.elbv2.k8s.aws
    - required list,watch ingresses.networking.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named aws-load-balancer-controller-leader in apps
    - likely list,watch ingressclassparams.elbv2.k8s.aws,ingressclasses.networking.k8s.io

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

- name: haproxy-kubernetes-ingress
  image: haproxytech/kubernetes-ingress:3.1.0
  needs:
    - required list,watch namespaces,secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,ingressclasses.networking.k8s.io

- name: haproxy-ingress
  image: jcmoraisjr/haproxy-ingress:v0.16.0
  args: --watch-namespace=shop
  needs:
    - required list,watch configmaps,pods,secrets,services,endpointslices.discovery.k8s.io in shop
    - required list,watch ingresses.networking.k8s.io in shop
    - likely list,watch ingressclasses.networking.k8s.io

- name: nginx-ingress
  image: nginx/nginx-ingress:5.0.0
  args: -watch-namespace=shop -enable-custom-resources=false
  needs:
    - required list,watch pods,secrets,services,endpointslices.discovery.k8s.io,ingresses.networking.k8s.io in shop
    - required get ingressclasses.networking.k8s.io named nginx
    - required get pods in apps
    - optional create leases.coordination.k8s.io in apps
    - optional get,update leases.coordination.k8s.io named nginx-ingress-leader-election in apps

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

- name: envoy-gateway-certgen
  image: envoyproxy/gateway:v1.9.0
  command: envoy-gateway certgen
  env: {ENVOY_GATEWAY_NAMESPACE: apps}
  needs:
    - required get secrets in apps
    - required get mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely create secrets in apps

- name: nginx-gateway-fabric-certs
  image: nginx/nginx-gateway-fabric:2.6.7
  args: generate-certs
  needs:
    - required get secrets in apps
    - likely create secrets in apps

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
