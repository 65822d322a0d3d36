version: 1
profiles:
  datadog-operator:
    title: Datadog Operator
    source: "DataDog/datadog-operator: cmd/main.go, pkg/config, internal/controller"
    method: read
    releases: [1.9.0, 1.18.0, 1.29.0]
    images: [datadoghq/operator, registry.datadoghq.com/operator, datadog/operator]
    daemon: [manager]
    settings:
      scope:
        env: [DD_AGENT_WATCH_NAMESPACE, WATCH_NAMESPACE]
        fallback: $cluster
        narrow: "set WATCH_NAMESPACE to %s"
      agents: {switch: true, flags: [datadogAgentEnabled], env: [DD_AGENT_CONTROLLER_ENABLED], fallback: "true"}
      elect: {switch: true, flags: [enable-leader-election], env: [DD_LEADER_ELECTION_ENABLED], fallback: "true"}
      monitors: {switch: true, flags: [datadogMonitorEnabled], env: [DD_MONITOR_CONTROLLER_ENABLED]}
      monitors_in: {env: [DD_MONITOR_WATCH_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster}
      slos: {switch: true, flags: [datadogSLOEnabled], env: [DD_SLO_CONTROLLER_ENABLED]}
      slos_in: {env: [DD_SLO_WATCH_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster}
      dashboards: {switch: true, flags: [datadogDashboardEnabled], env: [DD_DASHBOARD_CONTROLLER_ENABLED]}
      dashboards_in: {env: [DD_DASHBOARD_WATCH_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster}
      generic: {switch: true, flags: [datadogGenericResourceEnabled], env: [DD_GENERIC_RESOURCE_CONTROLLER_ENABLED]}
      generic_in: {env: [DD_GENERIC_RESOURCE_WATCH_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster}
      profiles: {switch: true, flags: [datadogAgentProfileEnabled], env: [DD_AGENT_PROFILE_CONTROLLER_ENABLED]}
      profiles_in: {env: [DD_AGENT_PROFILE_WATCH_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster}
    election:
      - {name: datadog-operator-lock, when: {elect: true}}
    watches:
      - when: {agents: true}
        resources:
          [datadogagents.datadoghq.com, secrets, configmaps, serviceaccounts, daemonsets.apps, deployments.apps,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      - {resources: [poddisruptionbudgets.policy, networkpolicies.networking.k8s.io], when: {agents: true}}
      - resources: [clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
        scope: $cluster
        when: {agents: true}
      - {resources: [datadogagentinternals.datadoghq.com], since: 1.27.0, when: {agents: true}}
      - {resources: [datadogagentprofiles.datadoghq.com], scope: $profiles_in, when: {agents: true, profiles: true}}
      - {resources: [nodes], scope: $cluster, when: {agents: true, profiles: true}}
      - {resources: [datadogmonitors.datadoghq.com], scope: $monitors_in, when: {monitors: true}}
      - {resources: [datadogslos.datadoghq.com], scope: $slos_in, when: {slos: true}}
      - {resources: [datadogdashboards.datadoghq.com], scope: $dashboards_in, since: 1.13.0, when: {dashboards: true}}
      - {resources: [datadoggenericresources.datadoghq.com], scope: $generic_in, since: 1.13.0, when: {generic: true}}

  # Its configuration file can change all of this, so nothing is more than likely.
  datadog-cluster-agent:
    title: Datadog Cluster Agent
    source: "DataDog/datadog-agent, in the fork StackVista/stackstate-agent, and at 25701fe: pkg/util/kubernetes/apiserver"
    method: read
    releases: [7.33.0, 7.51.1]
    images: [datadoghq/cluster-agent, registry.datadoghq.com/cluster-agent, datadog/cluster-agent]
    daemon: [datadog-cluster-agent]
    settings:
      tags: {switch: true, env: [DD_KUBERNETES_COLLECT_METADATA_TAGS], fallback: "true"}
      elect: {switch: true, env: [DD_LEADER_ELECTION]}
      lock: {env: [DD_LEADER_LEASE_NAME], fallback: datadog-leader-election}
      home: {env: [DD_KUBE_RESOURCES_NAMESPACE], fallback: $own}
    election:
      - {resources: [configmaps], also: [leases.coordination.k8s.io], name: $lock, scope: $home, when: {elect: true}, level: likely}
    watches:
      - {resources: [nodes], when: {tags: true}, level: likely}
      - {resources: [endpoints], also: [endpointslices.discovery.k8s.io], when: {tags: true}, level: likely}

  datadog-agent:
    title: Datadog Agent
    source: "DataDog/datadog-agent, in the fork StackVista/stackstate-agent: pkg/util/kubernetes/kubelet"
    method: read
    releases: [7.33.0, 7.51.1]
    images: [datadoghq/agent, registry.datadoghq.com/agent, datadog/agent]
    daemon: [agent]
    when: {kubelet: true}
    unless: {server: true}
    settings:
      kubelet: {env: [DD_KUBERNETES_KUBELET_HOST]}
      server: {env: [DD_KUBELET_USE_API_SERVER]}
    needs:
      - {verbs: [get], resources: [nodes/proxy], also: [nodes/pods], level: likely, why: asking the kubelet for its pods}
      - {verbs: [get], resources: [nodes/metrics, nodes/stats], level: likely, why: its kubelet check}
