version: 1
profiles:
  kyverno:
    title: Kyverno
    source: 'kyverno/kyverno: cmd/*/main.go, cmd/internal, pkg/leaderelection'
    method: read
    releases: [1.10.0, 1.19.0]
    images: [kyverno, kyverno/background-controller, kyverno/cleanup-controller, kyverno/reports-controller]
    daemon: [background-controller, cleanup-controller, kyverno, reports-controller]
    since: 1.10.0
    settings:
      home: &home {env: [KYVERNO_NAMESPACE], fallback: kyverno}
      options: &options {env: [INIT_CONFIG], fallback: kyverno}
      metrics: &metrics {env: [METRICS_CONFIG], fallback: kyverno-metrics}
      deployment: {env: [KYVERNO_DEPLOYMENT], fallback: kyverno}
      authority: {flags: [caSecretName], fallback: $any}
      certificate: {flags: [tlsSecretName], fallback: $any}
      caches: {flags: [enableConfigMapCaching], switch: true, fallback: "true"}
      exceptions: {flags: [enablePolicyException], switch: true}
      exceptions_from: {flags: [exceptionNamespace]}
      scans: {flags: [backgroundScan], switch: true, fallback: "true"}
      admissions: {flags: [admissionReports], switch: true, fallback: "true"}
      aggregates: {flags: [aggregateReports], switch: true, fallback: "true"}
      open_reports: &open_reports {flags: [openreportsEnabled], switch: true}
      native_reports: {flags: [validatingAdmissionPolicyReports], switch: true, fallback: "true"}
    election:
      - {scope: $home, name: kyverno-background-controller, when: {image: background-controller}}
      - {scope: $home, name: kyverno-cleanup-controller, when: {image: cleanup-controller}}
      - {scope: $home, name: kyverno, when: {image: kyverno}}
      - {scope: $home, name: kyverno-reports-controller, when: {image: reports-controller}}
    watches:
      - &own_options {resources: [configmaps], scope: $home, name: $options}
      - &own_metrics {resources: [configmaps], scope: $home, name: $metrics}
      - {resources: [globalcontextentries.kyverno.io], since: 1.12.0}
      - {resources: [configmaps], when: {caches: true, image: &engines [kyverno, background-controller, reports-controller]}}
      - {resources: [secrets], scope: $home, since: 1.11.0, when: {image: *engines}}
      - {resources: [policyexceptions.kyverno.io], before: 1.13.0, when: {exceptions: true, image: *engines}}
      - {resources: [policyexceptions.kyverno.io], since: 1.13.0, when: {exceptions: true, exceptions_from: true, image: *engines}}

      # The admission and the background controller.
      - resources: [clusterpolicies.kyverno.io, policies.kyverno.io, updaterequests.kyverno.io, namespaces]
        when: &appliers {image: [kyverno, background-controller]}
      - resources:
          [generatingpolicies.policies.kyverno.io, mutatingpolicies.policies.kyverno.io, policyexceptions.policies.kyverno.io]
        since: 1.15.0
        when: *appliers
      - resources: [namespacedgeneratingpolicies.policies.kyverno.io, namespacedmutatingpolicies.policies.kyverno.io]
        since: 1.17.0
        when: *appliers

      # The admission controller.
      - resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
        when: &admission {image: kyverno}
      - {resources: [secrets, deployments.apps, leases.coordination.k8s.io], scope: $home, when: *admission}
      - resources: &validating [validatingpolicies.policies.kyverno.io, imagevalidatingpolicies.policies.kyverno.io]
        since: 1.14.0
        when: *admission
      - {resources: [policyexceptions.policies.kyverno.io], since: 1.14.0, when: *admission}
      - resources:
          &namespaced [namespacedvalidatingpolicies.policies.kyverno.io, namespacedimagevalidatingpolicies.policies.kyverno.io]
        since: 1.16.0
        when: *admission
      # Without this count it runs, and writes no reports.
      - resources: &ephemeral [ephemeralreports.reports.kyverno.io, clusterephemeralreports.reports.kyverno.io]
        since: 1.13.0
        level: likely
        when: {admissions: true, image: kyverno}
      - {resources: *ephemeral, since: 1.13.0, level: likely, when: {image: background-controller}}

      # The cleanup controller.
      - resources:
          [cleanuppolicies.kyverno.io, clustercleanuppolicies.kyverno.io, namespaces,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: &cleanup {image: cleanup-controller}
      - {resources: [cronjobs.batch], before: 1.11.0, when: *cleanup}
      - {resources: [secrets], scope: $home, before: 1.11.0, when: *cleanup}
      - {resources: [secrets], scope: $home, name: $authority, since: 1.11.0, when: *cleanup}
      - {resources: [secrets], scope: $home, name: $certificate, since: 1.11.0, when: *cleanup}
      - {resources: [configmaps], since: 1.11.0, when: {caches: true, image: cleanup-controller}}
      - {resources: [deployments.apps], scope: $home, name: $deployment, since: 1.13.0, when: *cleanup}
      - {resources: [deletingpolicies.policies.kyverno.io, policyexceptions.policies.kyverno.io], since: 1.15.0, when: *cleanup}
      - {resources: [namespaceddeletingpolicies.policies.kyverno.io], since: 1.16.0, when: *cleanup}

      # The reports controller, which follows the policies for either kind of report.
      - resources: [clusterpolicies.kyverno.io, policies.kyverno.io, namespaces]
        when: &scanning {scans: true, image: reports-controller}
      - resources: [backgroundscanreports.kyverno.io, clusterbackgroundscanreports.kyverno.io]
        before: 1.12.0
        when: *scanning
      - {resources: *ephemeral, since: 1.12.0, when: *scanning}
      - {resources: [policyexceptions.kyverno.io], since: 1.12.0, when: *scanning}
      - {resources: [policyexceptions.policies.kyverno.io], since: 1.14.0, when: *scanning}
      - {resources: *validating, since: 1.14.0, when: *scanning}
      - {resources: [mutatingpolicies.policies.kyverno.io], since: 1.15.0, when: *scanning}
      - {resources: *namespaced, since: 1.16.0, when: *scanning}
      - {resources: [namespacedmutatingpolicies.policies.kyverno.io], since: 1.18.0, when: *scanning}
      - resources: [clusterpolicies.kyverno.io, policies.kyverno.io]
        when: &reporting {admissions: true, image: reports-controller}
      - {resources: *validating, since: 1.14.0, when: *reporting}
      - {resources: [mutatingpolicies.policies.kyverno.io], since: 1.15.0, when: *reporting}
      - {resources: *namespaced, since: 1.16.0, when: *reporting}
      - {resources: [namespacedmutatingpolicies.policies.kyverno.io], since: 1.18.0, when: *reporting}
      - {resources: *ephemeral, since: 1.12.0, when: &aggregating {admissions: true, aggregates: true, image: reports-controller}}
      - {resources: [generatingpolicies.policies.kyverno.io], since: 1.15.0, when: *aggregating}
      - {resources: [namespacedgeneratingpolicies.policies.kyverno.io], since: 1.18.0, when: *aggregating}
      - resources: [policyreports.wgpolicyk8s.io, clusterpolicyreports.wgpolicyk8s.io]
        since: 1.12.0
        when: *aggregating
        unless: {open_reports: true}
      - resources: [reports.openreports.io, clusterreports.openreports.io]
        since: 1.15.0
        when: {admissions: true, aggregates: true, open_reports: true, image: reports-controller}
      - resources:
          [validatingadmissionpolicies.admissionregistration.k8s.io,
           validatingadmissionpolicybindings.admissionregistration.k8s.io]
        since: 1.15.0
        level: likely
        when: {scans: true, native_reports: true, image: reports-controller}
    needs:
      - verbs: [create, update]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        level: likely
        when: *admission
        why: registering its webhooks
      - verbs: [get]
        resources: &definitions [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: *admission
        why: checking that its CRDs are installed
      - verbs: [get]
        resources: *definitions
        name: $any
        since: 1.12.0
        when: {image: [background-controller, cleanup-controller]}
        why: checking that its CRDs are installed

  kyverno-init:
    title: Kyverno's init container
    source: "kyverno/kyverno: cmd/kyverno-init/main.go, cmd/internal"
    method: read
    releases: [1.10.0, 1.19.0]
    images: [kyvernopre]
    since: 1.10.0
    settings:
      home: *home
      options: *options
      metrics: *metrics
      open_reports: *open_reports
    # With OpenReports it may leave before it takes the lock.
    election:
      - {scope: $home, name: kyvernopre, unless: {open_reports: true}}
    watches: [*own_options, *own_metrics]

  kyverno-hooks:
    title: Kyverno's uninstall jobs
    source: "kyverno/kyverno: cmd/readiness-checker/main.go"
    method: read
    releases: [1.18.2, 1.19.0]
    images: [kyverno/readiness-checker]
    when: {word: [delete-webhooks, scale-deploy]}
    settings:
      home: {flags: [namespace], fallback: kyverno}
    needs:
      - verbs: [list]
        resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {word: delete-webhooks}
        why: removing its webhooks
      - {verbs: [list], resources: [deployments.apps], scope: $home, when: {word: scale-deploy}, level: likely, why: stopping Kyverno}

  kyverno-migrate:
    title: Kyverno's migration job
    source: "kyverno/kyverno: cmd/cli/kubectl-kyverno/commands/migrate"
    method: read
    releases: [1.13.6, 1.19.0]
    images: [kyverno-cli]
    when: {word: migrate, resource: true}
    settings:
      resource: {flags: [resource], repeats: true}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, why: finding the stored versions}
