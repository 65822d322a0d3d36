version: 1
profiles:
  metacontroller:
    title: Metacontroller
    source: "metacontroller/metacontroller: pkg/server, pkg/controller/composite"
    method: read
    releases: [4.11.22, 4.17.2]
    images: [metacontroller/metacontroller, metacontrollerio/metacontroller]
    daemon: [metacontroller]
    watches:
      - resources:
          [compositecontrollers.metacontroller.k8s.io, decoratorcontrollers.metacontroller.k8s.io,
           controllerrevisions.metacontroller.k8s.io]
