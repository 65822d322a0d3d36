version: 1
profiles:
  approver-policy:
    title: cert-manager's approver-policy
    source: "cert-manager/approver-policy: pkg/internal/cmd, pkg/internal/controllers"
    method: read
    releases: [0.15.0, 0.27.0]
    images: [cert-manager-approver-policy]
    daemon: [cert-manager-approver-policy]
    settings:
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: policy.cert-manager.io, scope: $home}
    watches:
      - resources: [certificaterequests.cert-manager.io, certificaterequestpolicies.policy.cert-manager.io]
