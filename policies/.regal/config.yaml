project:
  roots: [.]
# The oldest host is Gatekeeper 3.19.
capabilities:
  from:
    engine: opa
    version: v1.3.0
rules:
  idiomatic:
    # A comprehension is evaluated once. The same thing as a partial rule is evaluated for each key asked of it.
    prefer-set-or-object-rule:
      level: ignore
  imports:
    # The hosts supply these, and users their own profiles.
    unresolved-reference:
      except-paths:
        - data.inventory
        - data.inventory.*
        - data.rbaclint_options
        - data.rbaclint.library.*
        - data.rbaclint.profiles
        - data.rbaclint.profiles.*
    unresolved-import:
      except-imports: [data.rbaclint.library, data.rbaclint.profiles]
    # It takes a package's import of its parent for an import of itself.
    pointless-import:
      level: ignore
  style:
    # Regal's own formatter is older than the project's OPA, and disagrees with it. `make lint` runs `opa fmt`.
    opa-fmt:
      level: ignore
    # Functions look things up in the host adapter and the catalog; passing those along would make every call's
    # cache key the whole input.
    external-reference:
      level: ignore
    line-length:
      ignore:
        files: ["**/catalog/builtin/*.rego", "**/catalog/wellknown/*.rego"]
