apiVersion: v2
name: helpers
version: 0.1.0
type: library
