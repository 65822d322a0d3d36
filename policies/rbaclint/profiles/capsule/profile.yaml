version: 1
profiles:
  capsule:
    title: Capsule
    source: "projectcapsule/capsule: cmd/controller, internal/controllers/tenant"
    method: read
    releases: [0.7.0, 0.14.0]
    images: [projectcapsule/capsule]
    watches:
      - resources: [tenants.capsule.clastix.io, limitranges, networkpolicies.networking.k8s.io, rolebindings.rbac.authorization.k8s.io]
        level: likely
