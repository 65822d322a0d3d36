version: 1
profiles:
  # The executor is released apart from the image, so the tag does not tell its release.
  airflow-scheduler: &scheduler
    title: Airflow scheduler
    source: "apache/airflow 0148534: providers/cncf/kubernetes, its executors; 2.2.5 and 2.6.3, in the fork
      GoogleCloudPlatform/composer-airflow"
    method: read
    images: [airflow]
    when: {word: scheduler, executor: [KubernetesExecutor, CeleryKubernetesExecutor, LocalKubernetesExecutor]}
    settings:
      executor: &executor {env: [AIRFLOW__CORE__EXECUTOR]}
    # Its configuration says where tasks run.
    needs:
      - {verbs: [watch, create, delete, patch], resources: [pods], scope: $anywhere, level: likely, why: running tasks}

  # The variable wins over the file.
  airflow-scheduler-configured:
    <<: *scheduler
    when: {word: scheduler, executor: false, configured: true}
    config: file
    settings:
      executor: *executor
      file: {env: [AIRFLOW_CONFIG], fallback: airflow.cfg}
      configured: {text: '(?m)^\s*executor\s*=.*KubernetesExecutor'}

  airflow-cleanup:
    title: Airflow's pod cleanup
    source: "apache/airflow 2.2.5 and 2.6.3, in the fork GoogleCloudPlatform/composer-airflow:
      airflow/cli/commands/kubernetes_command.py"
    method: read
    programs: [cleanup-pods]
    when: {word: airflow}
    settings:
      scope: {flags: [namespace], fallback: $anywhere}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, level: likely, why: finding finished tasks}
      - {verbs: [delete], resources: [pods], scope: $scope, level: likely, why: removing finished tasks}

  # Bitnami's image takes its role and its executor from variables of its own.
  airflow-scheduler-bitnami:
    title: Airflow scheduler
    source: "apache/airflow 0148534: providers/cncf/kubernetes, its executors; bitnami/charts: bitnami/airflow"
    method: read
    images: [airflow]
    when: {role: scheduler, executor: [KubernetesExecutor, CeleryKubernetesExecutor, LocalKubernetesExecutor]}
    settings:
      role: {env: [AIRFLOW_COMPONENT_TYPE]}
      executor: {env: [AIRFLOW__CORE__EXECUTOR, AIRFLOW_EXECUTOR]}
    needs:
      - {verbs: [watch, create, delete, patch], resources: [pods], scope: $anywhere, level: likely, why: running tasks}
