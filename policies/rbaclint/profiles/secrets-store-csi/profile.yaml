version: 1
profiles:
  secrets-store-csi-driver:
    title: Secrets Store CSI Driver
    source: "kubernetes-sigs/secrets-store-csi-driver: cmd/secrets-store-csi-driver, controllers"
    method: read
    releases: [1.4.0, 1.6.0]
    images: [csi-secrets-store/driver, secrets-store/driver, secrets-store-csi-driver]
    daemon: [secrets-store-csi]
    watches:
      - resources: [secretproviderclasspodstatuses.secrets-store.csi.x-k8s.io]
      - {resources: [pods, secretproviderclasses.secrets-store.csi.x-k8s.io], level: likely}
      - {resources: [csidrivers.storage.k8s.io], name: $any, since: 1.4.0, before: 1.6.0}

  secrets-store-aws-provider:
    title: AWS provider of the Secrets Store CSI driver
    source: "aws/secrets-store-csi-driver-provider-aws: server/server.go"
    method: read
    releases: [1.0.1, 3.1.1]
    images: [secrets-store-csi-driver-provider-aws]
    needs:
      - {verbs: [get], resources: [serviceaccounts], scope: $anywhere, level: likely, why: finding a pod's IAM role}
      - {verbs: [get], resources: [pods], scope: $anywhere, level: likely, why: finding a pod's region}
      - {verbs: [get], resources: [nodes], level: likely, why: finding a pod's region}
