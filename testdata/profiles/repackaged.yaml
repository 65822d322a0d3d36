# The image names, releases and add-ons that distributions and chart collections ship.
- name: volcano-controller-manager before it took a Lease by default
  image: volcanosh/vc-controller-manager:v1.7.0
  needs:
    - likely list,watch pods,podgroups.scheduling.volcano.sh,queues.scheduling.volcano.sh,jobs.batch.volcano.sh,services,persistentvolumeclaims

- name: vitess-operator before backup schedules
  image: planetscale/vitess-operator:v2.12.0
  needs:
    - likely list,watch vitessclusters.planetscale.com,vitesscells.planetscale.com,vitesskeyspaces.planetscale.com,vitessshards.planetscale.com
    - likely list,watch vitessbackups.planetscale.com,vitessbackupstorages.planetscale.com,etcdlockservers.planetscale.com
    - likely list,watch pods,services,persistentvolumeclaims,deployments.apps,poddisruptionbudgets.policy
    - likely get configmaps named vitess-operator-lock in apps
    - likely create configmaps in apps

- name: crunchy-postgres-operator before upgrades and pgAdmin
  image: crunchydata/postgres-operator:ubi8-5.2.0-0
  needs:
    - likely list,watch postgresclusters.postgres-operator.crunchydata.com,pods,configmaps,endpoints,persistentvolumeclaims
    - likely list,watch secrets,services,serviceaccounts,deployments.apps,statefulsets.apps,jobs.batch,cronjobs.batch
    - likely list,watch poddisruptionbudgets.policy,roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io

- name: contour before 1.0
  image: contour:v0.15.0
  command: contour serve
  needs:
    - likely list,watch services,secrets,endpointslices.discovery.k8s.io

- name: flagger before 1.0
  image: flagger:0.19.0
  needs:
    - likely list,watch canaries.flagger.app

- name: pinniped-supervisor-early
  image: bitnami/pinniped:0.19.0-scratch-r0
  command: pinniped-supervisor
  needs:
    - likely list,watch federationdomains.config.supervisor.pinniped.dev in apps
    - likely list,watch oidcidentityproviders.idp.supervisor.pinniped.dev in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io in apps

- name: oci-cloud-controller-manager with a ConfigMap for its lock
  image: oracle/cloud-provider-oci:v1.22.1
  command: oci-cloud-controller-manager
  args: --leader-elect-resource-lock=configmaps
  needs:
    - likely list,watch nodes,services

- name: oci-csi-controller before it watched accounts
  image: oracle/cloud-provider-oci:v1.24.0
  command: oci-csi-controller-driver
  needs:
    - likely get nodes

- name: kubevirt-cloud-controller-manager
  image: kubevirt/kubevirt-cloud-controller-manager:v0.6.0
  needs:
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system
    - likely list,watch nodes

- name: haproxy-ingress with Ingresses in the extensions group
  image: jcmoraisjr/haproxy-ingress:v0.7.2
  needs:
    - likely list,watch pods,configmaps,services,secrets,endpointslices.discovery.k8s.io

- name: ingress-monitor-controller before its CRD
  image: stakater/ingressmonitorcontroller:1.0.47

- name: stash before its v1beta1 API
  image: appscode/stash:0.7.0
  args: run

- name: kong-ingress-controller with Endpoints
  image: bitnami/kong-ingress-controller:2.5.0-debian-11-r19
  needs:
    - likely list,watch endpoints,services,ingresses.networking.k8s.io,kongplugins.configuration.konghq.com,secrets

- name: antrea-agent before 1.0
  image: antrea-ubuntu:v0.11.3
  command: antrea-agent
  needs:
    - likely list,watch nodes,services

- name: antrea-controller before its API groups were renamed
  image: antrea-ubuntu:v0.11.3
  command: antrea-controller
  needs:
    - likely list,watch pods,namespaces,networkpolicies.networking.k8s.io

- name: secretgen-controller before it watched namespaces
  image: secretgen-controller:v0.5.0
  needs:
    - likely list,watch certificates.secretgen.k14s.io,passwords.secretgen.k14s.io,rsakeys.secretgen.k14s.io
    - likely list,watch sshkeys.secretgen.k14s.io,secretexports.secretgen.carvel.dev,secretimports.secretgen.carvel.dev,secrets

- name: aws-load-balancer-controller under its former name
  image: amazon/aws-alb-ingress-controller:v2.4.5
  needs:
    - required list,watch targetgroupbindings.elbv2.k8s.aws,ingresses.networking.k8s.io,services,pods,nodes
    - required list,watch endpoints
    - required create configmaps in apps
    - required get,update configmaps named aws-load-balancer-controller-leader in apps
    - likely list,watch ingressclasses.networking.k8s.io,ingressclassparams.elbv2.k8s.aws

- name: aws-load-balancer-controller not for version 1
  image: amazon/aws-alb-ingress-controller:v1.1.9

- name: vsphere-csi-driver under its former name
  image: cloud-provider-vsphere/csi/release/driver:v2.7.0
  args: --fss-name=switches --fss-namespace=apps
  env: {X_CSI_MODE: node}
  needs:
    - required get configmaps named switches in apps
    - likely list,watch configmaps in apps

- name: vsphere-csi-syncer under its former name
  image: cloud-provider-vsphere/csi/release/syncer:v2.7.0
  args: --fss-name=switches --fss-namespace=apps
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims,pods
    - required get configmaps named switches in apps

- name: vsphere-csi-syncer not without a sign
  image: acme/release/syncer:v2.7.0

- name: k6-operator-bitnami
  image: bitnami/grafana-k6-operator:0.0.23-debian-12-r1
  needs:
    - required list,watch testruns.k6.io,jobs.batch,pods

- name: kuberay-apiserver
  image: bitnami/kuberay-apiserver:1.4.2-debian-12-r2
  needs:
    - likely list,create rayclusters.ray.io in apps

- name: kindnet-standalone
  image: networking/kindnet:v1.0.1
  needs:
    - required list,watch nodes
    - likely list,watch namespaces,pods,networkpolicies.networking.k8s.io

- name: kindnet-standalone without policies
  image: networking/kindnet:v1.0.1
  command: /bin/kindnetd --network-policy=false
  needs:
    - required list,watch nodes

- name: multus-thin
  image: rancher/hardened-multus-cni:v4.2.2-build20250722
  command: /thin_entrypoint
  needs:
    - likely get pods,network-attachment-definitions.k8s.cni.cncf.io

- name: kube-ovn-ovs
  image: kubeovn/kube-ovn:v1.12.21
  command: /kube-ovn/start-ovs.sh
  needs:
    - optional get pods,controllerrevisions.apps in apps

- name: nfs-client-provisioner
  image: external_storage/nfs-client-provisioner:v3.1.0-k8s1.11
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create endpoints in apps
    - required get,update endpoints in apps
    - likely create,delete persistentvolumes

- name: cert-manager-startupapicheck in the image of cmctl
  image: jetstack/cert-manager-ctl:v1.11.0
  args: check api
  needs:
    - required create certificates.cert-manager.io in apps

- name: velero-node-agent when it was named for restic
  image: velero/velero:v1.9.2
  command: /velero
  args: restic server
  needs:
    - likely list,watch podvolumebackups.velero.io,podvolumerestores.velero.io in velero
    - likely list,watch pods

- name: spark-operator-1
  image: spark-operator/spark-operator:v1beta2-1.3.8-3.1.1
  args: -namespace=shop -resync-interval=30
  needs:
    - likely list,watch sparkapplications.sparkoperator.k8s.io,scheduledsparkapplications.sparkoperator.k8s.io,pods in shop

- name: sealed-secrets under Bitnami's name
  image: bitnami/sealed-secrets:0.18.2-scratch-r0
  command: /controller
  needs:
    - required list,watch sealedsecrets.bitnami.com
    - required list secrets in apps

- name: snapshot-validation-webhook
  image: sig-storage/snapshot-validation-webhook:v8.1.0
  args: --enable-volume-group-snapshot-webhook
  needs:
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io

- name: snapshot-validation-webhook before it read classes
  image: sig-storage/snapshot-validation-webhook:v5.0.1

- name: kops-controller
  image: kops/kops-controller:1.34.0
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kops-controller-leader in apps
    - likely list,watch,patch nodes

- name: kops-dns-controller
  image: kops/dns-controller:1.34.0
  needs:
    - required list,watch pods,services,nodes,ingresses.networking.k8s.io

- name: kops-dns-controller in one namespace
  image: kops/dns-controller:1.34.0
  args: --watch-ingress=false --watch-namespace=shop
  needs:
    - required list,watch pods,services in shop
    - required list,watch nodes

- name: kubermatic-operating-system-manager
  image: kubermatic/operating-system-manager:v1.11.1
  command: /usr/local/bin/osm-controller
  args: -namespace=kube-system
  needs:
    - required list,watch machinedeployments.cluster.k8s.io,operatingsystemprofiles.operatingsystemmanager.k8c.io
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named operating-system-manager in kube-system

- name: dranet
  image: eks/dranet:v1.2.0-eksbuild.2
  needs:
    - required list,watch resourceslices.resource.k8s.io
    - likely create resourceslices.resource.k8s.io

- name: rancher-aks-operator
  image: rancher/aks-operator:v1.9.3
  needs:
    - required list,watch aksclusterconfigs.aks.cattle.io,secrets

- name: rancher-eks-operator
  image: rancher/eks-operator:v1.9.3
  needs:
    - required list,watch eksclusterconfigs.eks.cattle.io,secrets

- name: rancher-gke-operator
  image: rancher/gke-operator:v1.9.3
  needs:
    - required list,watch gkeclusterconfigs.gke.cattle.io,secrets

- name: rancher-cis-operator
  image: rancher/cis-operator:v1.0.16
  needs:
    - required list,watch clusterscans.cis.cattle.io,jobs.batch,pods

- name: addon-resizer with Deployments in the extensions group
  image: addon-resizer:1.8.4
  args: --deployment=heapster
  needs:
    - likely list nodes

- name: csi-sidecars under the name in EKS Distro
  image: eks-distro/kubernetes-csi/external-resizer:v1.7.0-eks-1-25-latest
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims,pods
    - required patch persistentvolumes,persistentvolumeclaims/status

- name: aws-cloud-controller-manager under Giant Swarm's name
  image: giantswarm/aws-cloud-controller-manager:v1.35.0
  args: --leader-elect=false
  needs:
    - required list,watch nodes,services

- name: nutanix-cloud-controller-manager
  image: cloud-provider-nutanix/controller:v0.5.2
  needs:
    - required list,watch nodes
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system
    - likely list,watch secrets,configmaps in apps

- name: haproxy-kubernetes-ingress-crds
  image: haproxytech/kubernetes-ingress:3.2.8
  command: /haproxy-ingress-controller --job-check-crd
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create customresourcedefinitions.apiextensions.k8s.io

- name: istio-operator
  image: istio/operator:1.18.2
  command: operator server
  env: {WATCH_NAMESPACE: istio-system, LEADER_ELECTION_NAMESPACE: apps}
  needs:
    - required list,watch istiooperators.install.istio.io in istio-system
    - required get,create,update leases.coordination.k8s.io in apps

- name: kubernetes-dashboard-1
  image: kubernetes-dashboard-amd64:v1.10.1
  needs:
    - likely get,update secrets named kubernetes-dashboard-key-holder in kube-system

- name: kube-downscaler-original
  image: hjacobs/kube-downscaler:20.10.0
  args: --namespace=shop
  needs:
    - required list pods in shop

- name: pushprox
  image: prometheuscommunity/pushprox:v0.2.0
  no_requests: true

- name: cloud-director-csi
  image: cloud-director-named-disk-csi-driver:1.6.0
  no_requests: true
