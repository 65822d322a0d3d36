version: 1
profiles:
  kube-state-metrics:
    title: kube-state-metrics
    source: 'kubernetes/kube-state-metrics: pkg/options, internal/store/builder.go, pkg/app'
    method: read
    releases: [1.9.0, 2.0.0, 2.20.0]
    images: [kube-state-metrics]
    daemon: [kube-state-metrics]
    since: 1.9.0
    hidden_by: [config]
    settings:
      auth: {flags: [auth-filter], switch: true}
      config: {flags: [config, apiserver]}
      custom: {flags: [custom-resource-state-only], switch: true}
      described: {flags: [custom-resource-state-config, custom-resource-state-config-file]}
      lenient: {flags: [continue-without-custom-resource-state-config-file], switch: true}
      kinds: {flags: [resources, collectors], repeats: true}
      scope: {flags: [namespaces, namespace], repeats: true, fallback: $cluster, narrow: pass --namespaces=%s}
      pod: {flags: [pod]}
      shard: {flags: [pod-namespace]}
    watches:
      - resources: [configmaps, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, replicationcontrollers, resourcequotas, secrets, services, daemonsets.apps, deployments.apps, replicasets.apps, statefulsets.apps, cronjobs.batch, jobs.batch, horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy, networkpolicies.networking.k8s.io, storageclasses.storage.k8s.io, volumeattachments.storage.k8s.io, certificatesigningrequests.certificates.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io, endpoints, endpointslices.discovery.k8s.io, serviceaccounts, ingressclasses.networking.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
        only: kinds
        unless: {custom: true}
      - resources: [ingresses.networking.k8s.io, leases.coordination.k8s.io, mutatingadmissionpolicies.admissionregistration.k8s.io, mutatingadmissionpolicybindings.admissionregistration.k8s.io, validatingadmissionpolicies.admissionregistration.k8s.io, validatingadmissionpolicybindings.admissionregistration.k8s.io]
        only: kinds
        since: 2.0.0
        unless: {custom: true}
        long_standing: true
      - resources: [configmaps, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, replicationcontrollers, resourcequotas, secrets, services, daemonsets.apps, deployments.apps, replicasets.apps, statefulsets.apps, cronjobs.batch, jobs.batch, horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy, networkpolicies.networking.k8s.io, storageclasses.storage.k8s.io, volumeattachments.storage.k8s.io, certificatesigningrequests.certificates.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
        unless: {custom: true, kinds: true}
      - resources: [ingresses.networking.k8s.io, leases.coordination.k8s.io]
        since: 2.0.0
        unless: {custom: true, kinds: true}
        long_standing: true
      - {resources: [endpoints], before: 2.18.0, unless: {custom: true, kinds: true}}
      - {resources: [endpointslices.discovery.k8s.io], since: 2.18.0, unless: {custom: true, kinds: true}}
      - resources: [mutatingadmissionpolicies.admissionregistration.k8s.io, mutatingadmissionpolicybindings.admissionregistration.k8s.io, validatingadmissionpolicies.admissionregistration.k8s.io, validatingadmissionpolicybindings.admissionregistration.k8s.io]
        since: 2.20.0
        unless: {custom: true, kinds: true}
      - resources: [customresourcedefinitions.apiextensions.k8s.io]
        scope: $cluster
        since: 2.9.0
        when: {described: true, lenient: false}
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
        when: {auth: true}
        why: checking callers
      - verbs: [get]
        resources: [pods, statefulsets.apps]
        scope: $shard
        name: $any
        when: {pod: true}
        why: finding its shard
