version: 1
profiles:
  knative-broker-controller:
    title: Knative broker controller
    source: "knative/eventing: cmd/mtchannel_broker, pkg/reconciler/broker"
    method: read
    releases: [1.14.0, 1.22.0]
    images: [cmd/mtchannel_broker]
    watches:
      - resources: [brokers.eventing.knative.dev, subscriptions.messaging.knative.dev, configmaps]
      - {resources: [eventpolicies.eventing.knative.dev], since: 1.15.0}

  knative-broker-filter:
    title: Knative broker filter
    source: "knative/eventing: cmd/broker/filter"
    method: read
    releases: [1.14.0, 1.22.0]
    generic_images: [broker/filter]
    signs: {env: [FILTER_PORT]}
    watches:
      - resources: [brokers.eventing.knative.dev, triggers.eventing.knative.dev]
      - {resources: [eventpolicies.eventing.knative.dev], since: 1.15.0}
      - {resources: [subscriptions.messaging.knative.dev], since: 1.16.0}

  knative-broker-ingress:
    title: Knative broker ingress
    source: "knative/eventing: cmd/broker/ingress"
    method: read
    releases: [1.14.0, 1.22.0]
    generic_images: [broker/ingress]
    signs: {env: [INGRESS_PORT]}
    watches:
      - resources: [brokers.eventing.knative.dev]
      - {resources: [eventpolicies.eventing.knative.dev], since: 1.15.0}

  knative-channel-controller:
    title: Knative in-memory channel controller
    source: "knative/eventing: pkg/reconciler/inmemorychannel/controller"
    method: read
    releases: [1.14.0, 1.22.0]
    images: [in_memory/channel_controller]
    watches:
      - resources:
          [inmemorychannels.messaging.knative.dev, deployments.apps, endpoints, services, serviceaccounts,
           rolebindings.rbac.authorization.k8s.io]
      - {resources: [eventpolicies.eventing.knative.dev], since: 1.15.0}
