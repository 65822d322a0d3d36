version: 1
profiles:
  kubevirt-operator:
    title: KubeVirt operator
    source: "kubevirt/kubevirt: pkg/virt-operator/application.go, pkg/controller/virtinformers.go"
    method: read
    releases: [1.4.0, 1.9.0]
    images: [virt-operator]
    daemon: [virt-operator]
    unless: {dump: true}
    settings:
      dump: {switch: true, flags: [dump-install-strategy]}
    watches:
      - resources: [kubevirts.kubevirt.io, namespaces, customresourcedefinitions.apiextensions.k8s.io]

  cdi-operator:
    title: Containerized Data Importer operator
    source: "kubevirt/containerized-data-importer: cmd/cdi-operator"
    method: read
    releases: [1.61.1, 1.66.0]
    images: [cdi-operator]
    election:
      - name: cdi-operator-leader-election-helper

  virt-controller:
    title: KubeVirt controller
    source: "kubevirt/kubevirt: pkg/virt-controller/watch/application.go, pkg/controller/virtinformers.go"
    method: read
    releases: [1.4.0, 1.9.0]
    images: [virt-controller]
    daemon: [virt-controller]
    election:
      - name: virt-controller
    watches:
      - resources:
          [virtualmachines.kubevirt.io, virtualmachineinstances.kubevirt.io,
           virtualmachineinstancemigrations.kubevirt.io, virtualmachineinstancereplicasets.kubevirt.io,
           kubevirts.kubevirt.io, pods, nodes, namespaces, persistentvolumeclaims, resourcequotas,
           controllerrevisions.apps, storageclasses.storage.k8s.io, customresourcedefinitions.apiextensions.k8s.io]

  virt-handler:
    title: KubeVirt handler
    source: "kubevirt/kubevirt: cmd/virt-handler, pkg/controller/virtinformers.go"
    method: read
    releases: [1.4.0, 1.9.0]
    images: [virt-handler]
    daemon: [virt-handler]
    watches:
      - resources:
          [virtualmachineinstances.kubevirt.io, kubevirts.kubevirt.io, customresourcedefinitions.apiextensions.k8s.io]

  virt-api:
    title: KubeVirt API server
    source: "kubevirt/kubevirt: pkg/virt-api/api.go, pkg/controller/virtinformers.go"
    method: read
    releases: [1.4.0, 1.9.0]
    images: [virt-api]
    daemon: [virt-api]
    watches:
      - resources:
          [kubevirts.kubevirt.io, virtualmachineinstancepresets.kubevirt.io,
           virtualmachinerestores.snapshot.kubevirt.io, namespaces, customresourcedefinitions.apiextensions.k8s.io]

  cdi-controller:
    title: Containerized Data Importer controller
    source: "kubevirt/containerized-data-importer: cmd/cdi-controller"
    method: read
    releases: [1.61.1, 1.66.0]
    images: [kubevirt/cdi-controller]
    daemon: [cdi-controller]
    election:
      - name: cdi-controller-leader-election-helper
    watches:
      - resources:
          [datavolumes.cdi.kubevirt.io, cdiconfigs.cdi.kubevirt.io, storageprofiles.cdi.kubevirt.io,
           datasources.cdi.kubevirt.io, dataimportcrons.cdi.kubevirt.io, persistentvolumeclaims, pods]
        level: likely

  cdi-apiserver:
    title: Containerized Data Importer API server
    source: "kubevirt/containerized-data-importer: cmd/cdi-apiserver, pkg/apiserver/auth-config.go"
    method: read
    releases: [1.61.1, 1.66.0]
    images: [cdi-apiserver]
    daemon: [cdi-apiserver]
    watches:
      - resources: [cdiconfigs.cdi.kubevirt.io]
      - {resources: [configmaps], scope: kube-system, name: extension-apiserver-authentication}

  cdi-uploadproxy:
    title: Containerized Data Importer upload proxy
    source: "kubevirt/containerized-data-importer: cmd/cdi-uploadproxy, pkg/util/tls-crypto-watch"
    method: read
    releases: [1.61.1, 1.66.0]
    images: [cdi-uploadproxy]
    daemon: [cdi-uploadproxy]
    watches:
      - resources: [cdiconfigs.cdi.kubevirt.io]
