version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  netdata:
    title: Netdata
    source: "netdata/netdata 3cefc9e: src/go/plugin/go.d/collector/k8s_state; 165c7b3: k8s_kubelet"
    method: read
    images: [netdata/netdata]
    settings:
      state: {mount: ^/etc/netdata/go\.d/k8s_state\.conf$}
      kubelet: {mount: ^/etc/netdata/go\.d/k8s_kubelet\.conf$}
    needs:
      - verbs: [get]
        resources: [nodes/metrics]
        when: {kubelet: true}
        condition: where the kubelet's read-only port is closed
        why: its k8s_kubelet collector
    watches:
      - {resources: [nodes, pods], when: {state: true}, level: likely, why: its k8s_state collector}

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
