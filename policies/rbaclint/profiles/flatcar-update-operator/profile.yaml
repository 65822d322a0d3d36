version: 1
profiles:
  flatcar-update-operator:
    title: Flatcar update operator
    source: "flatcar/flatcar-linux-update-operator: pkg/operator"
    method: read
    releases: [0.8.0, 0.9.0]
    images: [flatcar-linux-update-operator]
    daemon: [update-operator]
    when: {word: update-operator}
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {resources: [configmaps], name: flatcar-linux-update-operator-lock, scope: $home}
      - {name: flatcar-linux-update-operator-lock, scope: $home, since: 0.9.0}
    needs:
      - {verbs: [list, get, update], resources: [nodes], scope: $cluster, why: choosing the nodes to reboot}

  flatcar-update-agent:
    title: Flatcar update agent
    source: "flatcar/flatcar-linux-update-operator: pkg/agent, pkg/k8sutil"
    method: read
    releases: [0.8.0, 0.9.0]
    images: [flatcar-linux-update-operator]
    daemon: [update-agent]
    when: {word: update-agent}
    needs:
      - {verbs: [get, update, watch], resources: [nodes], name: $any, why: reporting its node's state}
