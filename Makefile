export CGO_ENABLED := 0

VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BUILD    := go build -ldflags "-s -w -X chiron-mcp/internal/version.Version=$(VERSION)"
SQLC     := go run github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1
SHARED   ?= ../shared
FUZZTIME ?= 10s

.PHONY: build test lint generate golden demo ask conform fuzz bench dist clean

build: ## Write chiron-gen, chiron-mcp and chiron-ask to bin/
	$(BUILD) -o bin/ ./cmd/...

test: ## Run every test, against a private PostgreSQL
	go test -timeout 40m ./...

lint:
	golangci-lint run ./...

generate: ## Rewrite the metadata queries, and gen/ and sql/ for the demo dictionary
	$(SQLC) generate -f sql/metadata/sqlc.yaml
	mkdir -p .cache
	go run ./internal/demo/writemetadata .cache/demo.sqlite3
	go run ./cmd/chiron-gen generate --metadata .cache/demo.sqlite3 --out .

golden: ## Rewrite the golden files
	go test $$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | grep 'chiron-mcp/internal/dev/golden[] ]' | cut -d' ' -f1) -run Golden -update

demo: build ## Ask the synthetic deployment a few questions
	bin/chiron-mcp demo --tour

ask: build ## Serve the chat page on the synthetic deployment
	bin/chiron-ask -- bin/chiron-mcp demo

conform: build ## Run Chiron's recorded cases, from SHARED
	bin/chiron-gen build --metadata $(SHARED)/chiron/reference/metadata.sqlite3 --runtime . -o bin/reference-server
	$(SHARED)/chiron/conform --server bin/reference-server

fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' cmd generator internal | while IFS=: read -r file target; do \
		go test "./$$(dirname "$$file")" -run '^$$' -fuzz "^$${target#func }$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x; done

bench: build ## Time the real binary; BENCH holds the flags
	go run ./internal/dev/bench --shared $(SHARED) $(BENCH)

dist: ## Write an archive of static binaries to dist/
	go run ./internal/dev/dist --version $(VERSION) --out dist

clean:
	rm -rf bin dist .cache
