version: 1
profiles:
  watermark-pod-autoscaler:
    title: Watermark Pod Autoscaler
    source: "DataDog/watermarkpodautoscaler: main.go, pkg/config, controllers"
    method: read
    releases: [0.7.0, 0.11.0]
    images: [watermarkpodautoscaler]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], repeats: true, fallback: $cluster, narrow: set WATCH_NAMESPACE=%s}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
    election:
      - {name: watermarkpodautoscaler-lock, since: 0.9.0, when: {elect: true}}
    watches:
      - resources: [watermarkpodautoscalers.datadoghq.com]
      - {resources: [pods], scope: $cluster, level: likely}
