version: 1
profiles:
  victoriametrics-operator:
    title: VictoriaMetrics operator
    source: "VictoriaMetrics/operator: internal/manager, internal/controller/operator"
    method: read
    releases: [0.48.0, 0.74.1]
    images: [victoriametrics/operator]
    daemon: [app, manager]
    unless: {reloader: true}
    settings:
      # Its configuration reloader is another tag of the same image.
      reloader: {flags: [reload-url, config-secret-name]}
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      partial: {flags: [controller.disableReconcileFor]}
      elect: {switch: true, flags: [leader-elect]}
      lock: {flags: [leader-elect-id], fallback: 57410f0d.victoriametrics.com}
      home: {flags: [leader-elect-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - when: {partial: false}
        resources:
          [vmagents.operator.victoriametrics.com, vmalerts.operator.victoriametrics.com,
           vmclusters.operator.victoriametrics.com, vmsingles.operator.victoriametrics.com,
           vmrules.operator.victoriametrics.com, vmservicescrapes.operator.victoriametrics.com, deployments.apps,
           statefulsets.apps, serviceaccounts]
      - resources:
          [vlogs.operator.victoriametrics.com, vmalertmanagers.operator.victoriametrics.com,
           vmalertmanagerconfigs.operator.victoriametrics.com, vmauths.operator.victoriametrics.com,
           vmnodescrapes.operator.victoriametrics.com, vmpodscrapes.operator.victoriametrics.com,
           vmprobes.operator.victoriametrics.com, vmscrapeconfigs.operator.victoriametrics.com,
           vmstaticscrapes.operator.victoriametrics.com, vmusers.operator.victoriametrics.com, secrets]
        since: 0.48.0
        when: {partial: false}
      - resources: [vlclusters.operator.victoriametrics.com, vlsingles.operator.victoriametrics.com, services]
        since: 0.59.0
        when: {partial: false}
      - {resources: [vmanomalies.operator.victoriametrics.com], since: 0.60.0, when: {partial: false}}
      - {resources: [vlagents.operator.victoriametrics.com], since: 0.61.0, when: {partial: false}}
      - resources: [vtclusters.operator.victoriametrics.com, vtsingles.operator.victoriametrics.com]
        since: 0.63.0
        when: {partial: false}
      - {resources: [vmdistributed.operator.victoriametrics.com], since: 0.68.0, when: {partial: false}}
      - {resources: [daemonsets.apps], since: 0.68.4, when: {partial: false}}
      - {resources: [vmanomalyconfigs.operator.victoriametrics.com], since: 0.69.0, when: {partial: false}}
      - {resources: [vldistributed.operator.victoriametrics.com], since: 0.74.0, when: {partial: false}}

  # Its needs come from its scrape configuration: see sources/components/prometheus.
  vmagent:
    title: VictoriaMetrics scraper
    source: "vmagent and victoria-metrics 1.79.5, each with a scrape configuration for every role;
      VictoriaMetrics/VictoriaMetrics 1.150.0, only read: lib/promscrape/discovery/kubernetes"
    method: recorded
    releases: [1.79.5, 1.150.0]
    images: [vmagent, victoria-metrics, victoriametrics-vmagent]
    daemon: [vmagent, vmagent-prod, victoria-metrics, victoria-metrics-prod]
    when: {file: true}
    config: file
    settings:
      file: {flags: [promscrape.config]}

  victoriametrics-config-reloader:
    title: VictoriaMetrics configuration reloader
    source: "VictoriaMetrics/operator: cmd/config-reloader"
    method: read
    releases: [0.52.0, 0.74.1]
    images: [victoriametrics/operator]
    when: {secret: true}
    settings:
      secret: {flags: [config-secret-name]}
      once: {switch: true, flags: [only-init-config]}
    needs:
      - {verbs: [get], resources: [secrets], object: $secret, why: its configuration}
      - {verbs: [list, watch], resources: [secrets], object: $secret, when: {once: false}, why: its configuration}

  # Single files were read, of no known release, so nothing is more than likely.
  vlagent:
    title: VictoriaLogs agent
    source: "VictoriaMetrics/VictoriaLogs 4cc25c9, 010d01a: app/vlagent/kubernetescollector"
    method: read
    images: [vlagent]
    when: {collector: true}
    settings:
      collector: {switch: true, flags: [kubernetesCollector]}
    watches:
      - {resources: [pods], level: likely, why: finding the logs of its node}
    needs:
      - {verbs: [get], resources: [pods], name: $any, level: likely, why: finding its node}
      - {verbs: [get], resources: [nodes], level: likely, why: the labels of its node}
