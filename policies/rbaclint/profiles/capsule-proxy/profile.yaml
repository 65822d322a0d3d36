version: 1
profiles:
  capsule-proxy:
    title: Capsule Proxy
    source: "projectcapsule/capsule-proxy: main.go, internal/controllers, internal/request"
    method: read
    releases: [0.8.1, 0.14.0]
    images: [capsule-proxy]
    daemon: [capsule-proxy]
    # v0.14 has a flag for leader election, and does not use it.
    election: []
    watches:
      - resources: [capsuleconfigurations.capsule.clastix.io, tenants.capsule.clastix.io]
      - {resources: [proxysettings.capsule.clastix.io], level: likely}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], level: likely, why: checking its users}
