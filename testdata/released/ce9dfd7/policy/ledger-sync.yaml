version: 1
profiles:
  ledger-sync:
    title: Ledger sync
    source: "acme/ledger-sync 2.1.0: cmd/main.go"
    images: [acme/ledger-sync]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      ha: {flags: [ha], switch: true}
    needs:
      - {verbs: [list, watch], resources: [secrets], scope: $scope, why: its cache}
    election:
      - {name: ledger-sync, when: {ha: true}, since: 2.0.0}
