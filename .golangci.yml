version: "2"

run:
  build-tags: [noasm]

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        core-is-plain-go:
          files: ["**/core/**"]
          deny:
            - { pkg: syscall/js, desc: "core is tested natively; wasm/ adapts it" }
            - { pkg: github.com/hajimehoshi/ebiten, desc: "only wasm/painter draws" }
            - { pkg: drawbook/web, desc: "imports run from web to core" }
            - { pkg: drawbook/wasm, desc: "imports run from wasm to core" }
        numerics-know-no-language:
          files: ["**/core/{ir,autodiff,codegen,rng,array,dist,stats,sampling,markov,mcmc,judge,table,plot}/**"]
          deny:
            - { pkg: drawbook/core/syntax, desc: "see the layers in docs/architecture.md" }
            - { pkg: drawbook/core/interp, desc: "see the layers in docs/architecture.md" }
            - { pkg: drawbook/core/lib, desc: "see the layers in docs/architecture.md" }
    gocritic:
      # Formulas keep the capitals and the order of their sources.
      disabled-checks: [captLocal, assignOp]
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      # Callers of fault.Catch sometimes want only the recovery.
      - { linters: [errcheck], source: 'fault\.Catch\(' }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
