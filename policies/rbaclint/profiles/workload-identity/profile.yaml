version: 1
profiles:
  eks-pod-identity-webhook:
    title: Amazon EKS Pod Identity Webhook
    source: "aws/amazon-eks-pod-identity-webhook: main.go"
    method: read
    releases: [0.5.5, 0.6.17]
    images: [amazon-eks-pod-identity-webhook]
    daemon: [webhook]
    hidden_by: [remote]
    settings:
      remote: {flags: [kube-api]}
    watches:
      - resources: [serviceaccounts]

  azure-workload-identity:
    title: Azure Workload Identity webhook
    source: "Azure/azure-workload-identity: cmd/webhook"
    method: read
    releases: [1.3.0, 1.6.0]
    images: [workload-identity/webhook]
    daemon: [manager]
    settings:
      manual: {switch: true, flags: [disable-cert-rotation]}
    watches:
      - {resources: [serviceaccounts], level: likely}
      - {resources: [secrets], scope: $own, when: {manual: false}}
      - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {manual: false}
        level: likely
