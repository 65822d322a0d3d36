version: 1
profiles:
  nack:
    title: NATS JetStream controller
    source: "nats-io/nack: cmd/jetstream-controller, controllers/jetstream, internal/controller"
    method: read
    releases: [0.15.0, 0.22.4]
    images: [jetstream-controller]
    daemon: [jetstream-controller]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
      loop: {switch: true, flags: [control-loop]}
    watches:
      - resources: [streams.jetstream.nats.io, consumers.jetstream.nats.io, accounts.jetstream.nats.io]
      - {resources: &stores [keyvalues.jetstream.nats.io, objectstores.jetstream.nats.io], since: 0.20.0}
      - {resources: *stores, since: 0.17.0, before: 0.20.0, when: {loop: true}}
