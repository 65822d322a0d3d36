version: 1
profiles:
  eraser:
    title: Eraser
    source: "eraser-dev/eraser: main.go, controllers"
    method: read
    releases: [1.3.1, 1.4.1]
    images: [eraser-manager]
    daemon: [manager]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    watches:
      - resources: [imagejobs.eraser.sh, imagelists.eraser.sh]
      - {resources: [pods, podtemplates, configmaps], scope: $home}
