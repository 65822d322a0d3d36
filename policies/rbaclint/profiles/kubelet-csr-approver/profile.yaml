version: 1
profiles:
  kubelet-csr-approver:
    title: kubelet-csr-approver
    source: "postfinance/kubelet-csr-approver: internal/cmd, internal/controller"
    method: read
    releases: [1.0.0, 1.2.14]
    images: [kubelet-csr-approver]
    daemon: [kubelet-csr-approver]
    settings:
      elect: {switch: true, flags: [leader-election], env: [LEADER_ELECTION]}
    election:
      - {name: kubelet-csr-approver, since: 1.0.1, long_standing: true, when: {elect: true}}
    watches:
      - resources: [certificatesigningrequests.certificates.k8s.io]
    needs:
      - {verbs: [update], resources: [certificatesigningrequests.certificates.k8s.io/approval], level: likely, why: approving}
