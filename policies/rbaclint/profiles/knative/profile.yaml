version: 1
profiles:
  knative-serving-controller:
    title: Knative Serving controller
    source: "knative/serving: cmd/controller, pkg/reconciler"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/controller]
    signs: {groups: [caching.internal.knative.dev]}
    watches:
      - resources:
          [services.serving.knative.dev, configurations.serving.knative.dev, revisions.serving.knative.dev,
           routes.serving.knative.dev, podautoscalers.autoscaling.internal.knative.dev,
           ingresses.networking.internal.knative.dev, deployments.apps, services]

  knative-activator:
    title: Knative activator
    source: "knative/serving: pkg/activator/net"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/activator]
    signs: {groups: [serving.knative.dev]}
    watches:
      - resources: [revisions.serving.knative.dev, services]
      - {resources: [endpoints], also: [endpointslices.discovery.k8s.io]}

  knative-autoscaler:
    title: Knative autoscaler
    source: "knative/serving: cmd/autoscaler, pkg/reconciler/autoscaling/kpa"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/autoscaler]
    signs: {groups: [autoscaling.internal.knative.dev]}
    watches:
      - resources:
          [podautoscalers.autoscaling.internal.knative.dev, metrics.autoscaling.internal.knative.dev,
           serverlessservices.networking.internal.knative.dev, pods]

  knative-webhook:
    title: Webhook of Knative or Tekton
    source: "knative/pkg: injection/sharedmain, webhook; cmd/webhook of knative/serving 1.12 and 1.23, and of
      tektoncd/pipeline 1.15"
    method: read
    images: [webhook-d4749e605405422fd87700164e31b2d1]
    generic_images: [cmd/webhook]
    signs: {env: [CONFIG_LOGGING_NAME]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - {resources: [configmaps, secrets], scope: $home, level: likely}

  knative-eventing-controller:
    title: Knative Eventing controller
    source: "knative/eventing: cmd/controller, pkg/reconciler"
    method: read
    releases: [1.16.3, 1.22.2]
    generic_images: [cmd/controller]
    signs: {env: [APISERVER_RA_IMAGE]}
    watches:
      - resources: [channels.messaging.knative.dev, pingsources.sources.knative.dev, deployments.apps, serviceaccounts]

  knative-operator:
    title: Knative operator
    source: "knative/operator: cmd/operator, pkg/reconciler"
    method: read
    releases: [1.17.2, 1.23.0]
    generic_images: [cmd/operator]
    signs: {env: [METRICS_DOMAIN]}
    when: {domain: knative.dev/operator}
    settings:
      domain: {env: [METRICS_DOMAIN]}
    watches:
      - resources: [knativeservings.operator.knative.dev, knativeeventings.operator.knative.dev]

  knative-net-istio:
    title: Knative's Istio controller
    source: "knative-extensions/net-istio: cmd/controller, pkg/reconciler"
    method: read
    releases: [1.16.0, 1.22.0]
    generic_images: [cmd/controller]
    signs: {env: [METRICS_DOMAIN]}
    when: {domain: knative.dev/net-istio}
    settings:
      domain: {env: [METRICS_DOMAIN]}
    watches:
      - resources:
          [ingresses.networking.internal.knative.dev, serverlessservices.networking.internal.knative.dev,
           virtualservices.networking.istio.io, gateways.networking.istio.io, destinationrules.networking.istio.io]

  # The image is named by digest, so kinds that came lately are left out.
  knative-channel-dispatcher:
    title: Knative in-memory channel dispatcher
    source: "knative/eventing: cmd/in_memory/channel_dispatcher, pkg/reconciler/inmemorychannel/dispatcher"
    method: read
    releases: [1.16.3, 1.22.2]
    images: [in_memory/channel_dispatcher]
    settings:
      scope: {env: [NAMESPACE], fallback: $cluster}
    watches:
      - resources: [inmemorychannels.messaging.knative.dev]

  knative-ping-adapter:
    title: Knative ping source adapter
    source: "knative/eventing: cmd/mtping, pkg/adapter/mtping"
    method: read
    releases: [1.16.3, 1.22.2]
    images: [cmd/mtping]
    watches:
      - resources: [pingsources.sources.knative.dev]

  knative-job-sink:
    title: Knative job sink
    source: "knative/eventing: cmd/jobsink"
    method: read
    releases: [1.16.3, 1.22.2]
    images: [cmd/jobsink]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [jobsinks.sinks.knative.dev]
      - {resources: [secrets], scope: $home}

  knative-request-reply:
    title: Knative request-reply service
    source: "knative/eventing: cmd/requestreply"
    method: read
    releases: [1.20.0, 1.22.2]
    images: [cmd/requestreply]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [requestreplies.eventing.knative.dev]
      - {resources: [secrets], scope: $home}
