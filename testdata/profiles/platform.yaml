- name: antrea-agent
  image: antrea/antrea-agent-ubuntu:v2.7.0
  command: antrea-agent
  needs:
    - required list,watch nodes
    - likely list,watch endpointslices.discovery.k8s.io,namespaces,pods,services

- name: antrea-agent image, running Open vSwitch
  image: antrea/antrea-agent-ubuntu:v2.7.0
  command: start_ovs

- name: antrea-controller in the image that it once shared
  image: antrea/antrea-ubuntu:v1.15.0
  command: antrea-controller
  needs:
    - required list,watch namespaces,networkpolicies.networking.k8s.io,pods
    - likely list,watch nodes,services,clusternetworkpolicies.crd.antrea.io,networkpolicies.crd.antrea.io
    - likely list,watch tiers.crd.antrea.io,clustergroups.crd.antrea.io,groups.crd.antrea.io

- name: application-gateway-ingress watches the cluster even for one namespace
  image: azure-application-gateway/kubernetes-ingress:1.9.8
  env: {KUBERNETES_WATCHNAMESPACE: shop}
  needs:
    - required list,watch endpoints,ingresses.networking.k8s.io,pods,secrets,services
    - likely list,watch azureapplicationgatewayrewrites.appgw.ingress.azure.io,ingressclasses.networking.k8s.io

- name: application-gateway-ingress-cleanup
  image: azure-application-gateway/kubernetes-ingress:1.9.8
  command: /appgw-ingress --cleanup-oec
  needs:
    - likely delete,list overlayextensionconfigs.acn.azure.com in apps

- name: azuredisk-csi-node
  image: kubernetes-csi/azuredisk-csi:v1.34.5
  args: --nodeid=a
  needs:
    - optional get csinodes.storage.k8s.io,nodes

- name: azurefile-csi
  image: kubernetes-csi/azurefile-csi:v1.35.7
  needs:
    - likely get secrets in apps

- name: azure-blob-csi
  image: kubernetes-csi/blob-csi:v1.27.9
  needs:
    - likely get secrets in apps

- name: aws-fsx-csi-node
  image: aws-fsx-csi-driver:v1.9.0
  args: --mode=node
  needs:
    - optional get nodes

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

- name: emissary-apiext
  image: emissary-ingress/apiext:4.1.0
  needs:
    - required list,watch secrets in apps
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named emissary-ca-mgr-leader in apps

- name: rancher
  image: rancher/rancher:v2.15.0
  needs:
    - required list,watch preferences.management.cattle.io,secrets,serviceaccounts
    - likely create customresourcedefinitions.apiextensions.k8s.io
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named cattle-controllers in kube-system

- name: trident-operator
  image: netapp/trident-operator:26.06.0
  needs:
    - required list,watch daemonsets.apps,deployments.apps,tridentorchestrators.trident.netapp.io
    - likely list,watch tridentconfigurators.trident.netapp.io

- name: vcluster
  image: loft-sh/vcluster-pro:0.36.1
  needs:
    - required get secrets in apps
    - likely create secrets in apps
    - likely list,watch pods in apps
    - likely get,list,watch services in apps

- name: vsphere-csi-driver on a node
  image: csi-vsphere/driver:v3.7.3
  args: --fss-name=switches --fss-namespace=csi
  env: {X_CSI_MODE: node}
  needs:
    - required get configmaps named switches in csi
    - likely list,watch configmaps in csi
    - likely create,get,watch csinodetopologies.cns.vmware.com
    - likely get nodes

- name: vsphere-csi-syncer
  image: csi-vsphere/syncer:v3.7.3
  args: --leader-election
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,pods
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named vsphere-syncer in apps

- name: vsphere-cloud-controller-manager
  image: cloud-pv-vsphere/cloud-provider-vsphere:v1.36.0
  needs:
    - required list,watch nodes
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system

- name: linode-cloud-controller-manager
  image: linode/linode-cloud-controller-manager:v0.9.8
  args: --leader-elect=false
  needs:
    - required list,watch nodes,services

- name: weave-kube
  image: weaveworks/weave-kube:2.8.1
  command: /home/weave/launch.sh
  needs:
    - required get configmaps named weave-net in kube-system
    - likely update configmaps named weave-net in kube-system
    - likely list,watch nodes
    - likely patch nodes/status

- name: weave-npc
  image: weaveworks/weave-npc:2.8.1
  needs:
    - required list,watch namespaces,networkpolicies.networking.k8s.io,pods

- name: keda-http-operator in one namespace
  image: kedacore/http-add-on-operator:0.15.0
  env: {KEDA_HTTP_OPERATOR_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch httpscaledobjects.http.keda.sh,interceptorroutes.http.keda.sh,scaledobjects.keda.sh in shop

- name: keda-http-interceptor
  image: kedacore/http-add-on-interceptor:0.15.0
  needs:
    - required list,watch endpointslices.discovery.k8s.io,httpscaledobjects.http.keda.sh,interceptorroutes.http.keda.sh

- name: keda-http-scaler
  image: kedacore/http-add-on-scaler:0.15.0
  needs:
    - required list,watch endpointslices.discovery.k8s.io
    - likely list,watch httpscaledobjects.http.keda.sh

- name: piraeus-operator
  image: piraeusdatastore/piraeus-operator:v2.6.0
  env: {NAMESPACE: disks}
  needs:
    - required list,watch linstorclusters.piraeus.io,linstornodeconnections.piraeus.io,linstorsatellites.piraeus.io
    - required list,watch clusterrolebindings.rbac.authorization.k8s.io,clusterroles.rbac.authorization.k8s.io
    - required list,watch configmaps,daemonsets.apps,deployments.apps,secrets,serviceaccounts,services in disks

- name: sriov-network-operator
  image: k8snetworkplumbingwg/sriov-network-operator:v1.6.0
  needs:
    - required list,watch nodes,sriovnetworks.sriovnetwork.openshift.io
    - required list,watch configmaps,daemonsets.apps,sriovnetworknodepolicies.sriovnetwork.openshift.io in apps
    - required list,watch sriovoperatorconfigs.sriovnetwork.openshift.io in apps

- name: kamaji
  image: clastix/kamaji:v1.0.0
  args: manager
  needs:
    - required list,watch datastores.kamaji.clastix.io,tenantcontrolplanes.kamaji.clastix.io
    - required list,watch configmaps,deployments.apps,ingresses.networking.k8s.io,jobs.batch,secrets,services
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kamaji.clastix.io in apps

- name: csi-addons-controller
  image: csiaddons/k8s-controller:v0.14.0
  needs:
    - required list,watch csiaddonsnodes.csiaddons.openshift.io,networkfences.csiaddons.openshift.io
    - required list,watch networkfenceclasses.csiaddons.openshift.io,reclaimspacejobs.csiaddons.openshift.io
    - required list,watch reclaimspacecronjobs.csiaddons.openshift.io
    - required list,watch encryptionkeyrotationjobs.csiaddons.openshift.io
    - required list,watch encryptionkeyrotationcronjobs.csiaddons.openshift.io
    - required list,watch volumereplications.replication.storage.openshift.io
    - required list,watch volumegroupreplications.replication.storage.openshift.io
    - required list,watch volumegroupreplicationcontents.replication.storage.openshift.io
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io,volumeattachments.storage.k8s.io
    - required get configmaps named csi-addons-config in csi-addons-system

- name: kube-ovn-controller
  image: kubeovn/kube-ovn:v1.16.2
  args: /kube-ovn/start-controller.sh
  needs:
    - required list,watch namespaces,nodes,pods,services
    - required list,watch ips.kubeovn.io,provider-networks.kubeovn.io,subnets.kubeovn.io,vlans.kubeovn.io,vpcs.kubeovn.io
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named kube-ovn-controller in apps

- name: kube-ovn-cni
  image: kubeovn/kube-ovn:v1.16.2
  command: bash /kube-ovn/start-cniserver.sh
  needs:
    - required list,watch nodes,pods,provider-networks.kubeovn.io,subnets.kubeovn.io

- name: kube-ovn-pinger
  image: kubeovn/kube-ovn:v1.16.2
  command: /kube-ovn/kube-ovn-pinger
  needs:
    - required get pods in apps
    - likely list pods in apps
    - likely list nodes

- name: kube-ovn-central
  image: kubeovn/kube-ovn:v1.16.2
  command: bash /kube-ovn/start-db.sh
  needs:
    - likely patch pods in apps

- name: juicefs-csi-node
  image: juicedata/juicefs-csi-driver:v0.32.4
  args: --enable-manager=true
  needs:
    - likely get pods in apps

- name: mountpoint-s3-csi-controller
  image: aws-mountpoint-s3-csi-driver:v2.7.0
  command: /bin/aws-s3-csi-controller
  env: {MOUNTPOINT_NAMESPACE: mounts}
  needs:
    - required list,watch mountpoints3podattachments.s3.csi.aws.com,pods
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named aws-s3-csi-controller in apps

- name: mountpoint-s3-csi-node
  image: aws-mountpoint-s3-csi-driver:v2.7.0
  env: {MOUNTPOINT_NAMESPACE: mounts}
  needs:
    - required list,watch pods in mounts
    - required list,watch mountpoints3podattachments.s3.csi.aws.com

- name: aad-pod-identity-mic
  image: aad-pod-identity/mic:v1.8.17
  needs:
    - required list,watch azureassignedidentities.aadpodidentity.k8s.io,nodes,pods
    - required list,watch azureidentities.aadpodidentity.k8s.io,azureidentitybindings.aadpodidentity.k8s.io
    - required create endpoints in default
    - required get,update endpoints named aad-pod-identity-mic in default

- name: aad-pod-identity-nmi in managed mode
  image: aad-pod-identity/nmi:v1.8.17
  args: --operation-mode=managed
  needs:
    - required list,watch pods

- name: openebs-lvm on a node
  image: openebs/lvm-driver:1.5.0
  args: --plugin=agent
  needs:
    - required list,watch lvmsnapshots.local.openebs.io,lvmvolumes.local.openebs.io
    - required list,watch lvmnodes.local.openebs.io in apps

- name: openebs-zfs controller
  image: openebs/zfs-driver:2.6.2
  args: --plugin=controller
  needs:
    - required list,watch nodes
    - required list,watch zfsnodes.zfs.openebs.io in apps

- name: kuma-control-plane
  image: kumahq/kuma-cp:2.14.3
  args: run
  env: {KUMA_ENVIRONMENT: kubernetes, KUMA_MODE: zone}
  needs:
    - required list,watch namespaces,pods,services
    - required create leases.coordination.k8s.io in kuma-system
    - required get,update leases.coordination.k8s.io named cp-leader-lease in kuma-system

- name: aws-app-mesh-controller
  image: amazon/appmesh-controller:v1.13.3
  needs:
    - required list,watch gatewayroutes.appmesh.k8s.aws,meshes.appmesh.k8s.aws,virtualgateways.appmesh.k8s.aws
    - required list,watch virtualnodes.appmesh.k8s.aws,virtualrouters.appmesh.k8s.aws,virtualservices.appmesh.k8s.aws

- name: aws-gateway-controller
  image: aws-gateway-controller:v2.1.3
  needs:
    - required list,watch gatewayclasses.gateway.networking.k8s.io,gateways.gateway.networking.k8s.io,pods,services
    - likely list,watch serviceexports.application-networking.k8s.aws,serviceimports.application-networking.k8s.aws

- name: frr-k8s
  image: metallb/frr-k8s:v0.0.25
  command: /frr-k8s --namespace=routes
  needs:
    - required list,watch frrconfigurations.frrk8s.metallb.io,secrets in routes
    - required list,watch frrnodestates.frrk8s.metallb.io,nodes

- name: frr-k8s-status-cleaner
  image: metallb/frr-k8s:v0.0.25
  command: /statuscleaner --namespace=routes
  needs:
    - required list,watch pods in routes
    - required list,watch frrnodestates.frrk8s.metallb.io

- name: ceph-csi-operator
  image: cephcsi/ceph-csi-operator:v1.0.4
  needs:
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in apps
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in apps
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in apps
    - required list,watch csidrivers.storage.k8s.io

- name: cloudflare-tunnel-ingress
  image: strrl/cloudflare-tunnel-ingress-controller:v0.1.0
  needs:
    - required list,watch ingresses.networking.k8s.io

- name: pomerium-ingress
  image: pomerium/ingress-controller:v0.33.1
  args: all-in-one
  needs:
    - required list,watch endpoints,ingressclasses.networking.k8s.io,ingresses.networking.k8s.io,secrets,services

- name: pomerium-gen-secrets
  image: pomerium/ingress-controller:v0.33.1
  args: gen-secrets
  needs:
    - likely create secrets in apps

- name: cluster-api-operator in one namespace
  image: cluster-api-operator:v0.28.0
  args: --namespace=fleet
  needs:
    - required list,watch coreproviders.operator.cluster.x-k8s.io,infrastructureproviders.operator.cluster.x-k8s.io in fleet
    - required list,watch bootstrapproviders.operator.cluster.x-k8s.io,controlplaneproviders.operator.cluster.x-k8s.io in fleet

- name: kube-green
  image: kubegreen/kube-green:0.7.1
  needs:
    - required list,watch sleepinfos.kube-green.com

- name: ack-s3 in one namespace
  image: aws-controllers-k8s/s3-controller:1.10.0
  args: --watch-namespace shop --enable-leader-election
  needs:
    - required list,watch buckets.s3.services.k8s.aws in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named ack-s3.services.k8s.aws in apps

- name: ack-iam
  image: aws-controllers-k8s/iam-controller:1.8.1
  needs:
    - required list,watch policies.iam.services.k8s.aws,roles.iam.services.k8s.aws,users.iam.services.k8s.aws

- name: ack-ec2
  image: aws-controllers-k8s/ec2-controller:1.20.0
  needs:
    - required list,watch securitygroups.ec2.services.k8s.aws,subnets.ec2.services.k8s.aws,vpcs.ec2.services.k8s.aws

- name: ack-rds with chosen kinds
  image: aws-controllers-k8s/rds-controller:1.11.1
  args: --reconcile-resources DBCluster,DBInstance
  needs:
    - likely list,watch dbclusters.rds.services.k8s.aws,dbinstances.rds.services.k8s.aws

- name: kube-dns
  image: dns/k8s-dns-kube-dns:1.26.7
  needs:
    - required list,watch endpoints,services

- name: kruise-manager
  image: openkruise/kruise-manager:v1.9.0
  command: /manager
  needs:
    - required list,watch persistentvolumeclaims,pods
    - required create leases.coordination.k8s.io in kruise-system
    - required get,update leases.coordination.k8s.io named kruise-manager in kruise-system
    - likely list,watch imagepulljobs.apps.kruise.io,jobs.batch

- name: kruise-daemon
  image: openkruise/kruise-manager:v1.9.0
  command: /kruise-daemon
  needs:
    - likely list,watch nodeimages.apps.kruise.io,pods

- name: ngrok-operator
  image: ngrok/ngrok-operator:0.22.0
  args: api-manager
  needs:
    - required list,watch domains.ingress.k8s.ngrok.com,ingresses.networking.k8s.io

- name: ngrok-agent in one namespace
  image: ngrok/ngrok-operator:0.22.0
  args: agent-manager --watch-namespace=shop
  needs:
    - required list,watch agentendpoints.ngrok.k8s.ngrok.com in shop

- name: intel-device-plugins-operator
  image: intel/intel-deviceplugin-operator:0.36.0
  needs:
    - required list,watch daemonsets.apps,pods
    - required list,watch dlbdeviceplugins.deviceplugin.intel.com,dsadeviceplugins.deviceplugin.intel.com
    - required list,watch fpgadeviceplugins.deviceplugin.intel.com,gpudeviceplugins.deviceplugin.intel.com
    - required list,watch iaadeviceplugins.deviceplugin.intel.com,npudeviceplugins.deviceplugin.intel.com
    - required list,watch qatdeviceplugins.deviceplugin.intel.com,sgxdeviceplugins.deviceplugin.intel.com
    - required list,watch acceleratorfunctions.fpga.intel.com,fpgaregions.fpga.intel.com

- name: nmstate-operator
  image: nmstate/kubernetes-nmstate-operator:v0.86.0
  needs:
    - required list,watch nmstates.nmstate.io

- name: baremetal-operator
  image: metal3-io/baremetal-operator:v0.13.2
  needs:
    - required list,watch baremetalhosts.metal3.io,secrets
    - likely list,watch bmceventsubscriptions.metal3.io,hostfirmwaresettings.metal3.io

- name: node-healthcheck-operator
  image: medik8s/node-healthcheck-operator:v0.12.0
  needs:
    - required list,watch nodehealthchecks.remediation.medik8s.io,nodes
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named e1f13584.medik8s.io in apps

- name: directpv
  image: minio/directpv:v4.1.6
  args: node-server
  needs:
    - required list,watch directpvdrives.directpv.min.io,directpvvolumes.directpv.min.io

- name: kube-metrics-adapter
  image: zalando-incubator/kube-metrics-adapter:v0.2.9
  needs:
    - required list horizontalpodautoscalers.autoscaling
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: skipper with EndpointSlices
  image: zalando/skipper:v0.27.65
  args: skipper -kubernetes -kubernetes-in-cluster -enable-kubernetes-endpointslices
  needs:
    - required list endpointslices.discovery.k8s.io,ingresses.networking.k8s.io,services

- name: kube-downscaler in one namespace
  image: caas-team/py-kube-downscaler:26.4.0
  args: --namespace=shop
  needs:
    - likely list deployments.apps in shop

- name: aws-app-mesh-controller before it took a Lease
  image: amazon/appmesh-controller:v1.10.0
  args: --enable-leader-election=true
  needs:
    - required create configmaps in apps
    - required get,update configmaps named appmesh-controller-leader-election in apps
    - required list,watch gatewayroutes.appmesh.k8s.aws,meshes.appmesh.k8s.aws,virtualgateways.appmesh.k8s.aws
    - required list,watch virtualnodes.appmesh.k8s.aws,virtualrouters.appmesh.k8s.aws,virtualservices.appmesh.k8s.aws

- name: goldpinger
  image: bloomberg/goldpinger:3.10.2
  needs:
    - required list pods in apps

- name: aws-network-policy-agent
  image: amazon/aws-network-policy-agent:v1.4.1
  args: --enable-network-policy=true
  needs:
    - required list,watch clusterpolicyendpoints.networking.k8s.aws,policyendpoints.networking.k8s.aws

- name: aws-network-policy-agent with policies off
  image: amazon/aws-network-policy-agent:v1.4.1
  args: --enable-network-policy=false

- name: nvidia-network-operator
  image: cloud-native/network-operator:v26.4.1
  needs:
    - required list,watch hostdevicenetworks.mellanox.com,ipoibnetworks.mellanox.com
    - required list,watch macvlannetworks.mellanox.com,nicclusterpolicies.mellanox.com

- name: submariner-operator
  image: submariner/submariner-operator:0.18.1
  env: {WATCH_NAMESPACE: links}
  needs:
    - required list,watch daemonsets.apps,deployments.apps,servicediscoveries.submariner.io,submariners.submariner.io in links

- name: kube-fledged
  image: senthilrch/kubefledged-controller:v0.10.0
  needs:
    - required list,watch imagecaches.kubefledged.io,nodes

- name: kourier
  image: knative.dev/net-kourier/cmd/kourier:v1.23.0
  needs:
    - required list,watch endpointslices.discovery.k8s.io,ingresses.networking.internal.knative.dev,pods,secrets,services
    - required list,watch configmaps in apps
