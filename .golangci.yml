version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, lll, revive, unconvert, unparam]
  settings:
    lll:
      line-length: 120
      tab-width: 4
    gocritic:
      disable-all: true
      enabled-checks: [initClause]  # A call in the header of an if or a switch hides what it changes.
    revive:
      rules:
        - name: package-comments
        - name: exported
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
