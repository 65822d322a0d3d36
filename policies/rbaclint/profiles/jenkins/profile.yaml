version: 1
profiles:
  # The plugin is released apart from the image, and its clouds say where agents run.
  jenkins:
    title: Jenkins
    source: "jenkinsci/kubernetes-plugin 3834.vdc85747145e6 and 4423.vb_59f230b_ce53: KubernetesLauncher, KubernetesCloud,
      KubernetesSlave, Reaper"
    method: read
    images: [jenkins/jenkins]
    when: {plugin: true}
    config: plugins
    daemon: [jenkins.sh]
    settings:
      plugins: {fallback: plugins.txt}
      plugin: {text: '(?m)^\s*kubernetes(:|\s*$)'}
    needs:
      - verbs: [create, get, list, watch, delete]
        resources: [pods]
        scope: $anywhere
        condition: it starts an agent in this cluster
        why: running agents
