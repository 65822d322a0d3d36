version: 1
profiles:
  logging-operator:
    title: Logging operator
    source: "kube-logging/logging-operator: main.go, controllers, pkg/resources"
    method: read
    releases: [4.7.0, 6.7.0]
    images: [kube-logging/logging-operator, banzaicloud/logging-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: logging-operator.logging.banzaicloud.io, when: {elect: true}}
    watches:
      - resources:
          [loggings.logging.banzaicloud.io, flows.logging.banzaicloud.io, outputs.logging.banzaicloud.io,
           clusterflows.logging.banzaicloud.io, clusteroutputs.logging.banzaicloud.io]
      # --watch-namespace only adds a field selector to these.
      - resources:
          [pods, secrets, configmaps, services, serviceaccounts, persistentvolumeclaims, daemonsets.apps,
           statefulsets.apps, jobs.batch, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io]
      - resources:
          [fluentbitagents.logging.banzaicloud.io, syslogngflows.logging.banzaicloud.io,
           syslogngoutputs.logging.banzaicloud.io, syslogngclusterflows.logging.banzaicloud.io,
           syslogngclusteroutputs.logging.banzaicloud.io, eventtailers.logging-extensions.banzaicloud.io,
           hosttailers.logging-extensions.banzaicloud.io]
        since: 4.2.0
      - {resources: [namespaces], since: 4.3.0}
      - {resources: [loggingroutes.logging.banzaicloud.io], since: 4.4.0}
      - {resources: [fluentdconfigs.logging.banzaicloud.io, syslogngconfigs.logging.banzaicloud.io], since: 4.5.0}
      - {resources: [axosyslogs.logging.banzaicloud.io], since: 5.4.0}
