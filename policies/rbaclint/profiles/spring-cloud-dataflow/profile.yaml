version: 1
profiles:
  # Each platform in its configuration says where applications run.
  spring-cloud-dataflow:
    title: Spring Cloud Data Flow
    source: "spring-cloud/spring-cloud-dataflow: spring-cloud-dataflow-platform-kubernetes;
      spring-cloud/spring-cloud-deployer 63e5946: KubernetesTaskLauncher"
    method: read
    releases: [2.10.3, 2.11.5]
    images: [springcloud/spring-cloud-dataflow-server]
    when: {tasks: true}
    settings:
      tasks: {env: [SPRING_CLOUD_DATAFLOW_FEATURES_TASKS_ENABLED], switch: true, fallback: "true"}
    needs:
      - {verbs: [create, list], resources: [pods], also: [jobs.batch], scope: $anywhere, level: likely, why: running tasks}

  spring-cloud-skipper:
    title: Spring Cloud Skipper
    source: "spring-cloud/spring-cloud-dataflow: spring-cloud-skipper;
      spring-cloud/spring-cloud-deployer 63e5946: KubernetesAppDeployer"
    method: read
    releases: [2.11.5]
    images: [springcloud/spring-cloud-skipper-server]
    needs:
      - {verbs: [create], resources: [deployments.apps, services], scope: $anywhere, level: likely, why: deploying streams}
      - {verbs: [list], resources: [pods, services], scope: $anywhere, level: likely, why: a stream's status}
