version: 1
profiles:
  alibaba-cloud-csi:
    title: Alibaba Cloud CSI plugin
    source: "kubernetes-sigs/alibaba-cloud-csi-driver: main.go, pkg/disk"
    method: read
    releases: [1.34.3, 1.37.1]
    images: [acs/csi-plugin]
    daemon: [plugin.csi.alibabacloud.com]
    settings:
      drivers: {flags: [driver], fallback: disk}
      node: {flags: [run-node-service], switch: true, fallback: "true"}
      controller: {flags: [run-as-controller], switch: true}
      service: {env: [SERVICE_TYPE]}
    needs:
      - {verbs: [get], resources: [configmaps], scope: kube-system, name: csi-plugin, level: optional, why: its settings}
      - verbs: [get]
        resources: [nodes]
        name: $any
        when: {drivers: [disk, diskplugin.csi.alibabacloud.com], node: true, controller: false}
        unless: {service: provisioner}
        level: likely
        why: counting the disks that its node can take
