version: 1
profiles:
  cert-manager-csi-driver:
    title: cert-manager's CSI driver
    source: "cert-manager/csi-driver: cmd/app; cert-manager/csi-lib: manager/manager.go"
    method: read
    releases: [0.10.1, 0.16.0]
    images: [cert-manager-csi-driver]
    settings:
      as_pod: {switch: true, flags: [use-token-request]}
      gates: {flags: [pod-readiness-gate], repeats: true}
    watches:
      - resources: [certificaterequests.cert-manager.io]
      - {resources: [pods], when: {gates: true}}
    needs:
      - {verbs: [create], resources: [certificaterequests.cert-manager.io], scope: $anywhere, when: {as_pod: false},
         why: requesting a pod's certificate}
      - &prune {verbs: [delete], resources: [certificaterequests.cert-manager.io], scope: $anywhere, level: likely,
                why: dropping its old requests}

  cert-manager-csi-driver-spiffe:
    title: cert-manager's SPIFFE CSI driver
    source: "cert-manager/csi-driver-spiffe: internal/csi; cert-manager/csi-lib: manager/manager.go"
    method: read
    releases: &releases [0.8.1, 0.15.0]
    images: [cert-manager-csi-driver-spiffe]
    settings:
      as_itself: {switch: true, flags: [use-own-service-account]}
    watches:
      - resources: [certificaterequests.cert-manager.io]
    needs:
      - {verbs: [create], resources: [certificaterequests.cert-manager.io], scope: $anywhere, when: {as_itself: true},
         why: requesting a pod's certificate}
      - *prune

  cert-manager-csi-driver-spiffe-approver:
    title: cert-manager's SPIFFE approver
    source: "cert-manager/csi-driver-spiffe: internal/approver, internal/flags"
    method: read
    releases: *releases
    images: [cert-manager-csi-driver-spiffe-approver]
    settings:
      lock: {flags: [csi-driver-name], fallback: spiffe.csi.cert-manager.io}
      home: {flags: [leader-election-namespace], fallback: cert-manager}
    election:
      - {name: $lock, scope: $home}
    watches:
      - resources: [certificaterequests.cert-manager.io]
    needs:
      - {verbs: [update], resources: [certificaterequests.cert-manager.io/status], scope: $anywhere, why: approving a request}
