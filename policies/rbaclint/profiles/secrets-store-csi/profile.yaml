version: 1
profiles:
  secrets-store-csi-driver:
    title: Secrets Store CSI Driver
    source: "kubernetes-sigs/secrets-store-csi-driver: cmd/secrets-store-csi-driver, controllers"
    method: read
    releases: [1.4.0, 1.6.0]
    images: [csi-secrets-store/driver, secrets-store-csi-driver]
    daemon: [secrets-store-csi]
    watches:
      - resources: [secretproviderclasspodstatuses.secrets-store.csi.x-k8s.io]
      - {resources: [pods, secretproviderclasses.secrets-store.csi.x-k8s.io], level: likely}
