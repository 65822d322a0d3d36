version: 1
profiles:
  # Its configuration says where tasks run.
  airflow-webserver: &webserver
    title: Airflow web server
    source: "apache/airflow 2.2.5 and 2.6.3, in the fork GoogleCloudPlatform/composer-airflow:
      airflow/utils/log/file_task_handler.py, airflow/executors/kubernetes_executor.py"
    method: read
    images: [airflow]
    when: {word: webserver, executor: KubernetesExecutor}
    settings:
      executor: &executor {env: [AIRFLOW__CORE__EXECUTOR]}
    needs:
      - {verbs: [get], resources: [pods/log], scope: $anywhere, level: optional, why: showing a running task's log}
      - {verbs: [list], resources: [pods], scope: $anywhere, since: 2.6.0, level: optional, why: finding a running task's pod}

  # The variable wins over the file.
  airflow-webserver-configured:
    <<: *webserver
    when: {word: webserver, executor: false, configured: true}
    config: file
    settings:
      executor: *executor
      file: {env: [AIRFLOW_CONFIG], fallback: airflow.cfg}
      configured: {text: '(?m)^\s*executor\s*=\s*KubernetesExecutor\s*$'}
