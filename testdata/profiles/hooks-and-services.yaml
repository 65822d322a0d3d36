- name: cluster-gateway-patch
  image: oamdev/cluster-gateway:v1.9.1
  command: /patch
  args: --secret-namespace=apps --secret-name=tls
  needs:
    - required get secrets named tls in apps
    - required get,update apiservices.apiregistration.k8s.io named v1alpha1.cluster.core.oam.dev

- name: neuvector-certificate-reader
  image: neuvector/enforcer:5.6.0
  env: {AUTO_INTERNAL_CERT: "1"}
  needs:
    - optional list,watch,get secrets in apps

- name: neuvector-upgrader
  image: neuvector/controller:5.6.0
  command: /usr/local/bin/upgrader upgrader-job
  needs:
    - required get,list,watch,update secrets in apps
    - required get,list pods in apps
    - required get,list,watch deployments.apps,daemonsets.apps in apps
    - required update cronjobs.batch in apps

- name: neuvector-upgrader starting the job
  image: neuvector/controller:5.6.0
  command: /usr/local/bin/upgrader create-upgrader-job
  needs:
    - optional create,get,delete jobs.batch in apps
    - optional update,patch cronjobs.batch,cronjobs.batch/finalizers in apps

- name: airbyte-bootloader
  image: airbyte/bootloader:2.0.0
  needs:
    - required get secrets named airbyte-auth-secrets in apps
    - likely update secrets named airbyte-auth-secrets in apps
    - likely create secrets in apps

- name: airbyte-server
  image: airbyte/server:2.0.0
  needs:
    - optional list pods in apps

- name: dagster-webserver
  image: dagster/dagster-celery-k8s:1.10.0
  command: dagster-webserver
  files:
    /opt/dagster/dagster.yaml: |
      run_launcher: {module: dagster_k8s, class: K8sRunLauncher}
  needs:
    - likely delete jobs.batch in apps

- name: hazelcast-by-label
  image: hazelcast/hazelcast:5.5.0
  files:
    /data/hazelcast.yaml: |
      hazelcast:
        network:
          join:
            kubernetes:
              enabled: true
              pod-label-name: app
  needs:
    - likely list pods in apps

- name: hazelcast-management-center
  image: hazelcast/management-center:5.5.2
  files:
    /config/hazelcast-client.yaml: |
      hazelcast-client:
        network:
          kubernetes:
            enabled: true
            service-name: cache
  needs:
    - likely get endpoints in apps

- name: pulsar-functions
  image: apachepulsar/pulsar-all:4.0.12
  command: bin/pulsar broker
  env:
    PF_functionRuntimeFactoryClassName: org.apache.pulsar.functions.runtime.kubernetes.KubernetesRuntimeFactory
    PF_functionRuntimeFactoryConfigs_submittingInsidePod: "true"
    PF_functionRuntimeFactoryConfigs_jobNamespace: apps
  needs:
    - likely create services,statefulsets.apps in apps
    - likely get,delete statefulsets.apps in apps
    - likely list pods in apps

- {name: pulsar-storage, image: apachepulsar/pulsar-all, args: bin/pulsar bookie, no_requests: true}
- {name: pulsar-storage is no broker, image: apachepulsar/pulsar-all, args: bin/pulsar broker}
- {name: airbyte-services, image: "airbyte/worker:2.0.0", no_requests: true}
- {name: airbyte-services that start pods, image: "airbyte/worker:0.63.14"}
- {name: neuvector-manager, image: "neuvector/manager:5.6.0", no_requests: true}
- {name: gloo-envoy, image: "solo-io/gloo-envoy-wrapper:1.22.1", no_requests: true}
- {name: seaweedfs, image: "chrislusf/seaweedfs:4.44", no_requests: true}
- {name: temporal-server, image: "temporalio/auto-setup:1.27.2", no_requests: true}
- {name: temporal-server with a client, image: "temporalio/server:1.31.2"}
- {name: minideb, image: bitnami/minideb, no_requests: true}
