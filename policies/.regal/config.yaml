project:
  roots: [.]
rules:
  style:
    # Functions look things up in the host adapter and the catalog; passing those along would make every call's
    # cache key the whole input.
    external-reference:
      level: ignore
    line-length:
      ignore:
        files: ["**/catalog/builtin/*.rego", "**/catalog/wellknown/*.rego"]
