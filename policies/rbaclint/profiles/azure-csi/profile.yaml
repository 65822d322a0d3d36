version: 1
profiles:
  azuredisk-csi-node:
    title: Azure Disk CSI node plugin
    source: "kubernetes-sigs/azuredisk-csi-driver: pkg/azuredisk/azuredisk.go"
    method: read
    releases: [1.30.12, 1.34.5]
    images: [azuredisk-csi]
    daemon: [azurediskplugin, azurediskplugin.exe]
    when: {node: true}
    settings:
      node: {flags: [nodeid]}
      taint: {flags: [remove-not-ready-taint], switch: true, fallback: "true"}
    needs:
      - {verbs: [get], resources: [nodes, csinodes.storage.k8s.io], name: $any, level: optional, when: {taint: true},
         since: 1.30.2, why: removing its node's start-up taint}

  azurefile-csi:
    title: Azure File CSI plugin
    source: "kubernetes-sigs/azurefile-csi-driver: pkg/azurefile/azurefile.go"
    method: read
    releases: [1.30.10, 1.35.7]
    images: [azurefile-csi]
    daemon: [azurefileplugin, azurefileplugin.exe]
    needs:
      - {verbs: [get], resources: [secrets], scope: $anywhere, name: $any, level: likely,
         condition: a volume keeps its account key in a Secret, why: reading storage account keys}

  azure-blob-csi:
    title: Azure Blob CSI plugin
    source: "kubernetes-sigs/blob-csi-driver: pkg/blob/blob.go"
    method: read
    releases: [1.24.11, 1.27.9]
    images: [blob-csi]
    daemon: [blobplugin]
    needs:
      - {verbs: [get], resources: [secrets], scope: $anywhere, name: $any, level: likely,
         condition: a volume keeps its account key in a Secret, why: reading storage account keys}
