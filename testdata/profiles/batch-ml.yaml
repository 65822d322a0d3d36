- name: airflow-cleanup
  image: apache/airflow:2.10.5
  args: airflow kubernetes cleanup-pods --namespace=apps
  needs:
    - likely list pods in apps
    - likely delete pods in apps

- name: prefect-worker
  image: prefecthq/prefect:3.8.3-python3.12-kubernetes
  args: prefect worker start --type kubernetes
  needs:
    - likely list,watch pods in apps
    - likely create,list,watch jobs.batch in apps

- name: dagster-daemon
  image: dagster/dagster-celery-k8s:1.10.0
  command: dagster-daemon
  args: run
  files:
    /opt/dagster/dagster.yaml: |
      run_launcher: {module: dagster_k8s, class: K8sRunLauncher}
  needs:
    - likely create,delete jobs.batch in apps

- name: airbyte-workload-launcher
  image: airbyte/workload-launcher:2.0.0
  env:
    JOB_KUBE_NAMESPACE: jobs
  needs:
    - likely create,delete,list,patch,watch pods in jobs

- name: flyte-propeller
  image: flyteorg/flytepropeller:v1.16.8
  command: flytepropeller
  needs:
    - required list,watch flyteworkflows.flyte.lyft.com in apps
    - likely list,watch podtemplates in apps

- name: flyte-webhook
  image: flyteorg/flytepropeller:v1.16.8
  command: flytepropeller
  args: webhook init-certs
  needs:
    - likely create secrets in apps

- name: flyte-admin
  image: flyteorg/flyteadmin:v1.16.8
  command: flyteadmin serve
  needs:
    - likely create,delete flyteworkflows.flyte.lyft.com in apps

- name: flyte-binary
  image: flyteorg/flyte-binary:v1.16.8
  args: start
  needs:
    - likely create,list,watch flyteworkflows.flyte.lyft.com in apps

- name: flink-ha
  image: flink:1.18.1
  args: jobmanager
  files:
    /opt/flink/conf/flink-conf.yaml: |
      high-availability.type: kubernetes
  needs:
    - likely create,get configmaps in apps

- name: apache-spark-operator
  image: apache/spark-kubernetes-operator:1.0.0
  needs:
    - required list,watch pods,sparkapplications.spark.apache.org,sparkclusters.spark.apache.org in apps

- name: dask-gateway-controller
  image: dask/dask-gateway-server:2026.3.0
  args: dask-gateway-server kube-controller
  needs:
    - required list,watch endpoints,pods,daskclusters.gateway.dask.org
    - likely patch daskclusters.gateway.dask.org/status in apps
    - likely create pods,secrets,services in apps

- name: dask-gateway-api
  image: dask/dask-gateway-server:2026.3.0
  args: dask-gateway-server
  needs:
    - likely create,patch daskclusters.gateway.dask.org in apps
    - likely list,watch daskclusters.gateway.dask.org

- name: binderhub
  image: jupyterhub/k8s-binderhub:1.0.0
  env:
    BUILD_NAMESPACE: apps
  needs:
    - likely get pods/log in apps
    - likely create,delete,list,watch pods in apps

- name: kubeflow-pipelines-api
  image: kubeflow/kfp-api-server:2.17.0
  env:
    MULTIUSER: "true"
  needs:
    - likely create,delete,get workflows.argoproj.io,scheduledworkflows.kubeflow.org in apps
    - likely create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io

- name: kubeflow-pipelines-agents
  image: kubeflow/kfp-persistence-agent:2.17.0
  env:
    NAMESPACE: apps
  needs:
    - required list,watch workflows.argoproj.io,scheduledworkflows.kubeflow.org in apps

- name: kubeflow-pipelines-viewer
  image: kubeflow/kfp-viewer-crd-controller:2.17.0
  env:
    NAMESPACE: apps
  needs:
    - required list,watch services,deployments.apps,viewers.kubeflow.org in apps

- name: kubeflow-pipelines-cache
  image: kubeflow/kfp-cache-server:2.17.0
  args: --namespace_to_watch=apps
  needs:
    - required watch pods in apps
    - likely patch pods in apps

- name: kubeflow-metadata-writer
  image: kubeflow/kfp-metadata-writer:2.17.0
  env:
    NAMESPACE_TO_WATCH: apps
  needs:
    - required watch pods in apps
    - likely patch pods in apps

- name: kubeflow-cache-deployer
  image: kubeflow/kfp-cache-deployer:2.17.0
  env:
    NAMESPACE_TO_WATCH: apps
  needs:
    - required get secrets in apps
    - required get mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: kubeflow-tensorboard-controller
  image: kubeflow/tensorboard-controller:v1.10.0
  command: /manager
  needs:
    - required list,watch deployments.apps,tensorboards.tensorboard.kubeflow.org

- name: kubeflow-poddefaults
  image: kubeflow/poddefaults-webhook:v1.10.0
  needs:
    - required list poddefaults.kubeflow.org in apps

- name: kubeflow-access-management
  image: kubeflow/kfam:v1.10.0
  command: /access-management
  needs:
    - required list,watch rolebindings.rbac.authorization.k8s.io
    - likely list profiles.kubeflow.org

- name: kubeflow-dashboard
  image: kubeflow/central-dashboard:v1.10.0
  env:
    POD_NAMESPACE: apps
  needs:
    - likely get configmaps in apps
    - likely list events in apps
    - likely list namespaces,nodes

- name: kubeflow-web-apps
  image: kubeflow/jupyter-web-app:v1.10.0
  needs:
    - likely create,delete,list notebooks.kubeflow.org in apps
    - likely create subjectaccessreviews.authorization.k8s.io

- name: katib-ui
  image: katib/katib-ui:v0.19.0
  needs:
    - likely list experiments.kubeflow.org,trials.kubeflow.org in apps

- name: kserve-llm-controller
  image: kserve/llmisvc-controller:v0.20.0
  command: /manager
  needs:
    - required list,watch configmaps,pods,secrets,services,deployments.apps,horizontalpodautoscalers.autoscaling
    - required list,watch ingresses.networking.k8s.io,llminferenceserviceconfigs.serving.kserve.io
    - required list,watch llminferenceservices.serving.kserve.io

- name: kserve-local-model-controller
  image: kserve/kserve-localmodel-controller:v0.20.0
  command: /manager
  needs:
    - required list,watch nodes,persistentvolumeclaims,persistentvolumes,inferenceservices.serving.kserve.io
    - required list,watch localmodelcaches.serving.kserve.io,localmodelnamespacecaches.serving.kserve.io
    - required list,watch localmodelnodes.serving.kserve.io

- name: kserve-local-model-agent
  image: kserve/kserve-localmodelnode-agent:v0.20.0
  command: /manager
  needs:
    - required list,watch jobs.batch,localmodelnodes.serving.kserve.io

- name: modelmesh
  image: kserve/modelmesh-controller:v0.12.0
  command: /manager
  env:
    NAMESPACE_SCOPE: "true"
    NAMESPACE: apps
  needs:
    - required list,watch configmaps,services,deployments.apps,predictors.serving.kserve.io in apps
    - required list,watch servingruntimes.serving.kserve.io in apps

- name: kubeai
  image: substratusai/kubeai:v0.21.0
  command: /app/manager
  needs:
    - required list,watch persistentvolumeclaims,pods,jobs.batch,models.kubeai.org in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cc6bca10.substratus.ai in apps

- name: kaito
  image: kaito/workspace:0.12.0
  needs:
    - required list,watch services,controllerrevisions.apps,deployments.apps,statefulsets.apps,jobs.batch
    - required list,watch workspaces.kaito.sh

- name: vllm-router
  image: lmcache/lmstack-router:latest
  args: --service-discovery k8s --k8s-namespace apps
  needs:
    - required watch pods in apps

- name: vllm-operator
  image: lmcache/production-stack-operator:latest
  command: /manager
  needs:
    - likely list,watch configmaps,persistentvolumeclaims,services,deployments.apps
    - likely list,watch cacheservers.production-stack.vllm.ai,loraadapters.production-stack.vllm.ai
    - likely list,watch vllmrouters.production-stack.vllm.ai,vllmruntimes.production-stack.vllm.ai

- name: inference-endpoint-picker
  image: gateway-api-inference-extension/epp:v1.5.0
  args: --pool-name llama --pool-namespace apps
  needs:
    - required list,watch pods in apps
    - required list,watch inferencepools.inference.networking.k8s.io named llama in apps

- name: airflow-scheduler-bitnami
  image: bitnami/airflow:3.0.5-debian-12-r0
  env:
    AIRFLOW_COMPONENT_TYPE: scheduler
    AIRFLOW_EXECUTOR: KubernetesExecutor
  needs:
    - likely create,delete,patch,watch pods in apps

- name: jupyterhub from Bitnami
  image: bitnami/jupyterhub:5.3.0-debian-12-r15
  command: jupyterhub
  needs:
    - likely list,watch,create,delete pods in apps
    - optional list,watch events in apps
