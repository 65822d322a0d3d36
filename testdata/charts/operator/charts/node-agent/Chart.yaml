apiVersion: v2
name: agent
version: 0.1.0
