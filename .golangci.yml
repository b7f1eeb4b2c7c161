version: "2"
linters:
  default: standard
  enable: [errorlint, nilerr, unconvert, unparam]
formatters:
  enable: [gofmt]
