version: 1
profiles:
  custom-pod-autoscaler:
    title: Custom Pod Autoscaler operator
    source: "jthomperoo/custom-pod-autoscaler-operator: main.go, controllers"
    method: read
    releases: [1.2.1, 1.4.2]
    images: [custompodautoscaler/operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [custompodautoscalers.custompodautoscaler.com, pods, serviceaccounts, roles.rbac.authorization.k8s.io,
           rolebindings.rbac.authorization.k8s.io]
