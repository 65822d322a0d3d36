# Programs that are not on PATH are installed here.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/rbaclint/tools
export TOOLS
export CGO_ENABLED := 0
WITH_TOOLS := PATH="$(TOOLS)/path:$$PATH"

CLUSTER := etcd kube-apiserver kube-controller-manager kubectl

.PHONY: build test e2e lint fuzz bench generate catalog

build: ## Build bin/rbaclint
	go build -o bin/rbaclint ./cmd/rbaclint

test: ## Go and Rego tests; needs only Go
	go test ./...
	@test -d ../shared || echo "../shared is absent, so the tests that read the reference corpus were skipped"

e2e: ## Tests against the real programs
	.ci/tools $(CLUSTER) kube-scheduler helm helm3 helm3.16 kustomize conftest opa gator gatekeeper goreleaser pre-commit
	$(WITH_TOOLS) go test -count=1 -p 1 -timeout 40m -tags e2e -run "$$(.ci/e2e-tests)" $$(.ci/e2e-packages)

lint: ## golangci-lint, go vet, Regal and OPA's strict check
	.ci/tools golangci-lint regal opa
	go vet -tags e2e,generate ./...
	$(WITH_TOOLS) golangci-lint run
	$(WITH_TOOLS) opa check --strict policies
	$(WITH_TOOLS) opa fmt --list --fail policies testdata/policies
	$(WITH_TOOLS) regal lint --config-file policies/.regal/config.yaml policies testdata/policies

fuzz: ## Each fuzz target for FUZZTIME
	@set -e; grep -rEo '^func Fuzz[A-Za-z]+' --include='*_test.go' internal | while IFS=: read -r file target; do \
		go test -run '^$$' -fuzz "^$${target#func }$$" -fuzztime $(or $(FUZZTIME),20s) -fuzzminimizetime 2s "./$$(dirname $$file)"; \
	done

bench: build ## The figures of docs/performance.md
	.ci/tools $(CLUSTER) conftest gatekeeper kube-linter
	$(WITH_TOOLS) go run -tags generate ./internal/tools/bench bin/rbaclint
	go test -run '^$$' -bench . ./internal/evidence/logs
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./internal/evidence/gosource
	$(WITH_TOOLS) go test -tags e2e -run '^$$' -bench Gatekeeper -benchtime 1x -timeout 30m ./internal/ship/gatekeeper

generate: ## Rewrite what is derived from policies/: bundle/ and the reference pages
	go run -tags generate ./internal/tools/write

catalog: ## Rewrite the catalog from a real API server, and then all that is derived
	.ci/tools $(CLUSTER)
	$(WITH_TOOLS) go run -tags generate ./internal/tools/catalog policies/rbaclint/catalog
	$(MAKE) generate
