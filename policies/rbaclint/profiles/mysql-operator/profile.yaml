version: 1
profiles:
  mysql-operator:
    title: MySQL Operator
    source: "mysql/mysql-operator: mysqloperator/operator_main.py, mysqloperator/controller"
    method: read
    releases: [8.0.38, 9.1.0]
    images: [mysql/community-operator, mysql/enterprise-operator, mysql/mysql-operator]
    # Each server's sidecar has the same image.
    when: {word: operator}
    watches:
      - resources: [innodbclusters.mysql.oracle.com, mysqlbackups.mysql.oracle.com, pods]
