version: 1
profiles:
  addon-resizer:
    title: Addon Resizer
    source: "kubernetes/autoscaler: addon-resizer/nanny"
    method: read
    releases: [1.8.14, 1.8.20, 1.8.24]
    images: [addon-resizer]
    daemon: [pod_nanny]
    settings:
      home: {flags: [namespace], env: [MY_POD_NAMESPACE], fallback: $own}
      # Without a pod's name, newer releases read the Deployment alone.
      pod: {flags: [pod], env: [MY_POD_NAME]}
      deployment: {flags: [deployment]}
      metrics: {switch: true, flags: [use-metrics]}
      mode: {flags: [scaling-mode], fallback: node-proportional}
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, when: {pod: true}, why: reading its pod's resources}
      - {verbs: [get], resources: [deployments.apps], scope: $home, name: $deployment, level: likely, since: 1.8.7, why: resizing}
      - {verbs: [patch], resources: [deployments.apps], scope: $home, name: $deployment, level: likely, since: 1.8.14,
         why: resizing}
      - {verbs: [list], resources: [nodes], when: {metrics: false, mode: node-proportional}, level: likely, why: counting nodes}
      - {verbs: [get], resources: [/metrics], when: {metrics: true}, level: likely, why: counting nodes}
