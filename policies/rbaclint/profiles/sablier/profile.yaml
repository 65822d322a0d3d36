version: 1
profiles:
  sablier:
    title: Sablier
    source: "sablierapp/sablier: its Kubernetes provider, and its flags"
    method: read
    releases: [1.8.0, 1.16.2]
    images: [sablierapp/sablier, acouvreur/sablier]
    when: {provider: kubernetes}
    settings:
      provider: {flags: [provider.name], env: [PROVIDER_NAME, SABLIER_PROVIDER_NAME]}
    watches:
      - {resources: [deployments.apps, statefulsets.apps], level: likely}
    needs:
      - {verbs: [get, update], resources: [deployments.apps/scale], scope: $anywhere, name: $any, level: likely,
         why: waking a workload}
