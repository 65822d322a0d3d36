version: 1
profiles:
  jupyterhub:
    title: JupyterHub
    source: "jupyterhub/kubespawner 7.1.0: kubespawner/spawner.py, kubespawner/reflector.py"
    method: read
    images: [k8s-hub]
    daemon: [jupyterhub]
    # Its configuration is Python, and says where servers run.
    needs:
      - {verbs: [list, watch, create, delete], resources: [pods], scope: $anywhere, level: likely, why: running servers}
      - {verbs: [list, watch], resources: [events], scope: $anywhere, level: optional, why: showing their progress}
