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

- name: cilium-operator
  image: cilium/operator-generic:v1.17.0
  command: cilium-operator-generic
  env: {CILIUM_K8S_NAMESPACE: apps}
  needs:
    - likely list,watch nodes,pods,ciliumnodes.cilium.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cilium-operator-resource-lock in apps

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
    - required list,watch services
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
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io

- name: istiod with its chart's kubeconfig
  image: istio/pilot:1.26.0
  args: discovery
  env: {KUBECONFIG: /var/run/secrets/remote/config}
  needs:
    - required list,watch namespaces,nodes,pods,services,endpointslices.discovery.k8s.io
    - required list,watch configmaps,secrets in apps
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io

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
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,destinationrules.networking.istio.io
    - likely list,watch gateways.networking.istio.io,serviceentries.networking.istio.io
    - likely list,watch virtualservices.networking.istio.io,authorizationpolicies.security.istio.io
    - likely list,watch peerauthentications.security.istio.io
    - likely create tokenreviews.authentication.k8s.io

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
    - likely list,watch endpointslices.discovery.k8s.io,servers.policy.linkerd.io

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

- name: metallb as a webhook only
  image: metallb/controller:v0.16.1
  args: --webhook-mode=onlywebhook
  needs: []

- name: tailscale-operator
  image: tailscale/k8s-operator:v1.102.0
  needs:
    - required list,watch services,ingresses.networking.k8s.io,connectors.tailscale.com,proxyclasses.tailscale.com
    - required list,watch secrets,statefulsets.apps in apps

- name: linkerd-policy
  image: linkerd/controller:edge-26.8.1
  command: /linkerd-policy-controller
  needs:
    - required list,watch pods,services,authorizationpolicies.policy.linkerd.io,meshtlsauthentications.policy.linkerd.io
    - required list,watch networkauthentications.policy.linkerd.io,serverauthorizations.policy.linkerd.io
    - required list,watch servers.policy.linkerd.io

- name: consul-connect-injector
  image: hashicorp/consul-k8s-control-plane:2.0.3
  command: consul-k8s-control-plane inject-connect
  needs:
    - required list,watch endpoints
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named consul-controller-lock in apps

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
