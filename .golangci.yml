version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      # Imports run one way. Each layer under internal/ may use only those after it:
      #   ask, app, server, tools, figure, study, engine, access, chiron, args, query, catalog,
      #   then call, config and version.
      # A rule named for a layer keeps the later layers from importing it. Tests are free.
      rules:
        ask:
          files: ["${base-path}/internal/{app,server,tools,figure,study,engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/ask, desc: it is a higher layer }]
        app:
          files: ["${base-path}/internal/{server,tools,figure,study,engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/app, desc: it is a higher layer }]
        server:
          files: ["${base-path}/internal/{tools,figure,study,engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/server, desc: it is a higher layer }]
        tools:
          files: ["${base-path}/internal/{figure,study,engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/tools, desc: it is a higher layer }]
        figure:
          files: ["${base-path}/internal/{study,engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/figure, desc: it is a higher layer }]
        study:
          files: ["${base-path}/internal/{engine,access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/study, desc: it is a higher layer }]
        engine:
          files: ["${base-path}/internal/{access,chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/engine, desc: it is a higher layer }]
        access:
          files: ["${base-path}/internal/{chiron,args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/access, desc: it is a higher layer }]
        chiron:
          files: ["${base-path}/internal/{args,query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/chiron, desc: it is a higher layer }]
        args:
          files: ["${base-path}/internal/{query,catalog}/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/args, desc: it is a higher layer }]
        query:
          files: ["${base-path}/internal/catalog/**", "!$test"]
          deny: [{ pkg: chiron-mcp/internal/query, desc: it is a higher layer }]
        leaves:
          files: ["${base-path}/internal/{call,config,version}/**", "${base-path}/generator/kit/**", "!$test"]
          list-mode: lax
          allow: [chiron-mcp/internal/call]
          deny: [{ pkg: chiron-mcp/, desc: a leaf imports no layer }]
        beside-the-layers:
          files: ["${base-path}/internal/{ask,app,server,tools,figure,study,engine,access,chiron,args,query,catalog}/**", "!$test", "!${base-path}/internal/engine/enginetest/**"]
          deny:
            - { pkg: chiron-mcp/internal/demo, desc: the layers do not use it }
            - { pkg: chiron-mcp/internal/dev, desc: the layers do not use it }
        generator:
          files: ["${base-path}/internal/**", "!${base-path}/internal/dev/**", "!$test"]
          list-mode: lax
          allow: [chiron-mcp/generator/kit]
          # As a prefix, this is generator too.
          deny: [{ pkg: chiron-mcp/gen, desc: gen and generator are built on internal }]
    misspell:
      mode: restricted
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-return
        - name: exported
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      # A refusal is a sentence for its reader, and some are Chiron's word for word.
      - linters: [staticcheck]
        text: ST1005

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
