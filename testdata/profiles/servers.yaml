- {name: grafana, image: grafana, no_requests: true}
- {name: kibana, image: kibana, no_requests: true}
- {name: open-webui, image: open-webui/open-webui, no_requests: true}
- {name: datahub-frontend, image: datahub-frontend-react, no_requests: true}
- {name: minio, image: minio, no_requests: true}
- {name: questdb, image: questdb/questdb, no_requests: true}
- {name: scylladb, image: scylladb/scylla, no_requests: true}
- {name: hasura, image: hasura/graphql-engine, no_requests: true}
- {name: kafka-connect, image: cp-kafka-connect, no_requests: true}
- {name: harbor-core, image: harbor-core, no_requests: true}
- {name: gitlab-rails, image: gitlab-webservice-ce, no_requests: true}
- {name: trivy-server, image: aquasec/trivy, args: server, no_requests: true}
- {name: argo-cd-repo-server, image: argoproj/argocd, args: argocd-repo-server, no_requests: true}
- {name: buildkit, image: moby/buildkit, no_requests: true}
- {name: docker, image: docker, no_requests: true}
- {name: selenium, image: selenium/hub, no_requests: true}
- {name: gatus, image: "twin/gatus:v5.36.0", no_requests: true}
- {name: apm-server, image: "apm/apm-server:9.5.2", no_requests: true}
- {name: wazuh, image: wazuh-manager, no_requests: true}
- {name: caddy, image: caddy, no_requests: true}
- {name: openresty, image: openresty/openresty, no_requests: true}
- {name: krakend, image: krakend, no_requests: true}
- {name: socat, image: alpine/socat, no_requests: true}
- {name: mlflow, image: mlflow/mlflow, args: mlflow server, no_requests: true}
- {name: litellm, image: berriai/litellm, no_requests: true}
- {name: dify, image: langgenius/dify-api, no_requests: true}
- {name: vllm-server, image: vllm/vllm-openai, no_requests: true}
- {name: triton, image: nvidia/tritonserver, no_requests: true}
- {name: rocket-chat, image: rocket.chat, no_requests: true}
- {name: moodle, image: moodle, no_requests: true}
- {name: odoo, image: odoo, no_requests: true}
- {name: redmine, image: redmine, no_requests: true}
- {name: hello-app, image: google-samples/hello-app, no_requests: true}
- {name: online-boutique, image: microservices-demo/adservice, no_requests: true}
- {name: keycloak-config-cli, image: keycloak-config-cli, no_requests: true}
- {name: debian, image: debian, no_requests: true}
- {name: ubuntu, image: ubuntu, no_requests: true}
- {name: git, image: alpine/git, no_requests: true}
- {name: yq, image: mikefarah/yq, no_requests: true}
- {name: aws-cli, image: amazon/aws-cli, no_requests: true}

- {name: grafana running one module, image: grafana/grafana, args: grafana server target}
- {name: trivy-server that scans the cluster, image: aquasec/trivy, args: k8s --report summary}
- {name: argo-cd-repo-server is not the CLI, image: argoproj/argocd, args: argocd app list --core}
- {name: docker with Buildx, image: docker, args: docker buildx create --driver kubernetes}
- {name: scylladb under its operator, image: scylladb/scylla, args: /mnt/shared/scylla-operator sidecar}
- {name: gatus with discovery, image: "twinproduction/gatus:v2.9.0"}
- {name: apm-server with a client, image: "apm/apm-server:8.12.0"}
- {name: mlflow running a project, image: mlflow/mlflow, args: mlflow run --backend kubernetes}

- {name: spicedb, image: authzed/spicedb, args: serve, no_requests: true}
- name: spicedb that dispatches by DNS
  image: authzed/spicedb
  args: serve --dispatch-upstream-addr=dns:///spicedb:50053
  no_requests: true
- {name: spicedb with an address from run time, image: authzed/spicedb, args: "serve --dispatch-upstream-addr=$(PEERS)"}
- name: spicedb-dispatch
  image: authzed/spicedb:v1.56.0
  args: serve
  env: {SPICEDB_DISPATCH_UPSTREAM_ADDR: "kubernetes:///spicedb.apps:dispatch"}
  needs:
    - likely watch endpoints in apps

- name: cortex
  image: cortexproject/cortex
  args: -config.file=/etc/cortex/cortex.yaml
  files: {/etc/cortex/cortex.yaml: "{}"}
  no_requests: true
- name: cortex with the resolver in its file
  image: cortexproject/cortex
  args: -config.file=/etc/cortex/cortex.yaml
  files: {/etc/cortex/cortex.yaml: "tracing: {otel: {otlp_endpoint: 'kubernetes:///collector:4317'}}"}
- name: cortex-tracing
  image: cortexproject/cortex
  args: -tracing.type=otel -tracing.otel.otlp-endpoint=kubernetes:///collector:4317
  needs:
    - optional watch endpoints in apps

- {name: headlamp, image: "headlamp-k8s/headlamp:v0.43.0", args: -in-cluster, no_requests: true}
- {name: headlamp that reads the cluster's name, image: "headlamp-k8s/headlamp:v0.45.0", args: -in-cluster}
- name: headlamp-named
  image: headlamp-k8s/headlamp:v0.45.0
  args: -in-cluster -in-cluster-context-name=main
  no_requests: true
- name: headlamp-named that lends its token
  image: headlamp-k8s/headlamp:v0.45.0
  args: -in-cluster -in-cluster-context-name=main -unsafe-use-service-account-token
- name: headlamp-inventory
  image: headlamp-k8s/headlamp:v0.45.0
  args: -in-cluster -enable-cluster-inventory
  needs:
    - likely list,watch clusterprofiles.multicluster.x-k8s.io in apps
- name: headlamp-inventory in every namespace
  image: headlamp-k8s/headlamp:v0.45.0
  args: -in-cluster -enable-cluster-inventory -cluster-inventory-namespaces=*
  needs:
    - likely list,watch clusterprofiles.multicluster.x-k8s.io

- {name: ignite, image: "apacheignite/ignite:2.18.0", env: {OPTION_LIBS: ignite-rest-http}, no_requests: true}
- name: ignite-discovery
  image: apacheignite/ignite:2.18.0
  env: {OPTION_LIBS: "ignite-kubernetes,ignite-rest-http"}
  needs:
    - likely get endpoints in apps

- name: awx-task
  image: ansible/awx:24.6.1
  args: /usr/bin/launch_awx_task.sh
  needs:
    - likely create,get,list,watch,delete pods in apps
    - likely create pods/attach in apps
    - likely get pods/log in apps
- {name: awx-task is not its web server, image: "ansible/awx:24.6.1", args: /usr/bin/launch_awx_web.sh}

- name: spring-cloud-dataflow
  image: springcloud/spring-cloud-dataflow-server:2.11.5
  needs:
    - likely create,list pods in apps
- name: spring-cloud-dataflow without tasks
  image: springcloud/spring-cloud-dataflow-server:2.11.5
  env: {SPRING_CLOUD_DATAFLOW_FEATURES_TASKS_ENABLED: "false"}
- name: spring-cloud-skipper
  image: springcloud/spring-cloud-skipper-server:2.11.5
  needs:
    - likely create deployments.apps,services in apps
    - likely list pods,services in apps

- {name: forgejo, image: forgejo/forgejo, no_requests: true}
- {name: fleetdm, image: fleetdm/fleet, no_requests: true}
- {name: dify-web, image: langgenius/dify-web, no_requests: true}
- {name: httpbin, image: kennethreitz/httpbin, no_requests: true}
- {name: nginx-hello, image: nginxdemos/hello, no_requests: true}
- {name: bookinfo, image: examples-bookinfo-productpage-v1, no_requests: true}
- {name: sftpgo, image: drakkan/sftpgo, no_requests: true}
- {name: coturn, image: coturn/coturn, no_requests: true}
- {name: text-embeddings-inference, image: huggingface/text-embeddings-inference, no_requests: true}
- {name: ntfy, image: binwiederhier/ntfy, no_requests: true}
- {name: gotify, image: gotify/server, no_requests: true}
- {name: mediawiki, image: mediawiki, no_requests: true}
- {name: joomla, image: joomla, no_requests: true}
- {name: zigbee2mqtt, image: koenkk/zigbee2mqtt, no_requests: true}
- {name: wait4x, image: wait4x/wait4x, no_requests: true}
- {name: golang-migrate, image: migrate/migrate, no_requests: true}
- {name: restic, image: restic/restic, no_requests: true}
- {name: influxdb-exporter, image: prom/influxdb-exporter, no_requests: true}
- {name: ipmi-exporter, image: prometheuscommunity/ipmi-exporter, no_requests: true}
- {name: burrow, image: burrow/burrow, no_requests: true}

- name: dolphinscheduler
  image: apache/dolphinscheduler-api:3.2.2
  needs:
    - likely list,watch configmaps in apps
- name: dolphinscheduler 3.1
  image: apache/dolphinscheduler-master:3.1.9
  needs:
    - likely watch configmaps in apps
- name: dolphinscheduler without reloading
  image: apache/dolphinscheduler-alert-server:3.2.2
  env: {SPRING_CLOUD_KUBERNETES_RELOAD_ENABLED: "false"}
  needs:
    - likely list configmaps in apps
- name: dolphinscheduler without Spring Cloud Kubernetes
  image: apache/dolphinscheduler-api:3.2.2
  env: {SPRING_CLOUD_KUBERNETES_ENABLED: "false"}
- {name: dolphinscheduler 3.0, image: "apache/dolphinscheduler-api:3.0.6"}

- name: airflow-webserver
  image: apache/airflow:2.2.5
  args: airflow webserver
  env: {AIRFLOW__CORE__EXECUTOR: KubernetesExecutor}
  needs:
    - optional get pods/log in apps
- name: airflow-webserver-configured
  image: apache/airflow:2.6.3
  args: airflow webserver
  files: {/opt/airflow/airflow.cfg: "[core]\nexecutor = KubernetesExecutor\n"}
  needs:
    - optional get pods/log in apps
    - optional list pods in apps
- name: airflow-webserver with Celery
  image: apache/airflow:2.6.3
  args: airflow webserver
  env: {AIRFLOW__CORE__EXECUTOR: CeleryExecutor}
  files: {/opt/airflow/airflow.cfg: "[core]\nexecutor = KubernetesExecutor\n"}

- name: kafka-lag-exporter-strimzi
  image: seglo/kafka-lag-exporter:0.8.2
  files: {/opt/docker/conf/application.conf: 'kafka-lag-exporter { watchers = { strimzi = "true" } }'}
  needs:
    - likely watch kafkas.kafka.strimzi.io
- name: kafka-lag-exporter
  image: seglo/kafka-lag-exporter:0.8.2
  files: {/opt/docker/conf/application.conf: 'kafka-lag-exporter { watchers = { strimzi = "false" } }'}
  no_requests: true
- {name: kafka-lag-exporter without its file, image: "seglo/kafka-lag-exporter:0.8.2"}

- name: omjob-operator
  image: openmetadata/omjob-operator:1.12.6
  env: {WATCH_NAMESPACES: ALL}
  needs:
    - likely list,watch omjobs.pipelines.openmetadata.org,cronomjobs.pipelines.openmetadata.org
    - likely create,list pods in apps
- name: omjob-operator in one namespace
  image: openmetadata/omjob-operator:1.12.6
  env: {WATCH_NAMESPACES: apps}
  needs:
    - likely list,watch omjobs.pipelines.openmetadata.org,cronomjobs.pipelines.openmetadata.org in apps
    - likely create,list pods in apps
