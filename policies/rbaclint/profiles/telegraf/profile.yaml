version: 1
profiles:
  telegraf:
    title: Telegraf
    source: "influxdata/telegraf: plugins/inputs/kubernetes, plugins/inputs/kube_inventory"
    method: read
    releases: [1.28.1, 1.39.3]
    images: [telegraf]
    daemon: [telegraf]
    config: file
    settings:
      file: {flags: [config], repeats: true, fallback: /etc/telegraf/telegraf.conf}
      kubelet: {text: '(?m)^\s*\[\[inputs\.kubernetes\]\]'}
      open_port: {text: ':10255\b'}
      inventory: {text: '(?m)^\s*\[\[inputs\.kube_inventory\]\]'}
      chosen: {text: '(?m)^\s*resource_(in|ex)clude\s*='}
    # A plugin that is refused logs it, and the others go on.
    needs:
      - verbs: [get]
        resources: [nodes/stats]
        when: {kubelet: true, open_port: false}
        level: likely
        why: its kubernetes input
      - verbs: [get]
        resources: [nodes/proxy]
        also: [nodes/pods]
        when: {kubelet: true, open_port: false}
        level: likely
        why: its kubernetes input
      - verbs: [list]
        resources: [deployments.apps, daemonsets.apps, statefulsets.apps, services]
        scope: $anywhere
        when: {inventory: true, chosen: false}
        level: likely
        why: its kube_inventory input

  telegraf-operator:
    title: Telegraf operator
    source: "influxdata/telegraf-operator: handler.go"
    method: read
    releases: [1.3.3, 1.3.11]
    images: [influxdb/telegraf-operator]
    needs:
      - {verbs: [create, update, delete], resources: [secrets], scope: $anywhere, level: likely,
         why: the configuration of each sidecar}
