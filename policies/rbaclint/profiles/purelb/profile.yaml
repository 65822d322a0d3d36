version: 1
profiles:
  purelb-allocator:
    title: PureLB allocator
    source: &source "purelb/purelb: cmd, internal/k8s"
    method: read
    releases: [0.13.0, 0.16.6]
    images: [purelb/allocator]
    watches:
      - resources: [services, servicegroups.purelb.io, lbnodeagents.purelb.io]

  purelb-node-agent:
    title: PureLB node agent
    source: *source
    method: read
    releases: [0.13.0, 0.16.6]
    images: [purelb/lbnodeagent]
    watches:
      - resources: [services, servicegroups.purelb.io, lbnodeagents.purelb.io]
      - {resources: [endpoints], before: 0.14.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 0.14.0}
