- name: kube-scheduler
  image: kube-scheduler:v1.34.3
  command: kube-scheduler
  args: --config=/etc/scheduler.yaml
  files:
    /etc/scheduler.yaml: |
      leaderElection: {leaderElect: false}
  needs:
    - required list,watch nodes,pods
    - likely list,watch namespaces,persistentvolumeclaims,persistentvolumes,replicationcontrollers,services
    - likely list,watch replicasets.apps,statefulsets.apps,poddisruptionbudgets.policy,deviceclasses.resource.k8s.io
    - likely list,watch resourceclaims.resource.k8s.io,resourceslices.resource.k8s.io,csidrivers.storage.k8s.io
    - likely list,watch csinodes.storage.k8s.io,csistoragecapacities.storage.k8s.io,storageclasses.storage.k8s.io
    - likely list,watch volumeattachments.storage.k8s.io

- name: aws-cloud-controller-manager
  image: provider-aws/cloud-controller-manager:v1.36.1
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system

- name: cluster-api
  image: cluster-api-controller:v1.14.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machinedeployments.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch machinesets.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-capi in apps

- name: karpenter
  image: karpenter/controller:1.5.0
  needs:
    - required list,watch nodes,pods,daemonsets.apps,nodeclaims.karpenter.sh,nodepools.karpenter.sh
    - required list,watch volumeattachments.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named karpenter-leader-election in apps
    - likely list,watch persistentvolumeclaims,persistentvolumes,poddisruptionbudgets.policy,csinodes.storage.k8s.io
    - likely list,watch storageclasses.storage.k8s.io,ec2nodeclasses.karpenter.k8s.aws
    - likely create pods/eviction

- name: descheduler
  image: descheduler:v0.33.0
  command: /bin/descheduler
  args: --leader-elect
  needs:
    - required list,watch nodes,pods,namespaces,priorityclasses.scheduling.k8s.io,poddisruptionbudgets.policy
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named descheduler in kube-system
    - likely create pods/eviction

- name: nfd-master
  image: node-feature-discovery:v0.17.0
  command: nfd-master
  args: -enable-leader-election
  needs:
    - required list,watch nodefeaturerules.nfd.k8s-sigs.io,nodefeatures.nfd.k8s-sigs.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named nfd-master.nfd.kubernetes.io in apps
    - likely get,list,patch nodes

- name: nfd-worker
  image: node-feature-discovery:v0.17.0
  command: nfd-worker
  needs:
    - likely create,get,update nodefeatures.nfd.k8s-sigs.io in apps

- name: nfd-gc
  image: node-feature-discovery:v0.17.0
  command: nfd-gc
  needs:
    - required list,watch nodes
    - likely delete,list nodefeatures.nfd.k8s-sigs.io

- name: node-problem-detector
  image: node-problem-detector:v0.8.20
  command: /node-problem-detector
  needs:
    - likely get nodes
    - likely patch nodes/status
    - optional create events in default

- name: aws-node-termination-handler
  image: aws-node-termination-handler:v1.25.0
  needs:
    - likely create pods/eviction
    - likely get,list,patch nodes
    - likely list pods

- name: kured
  image: kubereboot/kured:1.17.0
  command: /usr/bin/kured
  args: --ds-namespace=apps
  needs:
    - required get daemonsets.apps named kured in apps
    - likely get,patch nodes
    - likely list pods
    - likely update daemonsets.apps named kured in apps

- name: gpu-operator
  image: nvidia/gpu-operator:v25.3.0
  command: gpu-operator
  args: --leader-elect
  needs:
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 53822513.nvidia.com in apps

- name: nvidia-config-manager
  image: nvidia/k8s-device-plugin:v0.20.0
  command: config-manager
  needs:
    - required list,watch nodes

- name: cluster-proportional-autoscaler
  image: cluster-proportional-autoscaler:v1.9.0
  args: --configmap=dns
  needs:
    - required list,watch nodes
    - required get configmaps named dns in apps

- name: prometheus-adapter
  image: prometheus-adapter:v0.12.0
  args: --config=/etc/adapter/config.yaml
  files:
    /etc/adapter/config.yaml: |
      resourceRules: {}
  needs:
    - required list,watch nodes,pods
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: metrics-server is not every image of that name
  image: games/metrics-server:0.7.0
  needs: []

- name: metrics-server from a mirror
  image: mirror/metrics-server:v0.7.2
  args: --metric-resolution=15s
  needs:
    - required list,watch nodes,pods
    - required create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io
    - required get nodes/metrics
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: goldilocks
  image: oss/goldilocks:v4.13.0
  command: /goldilocks controller
  needs:
    - required list,watch namespaces,pods
    - likely create,list verticalpodautoscalers.autoscaling.k8s.io

- name: system-upgrade-controller
  image: rancher/system-upgrade-controller:v0.15.0
  needs:
    - required list,watch nodes
    - required list,watch secrets,jobs.batch,plans.upgrade.cattle.io in apps
    - required get namespaces named kube-system in kube-system

- name: vpa-recommender
  image: vpa-recommender:1.4.0
  args: --leader-elect
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - required list pods.metrics.k8s.io
    - likely patch verticalpodautoscalers.autoscaling.k8s.io/status
    - optional watch events
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named vpa-recommender-lease in kube-system

- name: vpa-updater
  image: vpa-updater:1.4.0
  args: --vpa-object-namespace=shop
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps in shop
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch in shop
    - required list,watch verticalpodautoscalers.autoscaling.k8s.io in shop
    - likely list,watch limitranges in shop
    - likely create pods/eviction in shop
    - likely list,watch replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps
    - likely list,watch cronjobs.batch,jobs.batch,limitranges
    - likely get leases.coordination.k8s.io named vpa-admission-controller in kube-system

- name: vpa-admission-controller
  image: vpa-admission-controller:1.4.0
  needs:
    - required list,watch replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps
    - required list,watch cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - likely list,watch limitranges
    - likely create mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named vpa-admission-controller in kube-system

- name: addon-resizer
  image: addon-resizer:1.8.23
  command: /pod_nanny
  args: --deployment=metrics
  env: {MY_POD_NAME: metrics-0}
  needs:
    - required get pods in apps
    - likely get,patch deployments.apps named metrics in apps
    - likely list nodes

- name: keda
  image: kedacore/keda:2.17.0
  needs:
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps

- name: keda-webhooks
  image: kedacore/keda-admission-webhooks:2.20.2
  env: {WATCH_NAMESPACE: shop}
  needs:
    - likely list,watch scaledobjects.keda.sh,horizontalpodautoscalers.autoscaling

- name: hcloud-cloud-controller-manager
  image: hetznercloud/hcloud-cloud-controller-manager:v1.35.0
  args: --leader-elect=false
  needs:
    - required list,watch nodes
    - likely list,watch services

- name: kube-vip-cloud-provider
  image: kubevip/kube-vip-cloud-provider:v0.0.12
  args: --leader-elect-resource-name=addresses --leader-elect-resource-namespace=apps
  needs:
    - required get,update leases.coordination.k8s.io named addresses in apps
    - required create leases.coordination.k8s.io in apps
    - likely list,watch services

- name: goldilocks-dashboard
  image: goldilocks:v4.15.0
  command: /goldilocks dashboard
  needs:
    - likely list namespaces,verticalpodautoscalers.autoscaling.k8s.io

- name: gpu-operator with a variable that it does not read
  image: nvidia/gpu-operator:v25.3.0
  env: {WATCH_NAMESPACE: ""}
  needs:
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift

- name: openstack-cloud-controller-manager
  image: openstack-cloud-controller-manager:v1.36.0
  args: --leader-elect=false
  needs:
    - required list,watch nodes
    - likely list,watch services

- name: azure-cloud-controller-manager
  image: azure-cloud-controller-manager:v1.36.5
  needs:
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system
    - required create leases.coordination.k8s.io in kube-system
    - likely list,watch nodes,services

- name: azure-cloud-node-manager
  image: azure-cloud-node-manager:v1.36.5
  needs:
    - required list,watch nodes
    - likely get,update nodes
    - likely patch nodes/status

- name: digitalocean-cloud-controller-manager
  image: digitalocean/digitalocean-cloud-controller-manager:v0.1.68
  args: --leader-elect=false
  needs:
    - likely list,watch nodes,services

- name: kubevirt-operator
  image: kubevirt/virt-operator:v1.9.0
  command: virt-operator
  needs:
    - required list,watch kubevirts.kubevirt.io,namespaces,customresourcedefinitions.apiextensions.k8s.io

- name: cluster-api-aws
  image: cluster-api-aws/cluster-api-aws-controller:v2.11.1
  args: --leader-elect
  needs:
    - required get,update leases.coordination.k8s.io named controller-leader-elect-capa in apps
    - required create leases.coordination.k8s.io in apps
    - likely list,watch awsclusters.infrastructure.cluster.x-k8s.io,awsmachines.infrastructure.cluster.x-k8s.io
