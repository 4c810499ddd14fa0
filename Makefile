export CGO_ENABLED := 0

VERSION  ?= $(shell sed -n 's/^var Version = "\(.*\)"/\1/p' internal/version/version.go)
# The flags are those of version.BuildArgs, so that every build shares Go's cache.
BUILD    := go build -buildvcs=false -ldflags "-s -w -X 'chiron-mcp/internal/version.Version=$(VERSION)'"
# -count=1, because Go's test cache sees neither PostgreSQL nor the binaries that tests run.
TEST     := CHIRON_TEST_BIN="$(CURDIR)/bin" go test -count=1
SQLC     := go run github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1
# The longest packages start first, so that the others run beside them.
PACKAGES ?= ./internal/tools/compat ./internal/tools/typed ./...
CONCURRENT ?= ./internal/server/... ./internal/app ./internal/tools ./internal/engine/... ./internal/chiron/metadata ./internal/ask/chat ./internal/ask/web
SHARED   ?= ../shared
# A number of inputs. When a time such as 10s runs out, Go can report its own deadline as a failure.
FUZZTIME ?= 10000x
# Each case is put to SQL, and then to the index.
INDEXES  ?= off preload
CONFORM   = sh -c 'failed=0; for setting in $(addprefix INDEX=,$(INDEXES)) TOOL_LIST_BYTES=0; do echo "With CHIRON_MCP_$$setting:"; env CHIRON_MCP_$$setting "$$0" "$$@" || failed=1; done; exit $$failed' $(SHARED)/chiron/conform

.PHONY: build test test-full race lint generate golden demo ask eval conform conform-studies fuzz bench dist clean

build: ## Write chiron-gen, chiron-mcp and chiron-ask to bin/
	$(BUILD) -o bin/ ./cmd/...

test: build ## Run the quick tests, against a private PostgreSQL
	$(TEST) -short -p 4 $(TESTFLAGS) $(PACKAGES)

test-full: build ## Run the slow tests too
	$(TEST) -timeout 40m $(TESTFLAGS) $(PACKAGES)

race: build ## Run the quick tests of the concurrent packages under the race detector, which needs cgo
	CGO_ENABLED=1 $(TEST) -race -short -timeout 30m $(TESTFLAGS) $(CONCURRENT)

lint:
	golangci-lint run ./...

generate: ## Rewrite the metadata queries, and gen/ and sql/ for the demo dictionary
	$(SQLC) generate -f sql/metadata/sqlc.yaml
	mkdir -p .cache
	go run ./internal/demo/writemetadata .cache/demo.sqlite3
	$(BUILD) -o bin/ ./cmd/chiron-gen
	bin/chiron-gen generate --metadata .cache/demo.sqlite3 --out .

golden: ## Rewrite the golden files
	go test $$(git grep --untracked -lE 'testbed\.(Check|Updating)Golden' -- '*_test.go' | sed 's|^|./|; s|/[^/]*$$||' | sort -u) -run Golden -update

demo: ## Ask the synthetic deployment a few questions
	@test -e bin/chiron-mcp || echo "The first run downloads and compiles the libraries, which takes some minutes."
	$(BUILD) -o bin/ ./cmd/chiron-mcp
	bin/chiron-mcp demo --tour

ask: build ## Serve the chat page on the synthetic deployment
	bin/chiron-ask -- bin/chiron-mcp demo

eval: build ## Score the configured model on questions about the demo; EVAL holds the flags
	go run ./internal/dev/eval $(EVAL)

# These two are always made again, because build is phony.
bin/reference-server: build
	bin/chiron-gen build --metadata $(SHARED)/chiron/reference/metadata.sqlite3 --config $(SHARED)/chiron/reference/chiron-gen.yaml --runtime . -o $@

bin/studies-server: build
	bin/chiron-gen build --metadata $(SHARED)/studies/metadata.sqlite3 --runtime . -o $@

conform: bin/reference-server conform-studies ## Run Chiron's recorded cases and the study cases, from SHARED
	$(CONFORM) --server bin/reference-server

conform-studies: bin/reference-server bin/studies-server ## Run only the study cases
	$(CONFORM) --server bin/reference-server $(SHARED)/studies/cases/clinic.jsonl $(SHARED)/studies/cases/records-clinic.jsonl; clinic=$$?; \
	$(CONFORM) --server bin/studies-server --data $(SHARED)/studies $(SHARED)/studies/cases/published.jsonl $(SHARED)/studies/cases/records-published.jsonl && exit $$clinic

fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' cmd generator internal | while IFS=: read -r file target; do \
		go test "./$$(dirname "$$file")" -run '^$$' -fuzz "^$${target#func }$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x; done

bench: build ## Time the real binary; BENCH holds the flags
	go run ./internal/dev/bench --shared $(SHARED) $(BENCH)

dist: ## Write an archive of static binaries to dist/
	go run ./internal/dev/dist --version $(VERSION) --out dist

clean:
	rm -rf bin dist .cache
