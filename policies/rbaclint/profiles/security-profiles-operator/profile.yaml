version: 1
profiles:
  security-profiles-operator:
    title: Security Profiles Operator
    source: "kubernetes-sigs/security-profiles-operator: cmd/security-profiles-operator/main.go, internal/pkg/manager"
    method: read
    releases: [0.8.4, 1.0.0]
    images: [security-profiles-operator]
    daemon: [security-profiles-operator]
    when: {word: manager}
    settings:
      scope: {env: [RESTRICT_TO_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster, narrow: "set RESTRICT_TO_NAMESPACE to %s"}
    election:
      - name: security-profiles-operator-lock
    # A flag may turn off each of its controllers.
    watches:
      - level: likely
        resources:
          [pods, daemonsets.apps, securityprofilesoperatordaemons.security-profiles-operator.x-k8s.io,
           securityprofilenodestatuses.security-profiles-operator.x-k8s.io, profilerecordings.security-profiles-operator.x-k8s.io]
