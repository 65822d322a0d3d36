version: 1
profiles:
  nifikop:
    title: NiFiKop
    source: "konpyutaika/nifikop b7fab3d: cmd/main.go, internal/controller"
    method: read
    releases: [1.10.0, 1.17.0]
    images: [nifikop]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: bf438697.konpyutaika.com, when: {elect: true}}
    watches:
      - resources:
          [nificlusters.nifi.konpyutaika.com, nifidataflows.nifi.konpyutaika.com, nifiusers.nifi.konpyutaika.com,
           nifiusergroups.nifi.konpyutaika.com, nifiparametercontexts.nifi.konpyutaika.com,
           nifiregistryclients.nifi.konpyutaika.com, services, pods, configmaps, persistentvolumeclaims, secrets]
