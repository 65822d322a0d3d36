version: 1
profiles:
  ledger-sync:
    title: Ledger sync
    images: [acme/ledger-sync]
    settings:
      scope: {flags: [namespace], fallback: $cluster}
    needs:
      - {verbs: [list, watch], resources: [secrets], scope: $scope, why: its cache, from: "internal/cache.go:41"}
