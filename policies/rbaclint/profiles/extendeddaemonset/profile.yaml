version: 1
profiles:
  extendeddaemonset:
    title: Datadog ExtendedDaemonSet controller
    source: "DataDog/extendeddaemonset: main.go, controllers, pkg/config"
    method: read
    releases: [0.7.0, 0.8.1]
    images: [datadog/extendeddaemonset]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {flags: [enable-leader-election], switch: true, fallback: "true"}
    # The kind of the lock is a flag, whose default became a Lease after 0.8.1.
    election:
      - {name: extendeddaemonset-lock, resources: [configmaps], also: [leases.coordination.k8s.io], when: {elect: true}}
    watches:
      - resources:
          [extendeddaemonsets.datadoghq.com, extendeddaemonsetreplicasets.datadoghq.com,
           extendeddaemonsetsettings.datadoghq.com, pods, podtemplates]
