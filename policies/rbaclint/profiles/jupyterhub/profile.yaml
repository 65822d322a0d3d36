version: 1
profiles:
  jupyterhub:
    title: JupyterHub
    source: "jupyterhub/kubespawner 7.0.0 and 7.1.0: kubespawner/spawner.py, kubespawner/reflector.py"
    method: read
    releases: [4.2.0, 4.4.0]
    images: [k8s-hub, bitnami/jupyterhub, bitnamilegacy/jupyterhub]
    daemon: [jupyterhub]
    # Its configuration is Python, and says where servers run.
    needs:
      - {verbs: [list, watch, create, delete], resources: [pods], scope: $anywhere, level: likely, why: running servers}
      - {verbs: [list, watch], resources: [events], scope: $anywhere, level: optional, why: showing their progress}

  jupyterhub-image-awaiter:
    title: JupyterHub's image awaiter
    source: "jupyterhub/zero-to-jupyterhub-k8s: images/image-awaiter"
    method: read
    releases: [4.2.0, 4.4.0]
    images: [k8s-image-awaiter]
    when: {puller: true}
    settings:
      puller: {flags: [daemonset]}
      home: {flags: [namespace], fallback: $own}
    needs:
      - {verbs: [get], resources: [daemonsets.apps], scope: $home, name: $puller, why: waiting for the images}
