version: 1
profiles:
  gcp-secrets-provider:
    title: Secret Manager provider for the Secrets Store CSI driver
    source: "GoogleCloudPlatform/secrets-store-csi-driver-provider-gcp: auth/auth.go"
    method: read
    releases: [1.2.0, 1.15.0]
    images: [secrets-store-csi-driver-provider-gcp/plugin]
    needs:
      - verbs: [get]
        resources: [serviceaccounts]
        scope: $cluster
        condition: when a pod mounts a secret with its workload identity
        why: reading that pod's account
