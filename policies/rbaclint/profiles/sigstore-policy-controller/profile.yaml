version: 1
profiles:
  sigstore-policy-controller:
    title: Sigstore policy-controller
    source: "sigstore/policy-controller: pkg/reconciler"
    method: read
    releases: [0.12.0, 0.15.1]
    images: [policy-controller/policy-controller]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [clusterimagepolicies.policy.sigstore.dev, trustroots.policy.sigstore.dev]
      - {resources: [configmaps, secrets], scope: $home}
