version: 1
profiles:
  kubevirt-operator:
    title: KubeVirt operator
    source: "kubevirt/kubevirt: pkg/virt-operator/application.go, pkg/controller/virtinformers.go"
    method: read
    releases: [1.9.0]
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
    releases: [1.66.0]
    images: [cdi-operator]
    election:
      - name: cdi-operator-leader-election-helper
