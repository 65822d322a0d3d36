services:
  web: {image: "registry.example.com/web:1"}
