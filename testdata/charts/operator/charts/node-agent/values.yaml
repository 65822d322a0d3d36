readLogs: false
service:
  port: 8080
