accountName: web
