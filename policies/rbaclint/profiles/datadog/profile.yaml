version: 1
profiles:
  datadog-operator:
    title: Datadog Operator
    source: "DataDog/datadog-operator: cmd/main.go, pkg/config, internal/controller"
    method: read
    releases: [1.29.0]
    images: [datadoghq/operator, registry.datadoghq.com/operator, datadog/operator]
    daemon: [manager]
    settings:
      scope:
        env: [DD_AGENT_WATCH_NAMESPACE, WATCH_NAMESPACE]
        fallback: $cluster
        narrow: "set WATCH_NAMESPACE to %s"
      agents: {switch: true, flags: [datadogAgentEnabled], fallback: "true"}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
    election:
      - {name: datadog-operator-lock, when: {elect: true}}
    watches:
      - when: {agents: true}
        resources:
          [datadogagents.datadoghq.com, secrets, configmaps, serviceaccounts, daemonsets.apps, deployments.apps,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]

  # Single files were read, of no known release, so nothing is more than likely.
  datadog-cluster-agent:
    title: Datadog Cluster Agent
    source: "DataDog/datadog-agent 25701fe: pkg/util/kubernetes/apiserver/controllers"
    method: read
    images: [datadoghq/cluster-agent, registry.datadoghq.com/cluster-agent, datadog/cluster-agent]
    daemon: [datadog-cluster-agent]
    watches:
      - {resources: [nodes], level: likely}
      - {resources: [endpoints], also: [endpointslices.discovery.k8s.io], level: likely}

  datadog-agent:
    title: Datadog Agent
    source: "DataDog/datadog-agent: pkg/util/kubernetes/kubelet"
    method: read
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
