version: 1
profiles:
  aad-pod-identity-mic:
    title: AAD Pod Identity controller
    source: "Azure/aad-pod-identity: cmd/mic, pkg/mic/mic.go, pkg/crd/crd.go"
    method: read
    releases: &releases [1.7.5, 1.8.17]
    images: [aad-pod-identity/mic]
    daemon: [mic]
    settings:
      lock: {flags: [leader-election-name], fallback: aad-pod-identity-mic}
      home: {flags: [leader-election-namespace], fallback: default}
    election:
      - {resources: [endpoints], name: $lock, scope: $home}
    watches:
      - resources:
          [pods, nodes, azureidentities.aadpodidentity.k8s.io, azureidentitybindings.aadpodidentity.k8s.io,
           azureassignedidentities.aadpodidentity.k8s.io]

  aad-pod-identity-nmi:
    title: AAD Pod Identity node daemon
    source: "Azure/aad-pod-identity: cmd/nmi, pkg/k8s/client.go, pkg/crd/crd.go"
    method: read
    releases: *releases
    images: [aad-pod-identity/nmi]
    daemon: [nmi]
    settings:
      mode: {flags: [operation-mode], fallback: standard}
    watches:
      - resources: [pods]
      - {resources: [azureassignedidentities.aadpodidentity.k8s.io], when: {mode: standard}}
