version: 1
profiles:
  # Spring Cloud Kubernetes reloads each server's settings from a ConfigMap. The workers run users' tasks, and are left out.
  dolphinscheduler:
    title: DolphinScheduler
    source: "apache/dolphinscheduler: each server's bootstrap.yaml and pom.xml; spring-cloud/spring-cloud-kubernetes: its
      ConfigMap property source and change detectors"
    method: read
    releases: [3.1.0, 3.1.9, 3.2.2]
    images: [dolphinscheduler-api, dolphinscheduler-master, dolphinscheduler-alert-server]
    since: 3.1.0
    when: {kubernetes: true, configmaps: true}
    settings:
      kubernetes: {env: [SPRING_CLOUD_KUBERNETES_ENABLED], switch: true, fallback: "true"}
      configmaps: {env: [SPRING_CLOUD_KUBERNETES_CONFIG_ENABLED], switch: true, fallback: "true"}
      reload: {env: [SPRING_CLOUD_KUBERNETES_RELOAD_ENABLED], switch: true, fallback: "true"}
    needs:
      - {verbs: [watch], resources: [configmaps], when: {reload: true}, level: likely, why: reloading its settings}
      - {verbs: [list], resources: [configmaps], since: 3.2.0, level: likely, why: reading its settings}
