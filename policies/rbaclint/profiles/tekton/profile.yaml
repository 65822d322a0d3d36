version: 1
profiles:
  # Its images are named PROGRAM-HASH, after the import path.
  tekton-pipelines:
    title: Tekton Pipelines controller
    source: "tektoncd/pipeline: cmd/controller, pkg/reconciler"
    method: read
    releases: [0.61.0, 1.15.0]
    recognised: the flag -workingdirinit-image
    flags: [workingdirinit-image]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
      alone: {switch: true, flags: [disable-ha]}
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    election:
      - {scope: $home, when: {alone: false}}
    watches:
      - resources:
          [taskruns.tekton.dev, pipelineruns.tekton.dev, customruns.tekton.dev, verificationpolicies.tekton.dev,
           resolutionrequests.resolution.tekton.dev, pods, limitranges]
      - {resources: [configmaps, secrets], scope: $home}

  tekton-events:
    title: Tekton events controller
    source: "tektoncd/pipeline: cmd/events"
    method: read
    releases: [0.61.0, 1.15.0]
    images: [events-a9042f7efb0cbade2a868a1ee5ddd52c]
    generic_images: [cmd/events]
    signs: {groups: [tekton.dev]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [customruns.tekton.dev]
      - {resources: [taskruns.tekton.dev, pipelineruns.tekton.dev], since: 1.12.0, level: likely}
      - {resources: [configmaps], scope: $home}

  # What it shares with Knative's webhook is in that profile.
  tekton-webhook:
    title: Tekton Pipelines webhook
    source: "tektoncd/pipeline: cmd/webhook, vendor/knative.dev/pkg/webhook"
    method: read
    releases: [0.61.0, 1.15.0]
    images: [webhook-d4749e605405422fd87700164e31b2d1]
    watches:
      - resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io, customresourcedefinitions.apiextensions.k8s.io]

  tekton-triggers-webhook:
    title: Tekton Triggers webhook
    source: "tektoncd/triggers: cmd/webhook"
    method: read
    releases: [0.31.0, 0.37.0]
    images: [webhook-dd1edc925ee1772a9f76e2c1bc291ef6]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        level: likely
      - {resources: [configmaps, secrets], scope: $home, level: likely}

  tekton-resolvers:
    title: Tekton resolvers
    source: "tektoncd/pipeline: cmd/resolvers"
    method: read
    releases: [0.61.0, 1.15.0]
    images: [resolvers-ff86b24f130c42b88983d3c13993056d]
    generic_images: [cmd/resolvers]
    signs: {groups: [resolution.tekton.dev]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - {resources: [resolutionrequests.resolution.tekton.dev], level: likely}
      - {resources: [configmaps], scope: $home}

  tekton-triggers:
    title: Tekton Triggers controller
    source: "tektoncd/triggers: cmd/controller, pkg/reconciler"
    method: read
    releases: [0.31.0, 0.37.0]
    recognised: the flag -el-readtimeout
    flags: [el-readtimeout]
    watches:
      - resources:
          [eventlisteners.triggers.tekton.dev, interceptors.triggers.tekton.dev, clusterinterceptors.triggers.tekton.dev,
           deployments.apps, services]

  tekton-interceptors:
    title: Tekton core interceptors
    source: "tektoncd/triggers: cmd/interceptors, pkg/interceptors/server"
    method: read
    releases: [0.31.0, 0.37.0]
    images: [interceptors-3176d6a3f314c3655b30bfd36e421dd5]
    generic_images: [cmd/interceptors]
    signs: {env: [INTERCEPTOR_TLS_SECRET_NAME]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
      certificate: {env: [INTERCEPTOR_TLS_SECRET_NAME]}
    watches:
      - resources: [secrets]
    needs:
      - verbs: [get, update]
        resources: [secrets]
        scope: $home
        name: $certificate
        level: likely
        why: its certificate
      - verbs: [list, update]
        resources: [clusterinterceptors.triggers.tekton.dev]
        scope: $cluster
        level: likely
        why: publishing its CA

  tekton-event-listener:
    title: Tekton event listener
    source: "tektoncd/triggers: cmd/eventlistenersink, pkg/adapter"
    method: read
    releases: [0.31.0, 0.37.0]
    images: [eventlistenersink, eventlistenersink-7ad1faa98cddbcb0c24990303b220bb8]
    settings:
      everywhere: {switch: true, flags: [is-multi-ns]}
      scope: {flags: [el-namespace], fallback: $own}
    watches:
      - resources:
          [eventlisteners.triggers.tekton.dev, triggers.triggers.tekton.dev, triggerbindings.triggers.tekton.dev,
           triggertemplates.triggers.tekton.dev, interceptors.triggers.tekton.dev]
        when: {everywhere: false}
      - resources:
          [eventlisteners.triggers.tekton.dev, triggers.triggers.tekton.dev, triggerbindings.triggers.tekton.dev,
           triggertemplates.triggers.tekton.dev, interceptors.triggers.tekton.dev]
        scope: $cluster
        when: {everywhere: true}
      - resources: [clusterinterceptors.triggers.tekton.dev, clustertriggerbindings.triggers.tekton.dev]
        scope: $cluster

  # It passes the browser's requests on, under its own account.
  tekton-dashboard:
    title: Tekton Dashboard
    source: "tektoncd/dashboard: cmd/dashboard, src/api, src/containers/App"
    method: read
    releases: [0.54.0, 0.71.0]
    images: [dashboard-9623576a202fe86c8b7d1bc489905f86]
    generic_images: [cmd/dashboard]
    signs: {flags: [pipelines-namespace]}
    settings:
      scope: {flags: [namespaces], fallback: $anywhere}
    watches:
      - {resources: [pipelineruns.tekton.dev, taskruns.tekton.dev], level: likely, why: showing runs}

  tekton-chains:
    title: Tekton Chains
    source: "tektoncd/chains: cmd/controller, pkg/reconciler"
    method: read
    releases: [0.24.0, 0.29.2]
    images: [controller-92006fd957c0afd31de6a40b3e33b39f]
    generic_images: [cmd/controller]
    signs: {env: [METRICS_DOMAIN]}
    when: {domain: tekton.dev/chains}
    settings:
      domain: {env: [METRICS_DOMAIN]}
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources: [pipelineruns.tekton.dev, taskruns.tekton.dev]

  tekton-results-watcher:
    title: Tekton Results watcher
    source: "tektoncd/results: cmd/watcher, pkg/watcher"
    method: read
    releases: [0.13.3, 0.20.0]
    images: [watcher-83f971ea227fb24157c0c699b824a628]
    generic_images: [cmd/watcher]
    signs: {flags: [api_addr]}
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources: [pipelineruns.tekton.dev, taskruns.tekton.dev]
      - {resources: [customruns.tekton.dev], since: 0.20.0}

  # A ConfigMap may turn the checks off too.
  tekton-results-api:
    title: Tekton Results API
    source: "tektoncd/results: cmd/api, pkg/api/server/v1alpha2/auth"
    method: read
    releases: [0.13.3, 0.20.0]
    images: [api-b1b7ffa9ba32f7c3020c3b68830b30a8]
    when: {open: false}
    settings:
      open: {env: [AUTH_DISABLE]}
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
        level: likely
        why: checking its callers

  tekton-operator:
    title: Tekton operator
    source: "tektoncd/operator: pkg/reconciler/kubernetes, pkg/reconciler/platform"
    method: read
    releases: [0.74.1, 0.81.1]
    images: [operator-303303c315a48490ba6517859ef65b77]
    generic_images: [kubernetes/operator]
    signs: {flags: [unique-process-name]}
    watches:
      - resources:
          [tektonconfigs.operator.tekton.dev, tektonpipelines.operator.tekton.dev, tektontriggers.operator.tekton.dev,
           tektonchains.operator.tekton.dev, tektondashboards.operator.tekton.dev,
           tektoninstallersets.operator.tekton.dev]
