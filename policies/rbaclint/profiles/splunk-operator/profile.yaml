version: 1
profiles:
  splunk-operator:
    title: Splunk Operator
    source: "splunk/splunk-operator: cmd/main.go, internal/controller"
    method: read
    releases: [2.5.2, 3.0.0]
    images: [splunk/splunk-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 270bec8c.splunk.com, when: {elect: true}}
    watches:
      - resources:
          [standalones.enterprise.splunk.com, clustermanagers.enterprise.splunk.com,
           indexerclusters.enterprise.splunk.com, licensemanagers.enterprise.splunk.com,
           monitoringconsoles.enterprise.splunk.com, searchheadclusters.enterprise.splunk.com, statefulsets.apps,
           secrets, pods, configmaps]
