version: 1
profiles:
  netdata:
    title: Netdata
    source: "netdata/netdata: go.d (k8s_state, k8s_kubelet), src/daemon/get-kubernetes-labels.sh.in"
    method: read
    releases: [1.45.0, 2.3.0, 2.11.0]
    images: [netdata/netdata]
    settings:
      state: {mount: ^/etc/netdata/go\.d/k8s_state\.conf$}
      kubelet: {mount: ^/etc/netdata/go\.d/k8s_kubelet\.conf$}
      home: {env: [MY_POD_NAMESPACE]}
      pod: {env: [MY_POD_NAME]}
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, when: {home: true, pod: true}, level: optional,
         why: its host labels}
      - {verbs: [get], resources: [namespaces], name: kube-system, when: {home: true, pod: true}, level: optional,
         why: its host labels}
      - verbs: [get]
        resources: [nodes/metrics]
        when: {kubelet: true}
        condition: where the kubelet's read-only port is closed
        why: its k8s_kubelet collector
    watches:
      - {resources: [nodes, pods], when: {state: true}, level: likely, why: its k8s_state collector}
      - {resources: [deployments.apps, cronjobs.batch, jobs.batch], since: 2.3.0, when: {state: true}, level: likely,
         why: its k8s_state collector}

  netdata-service-discovery:
    title: Netdata service discovery
    source: "netdata/agent-service-discovery: cmd/sd, manager/config/provider/kubernetes"
    method: read
    releases: [0.2.8, 0.2.10]
    images: [netdata/agent-sd]
    when: {map: true}
    settings:
      map: {flags: [config-map], env: [NETDATA_SD_CONFIG_MAP]}
      home: {env: [MY_POD_NAMESPACE], fallback: $cluster}
    watches:
      - {resources: [configmaps], scope: $home, why: its configuration}
      - resources: [pods, configmaps, secrets]
        scope: $anywhere
        condition: where its configuration discovers pods
        why: discovering targets
