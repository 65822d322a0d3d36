version: 1
profiles:
  knative-serving-controller:
    title: Knative Serving controller
    source: "knative/serving: cmd/controller, pkg/reconciler"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/controller]
    signs: {groups: [caching.internal.knative.dev]}
    settings: &shared
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
      alone: {switch: true, flags: [disable-ha]}
    # It takes a Lease for each reconciler and bucket.
    election: &buckets
      - {name: $any, scope: $home, when: {alone: false}, level: likely}
    watches:
      - resources:
          [services.serving.knative.dev, configurations.serving.knative.dev, revisions.serving.knative.dev,
           routes.serving.knative.dev, podautoscalers.autoscaling.internal.knative.dev,
           ingresses.networking.internal.knative.dev, deployments.apps, services, namespaces,
           serverlessservices.networking.internal.knative.dev, certificates.networking.internal.knative.dev,
           clusterdomainclaims.networking.internal.knative.dev, domainmappings.serving.knative.dev,
           images.caching.internal.knative.dev]
      - &endpoints {resources: [endpoints], also: [endpointslices.discovery.k8s.io]}
      - &configuration {resources: [configmaps], scope: $home, why: its configuration}

  knative-activator:
    title: Knative activator
    source: "knative/serving: pkg/activator/net"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/activator]
    signs: {groups: [serving.knative.dev]}
    settings: &home
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [revisions.serving.knative.dev, services]
      - *endpoints
      - *configuration
      - {resources: [secrets], scope: $home}

  knative-autoscaler:
    title: Knative autoscaler
    source: "knative/serving: cmd/autoscaler, pkg/reconciler/autoscaling/kpa"
    method: read
    releases: [1.12.2, 1.19.0, 1.23.0]
    generic_images: [cmd/autoscaler]
    signs: {groups: [autoscaling.internal.knative.dev]}
    settings: *home
    election:
      - {name: $any, scope: $home, level: likely}
    watches:
      - resources:
          [podautoscalers.autoscaling.internal.knative.dev, metrics.autoscaling.internal.knative.dev,
           serverlessservices.networking.internal.knative.dev, pods, leases.coordination.k8s.io]
      - *endpoints
      - *configuration

  knative-autoscaler-hpa:
    title: Knative HPA autoscaler
    source: "knative/serving: cmd/autoscaler-hpa, pkg/reconciler/autoscaling/hpa"
    method: read
    releases: [1.12.2, 1.23.0]
    images: [cmd/autoscaler-hpa]
    settings: *shared
    election: *buckets
    watches:
      - resources:
          [podautoscalers.autoscaling.internal.knative.dev, metrics.autoscaling.internal.knative.dev,
           serverlessservices.networking.internal.knative.dev, horizontalpodautoscalers.autoscaling]
      - *configuration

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
    settings: *shared
    election: *buckets
    # The image is named by digest, so kinds that came lately are left out.
    watches:
      - resources:
          [channels.messaging.knative.dev, subscriptions.messaging.knative.dev, pingsources.sources.knative.dev,
           apiserversources.sources.knative.dev, containersources.sources.knative.dev, sinkbindings.sources.knative.dev,
           brokers.eventing.knative.dev, triggers.eventing.knative.dev, eventtypes.eventing.knative.dev,
           parallels.flows.knative.dev, sequences.flows.knative.dev, customresourcedefinitions.apiextensions.k8s.io,
           deployments.apps, serviceaccounts, namespaces]
      - *configuration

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
