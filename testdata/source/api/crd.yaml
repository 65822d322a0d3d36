apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: cacti.pottery.example.com
spec:
  group: pottery.example.com
  names:
    kind: Cactus
    plural: cacti
  scope: Namespaced
