version: 1
profiles:
  kubelet-csr-approver:
    title: kubelet-csr-approver
    source: "postfinance/kubelet-csr-approver: internal/cmd, internal/controller"
    method: read
    releases: [1.2.14]
    images: [kubelet-csr-approver]
    daemon: [kubelet-csr-approver]
    watches:
      - resources: [certificatesigningrequests.certificates.k8s.io]
    needs:
      - {verbs: [update], resources: [certificatesigningrequests.certificates.k8s.io/approval], level: likely, why: approving}
