- name: flannel
  image: flannel/flannel:v0.28.0
  command: /opt/bin/flanneld
  args: --ip-masq --kube-subnet-mgr
  needs:
    - required list,watch nodes
    - required get pods in apps
    - required patch nodes/status

- name: flannel with etcd
  image: flannel/flannel:v0.28.0
  command: /opt/bin/flanneld
  args: --ip-masq
  needs: []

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

- name: calico-node behind Typha
  image: calico/node:v3.30.0
  env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: calico-typha}
  needs:
    - likely get nodes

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

- name: calico-kube-controllers
  image: calico/kube-controllers:v3.30.0
  env: {ENABLED_CONTROLLERS: "node,loadbalancer"}
  needs:
    - required list,watch nodes,pods,services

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

- name: tigera-operator as a hook
  image: tigera/operator:v1.38.0
  args: -pre-delete
  needs: []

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

- name: aws-vpc-cni
  image: amazon-k8s-cni:v1.20.0
  needs:
    - likely list,watch pods
    - likely get nodes

- name: kube-router
  image: cloudnativelabs/kube-router:v2.11.0
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch networkpolicies.networking.k8s.io

- name: kube-vip
  image: kube-vip/kube-vip:v1.0.0
  args: manager
  env: {svc_enable: "true", cp_enable: "true", vip_leaderelection: "true"}
  needs:
    - required watch services
    - likely create,get,update leases.coordination.k8s.io in kube-system

- name: multus-daemon
  image: multus-cni:v4.3.0-thick
  command: /usr/src/multus-cni/bin/multus-daemon
  needs:
    - likely list,watch pods,network-attachment-definitions.k8s.cni.cncf.io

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

- name: istiod with another kubeconfig
  image: istio/pilot:1.26.0
  args: discovery
  env: {KUBECONFIG: /remote}
  needs: []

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

- name: istiod is not every pilot
  image: drones/pilot:1.26.0
  args: discovery
  needs: []

- name: istio-cni
  image: istio/install-cni:1.26.0
  command: install-cni
  env: {AMBIENT_ENABLED: "true"}
  needs:
    - required list,watch namespaces,pods

- name: linkerd-destination
  image: linkerd/controller:edge-26.8.1
  args: destination
  needs:
    - required list,watch endpoints,nodes,pods,services,replicasets.apps,jobs.batch,serviceprofiles.linkerd.io
    - required list,watch externalworkloads.workload.linkerd.io
    - likely list,watch endpointslices.discovery.k8s.io,servers.policy.linkerd.io
    - optional create leases.coordination.k8s.io in linkerd
    - optional get,update leases.coordination.k8s.io named linkerd-destination-endpoint-write in linkerd

- name: linkerd-proxy-injector
  image: linkerd/controller:edge-26.8.1
  args: proxy-injector
  needs:
    - required list,watch namespaces,pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch

- name: linkerd-identity
  image: linkerd/controller:edge-26.8.1
  args: identity
  needs:
    - required create tokenreviews.authentication.k8s.io

- name: coredns
  image: coredns/coredns:1.12.0
  args: -conf /etc/coredns/Corefile
  files:
    /etc/coredns/Corefile: |
      .:53 {
        kubernetes {$ZONE} {
          pods verified
        }
      }
  needs:
    - required list,watch namespaces,pods,services,endpointslices.discovery.k8s.io

- name: coredns with a kubeconfig after a variable
  image: coredns/coredns:1.12.0
  args: -conf /etc/coredns/Corefile
  files:
    /etc/coredns/Corefile: |
      .:53 {
        kubernetes {$ZONE} {
          kubeconfig /remote
        }
      }
  unchecked: true

- name: external-dns
  image: external-dns:v0.19.0
  args: --source=crd
  needs:
    - required list dnsendpoints.externaldns.k8s.io

- name: external-dns with its source in a variable
  image: external-dns:v0.19.0
  env: {EXTERNAL_DNS_SOURCE: ingress}
  needs:
    - required list,watch ingresses.networking.k8s.io

- name: external-dns with another kind
  image: external-dns:v0.19.0
  args: --source=crd --crd-source-kind=Record
  needs: []

- name: external-dns with a kubeconfig in a variable
  image: external-dns:v0.19.0
  args: --source=ingress
  env: {EXTERNAL_DNS_KUBECONFIG: /remote}
  unchecked: true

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
    - likely list,watch configurationstates.metallb.io
    - likely get pods in apps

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

- name: consul-sync-catalog
  image: hashicorp/consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane sync-catalog
  needs:
    - required list,watch services,endpointslices.discovery.k8s.io

- name: consul-webhook-cert-manager
  image: hashicorp/consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane webhook-cert-manager -deployment-name=certs
  needs:
    - required get deployments.apps named certs in apps
    - likely get,patch mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: linkerd-metrics-api
  image: linkerd/metrics-api:edge-26.8.3
  needs:
    - required list,watch namespaces,pods,services,replicationcontrollers,serviceprofiles.linkerd.io
    - required list,watch deployments.apps,replicasets.apps,daemonsets.apps,statefulsets.apps,jobs.batch,cronjobs.batch

- name: linkerd-tap injector
  image: linkerd/tap:edge-26.8.3
  args: injector
  needs:
    - required list,watch namespaces

- name: whereabouts
  image: k8snetworkplumbingwg/whereabouts:v0.9.4
  command: /ip-control-loop
  needs:
    - required list,watch pods,ippools.whereabouts.cni.cncf.io,network-attachment-definitions.k8s.cni.cncf.io

- name: linkerd-heartbeat
  image: linkerd/controller:edge-26.8.3
  args: heartbeat
  needs:
    - optional list serviceprofiles.linkerd.io
