- name: kube-proxy
  image: kube-proxy:v1.30.3
  command: kube-proxy
  needs:
    - required list,watch services,nodes,endpointslices.discovery.k8s.io

- name: kube-proxy-configured
  image: kube-proxy:v1.35.0
  command: kube-proxy
  args: --config=/etc/proxy.yaml
  files:
    /etc/proxy.yaml: |
      clientConnection: {kubeconfig: /var/lib/kube-proxy/kubeconfig.conf}
  needs:
    - likely list,watch nodes,services,endpointslices.discovery.k8s.io

- name: kube-proxy-configured with another identity
  image: kube-proxy:v1.35.0
  command: kube-proxy
  args: --config=/etc/proxy.yaml
  files:
    /etc/proxy.yaml: |
      clientConnection: {kubeconfig: /etc/node.conf}
  needs: []

- name: konnectivity-agent
  image: kas-network-proxy/proxy-agent:v0.36.0
  command: /proxy-agent
  args: --count-server-leases
  needs:
    - required list,watch leases.coordination.k8s.io in kube-system

- name: gpu-feature-discovery
  image: nvidia/k8s-device-plugin:v0.20.0
  command: gpu-feature-discovery
  env: {USE_NODE_FEATURE_API: "true", NAMESPACE: apps}
  needs:
    - required create,get,update nodefeatures.nfd.k8s-sigs.io in apps

- name: gpu-feature-discovery by default
  image: nvidia/k8s-device-plugin:v0.20.0
  command: gpu-feature-discovery
  env: {NAMESPACE: apps}
  needs:
    - likely create,get,update nodefeatures.nfd.k8s-sigs.io in apps

- name: gpu-feature-discovery writing a file
  image: nvidia/k8s-device-plugin:v0.20.0
  command: gpu-feature-discovery
  env: {USE_NODE_FEATURE_API: "false"}
  needs: []

- name: gpu-operator-crds
  image: nvidia/gpu-operator:v26.7.0
  command: /usr/bin/manage-crds
  args: delete
  needs:
    - likely delete customresourcedefinitions.apiextensions.k8s.io

- name: nvidia-validator
  image: nvidia/gpu-operator:v26.7.0
  command: nvidia-validator
  env: {COMPONENT: plugin}
  needs:
    - required get nodes
    - required create,get,list pods in apps

- name: nvidia-driver-manager
  image: k8s-driver-manager:v0.12.0
  command: driver-manager
  args: uninstall_driver
  needs:
    - required get nodes
    - likely patch nodes

- name: nvidia-mig-manager
  image: k8s-mig-manager:v0.15.0
  needs:
    - required list,watch nodes

- name: dcgm-exporter
  image: dcgm-exporter:4.5.3-4.8.2-distroless
  env: {DCGM_EXPORTER_KUBERNETES: "true", DCGM_EXPORTER_KUBERNETES_ENABLE_POD_LABELS: "true"}
  needs:
    - likely list,watch pods

- name: nvidia-compute-domain-controller
  image: nvidia/k8s-dra-driver-gpu:v25.12.0
  command: compute-domain-controller
  needs:
    - required list,watch nodes,computedomains.resource.nvidia.com
    - required list,watch daemonsets.apps in apps

- name: nvidia-dra-kubelet-plugin
  image: nvidia/k8s-dra-driver-gpu:v25.12.0
  command: compute-domain-kubelet-plugin
  needs:
    - required list,watch,create resourceslices.resource.k8s.io
    - required list,watch computedomains.resource.nvidia.com

- name: amd-gpu-node-labeller
  image: rocm/k8s-device-plugin:labeller-1.31.0.9
  command: ./k8s-node-labeller
  needs:
    - required update,list,watch nodes

- name: amd-gpu-operator
  image: rocm/gpu-operator:v1.5.1
  needs:
    - required list,watch nodes,services,deviceconfigs.amd.com

- name: hami-scheduler
  image: projecthami/hami:v2.10.0
  command: scheduler
  needs:
    - required list,watch nodes,pods,resourcequotas

- name: hami-device-plugin
  image: projecthami/hami:v2.10.0
  command: nvidia-device-plugin
  needs:
    - required get,patch nodes

- name: hami-monitor
  image: projecthami/hami:v2.10.0
  command: vGPUmonitor
  needs:
    - required list,watch pods

- name: spegel
  image: spegel-org/spegel:v0.0.27
  args: registry --bootstrap-kind=kubernetes
  needs:
    - required create leases.coordination.k8s.io in spegel
    - required get,update leases.coordination.k8s.io named spegel-leader-election in spegel

- name: kube-image-keeper
  image: enix/kube-image-keeper:2.3.1
  command: manager
  args: -leader-elect
  needs:
    - required list,watch pods,clusterimagesetmirrors.kuik.enix.io,imagesetmirrors.kuik.enix.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named e69ca865.enix.io in apps

- name: kube-image-keeper of the first generation
  image: enix/kube-image-keeper:1.12.0
  command: manager
  needs:
    - required list,watch pods,cachedimages.kuik.enix.io,repositories.kuik.enix.io

- name: eraser
  image: eraser-dev/eraser-manager:v1.4.1
  command: /manager
  needs:
    - required list,watch configmaps,pods,podtemplates in apps
    - required list,watch imagejobs.eraser.sh,imagelists.eraser.sh

- name: brupop-agent
  image: bottlerocket-update-operator:v1.4.0
  command: ./agent
  needs:
    - required list,watch nodes
    - required list,watch bottlerocketshadows.brupop.bottlerocket.aws in apps

- name: brupop-apiserver
  image: bottlerocket-update-operator:v1.4.0
  command: ./apiserver
  needs:
    - required list,watch pods in apps
    - required create tokenreviews.authentication.k8s.io

- name: brupop-controller
  image: bottlerocket-update-operator:v1.4.0
  command: ./controller
  needs:
    - required list,watch nodes
    - required list,watch bottlerocketshadows.brupop.bottlerocket.aws in apps

- name: flatcar-update-operator
  image: flatcar-linux-update-operator:v0.9.0
  command: /bin/update-operator
  needs:
    - required get,list,update nodes
    - required create configmaps,leases.coordination.k8s.io in apps
    - required get,update configmaps,leases.coordination.k8s.io named flatcar-linux-update-operator-lock in apps

- name: flatcar-update-agent
  image: flatcar-linux-update-operator:v0.9.0
  command: /bin/update-agent
  needs:
    - required get,update,watch nodes

- name: draino
  image: planetlabs/draino:e0d5277
  command: /draino
  needs:
    - likely list,watch nodes

- name: node-maintenance-operator
  image: medik8s/node-maintenance-operator:v0.20.1
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch nodemaintenances.nodemaintenance.medik8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 135b1886.medik8s.io in apps

- name: self-node-remediation
  image: medik8s/self-node-remediation-operator:v0.13.0
  command: /manager
  args: --is-manager
  needs:
    - required list,watch daemonsets.apps,selfnoderemediationconfigs.self-node-remediation.medik8s.io
    - required list,watch selfnoderemediations.self-node-remediation.medik8s.io

- name: virt-controller
  image: kubevirt/virt-controller:v1.9.0
  command: virt-controller
  needs:
    - required list,watch namespaces,nodes,persistentvolumeclaims,pods,resourcequotas
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,controllerrevisions.apps,kubevirts.kubevirt.io
    - required list,watch virtualmachineinstancemigrations.kubevirt.io,virtualmachineinstancereplicasets.kubevirt.io
    - required list,watch virtualmachineinstances.kubevirt.io,virtualmachines.kubevirt.io,storageclasses.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named virt-controller in apps

- name: virt-handler
  image: kubevirt/virt-handler:v1.9.0
  command: virt-handler
  needs:
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,kubevirts.kubevirt.io
    - required list,watch virtualmachineinstances.kubevirt.io

- name: virt-api
  image: kubevirt/virt-api:v1.9.0
  command: virt-api
  needs:
    - required list,watch namespaces,customresourcedefinitions.apiextensions.k8s.io,kubevirts.kubevirt.io
    - required list,watch virtualmachineinstancepresets.kubevirt.io,virtualmachinerestores.snapshot.kubevirt.io

- name: cdi-controller
  image: kubevirt/cdi-controller:v1.66.0
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cdi-controller-leader-election-helper in apps
    - likely list,watch persistentvolumeclaims,pods,cdiconfigs.cdi.kubevirt.io,dataimportcrons.cdi.kubevirt.io
    - likely list,watch datasources.cdi.kubevirt.io,datavolumes.cdi.kubevirt.io,storageprofiles.cdi.kubevirt.io

- name: cdi-apiserver
  image: kubevirt/cdi-apiserver:v1.66.0
  needs:
    - required list,watch configmaps named extension-apiserver-authentication in kube-system
    - required list,watch cdiconfigs.cdi.kubevirt.io

- name: cdi-uploadproxy
  image: kubevirt/cdi-uploadproxy:v1.66.0
  needs:
    - required list,watch cdiconfigs.cdi.kubevirt.io

- name: kwok
  image: kwok/kwok:v0.8.0
  needs:
    - likely list,watch nodes,pods
