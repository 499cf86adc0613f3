version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - revive
    - unconvert
    - unparam
  settings:
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
    staticcheck:
      # The defaults, less ST1005: errors are whole sentences, shown to players as they are.
      checks: [all, -ST1000, -ST1003, -ST1005, -ST1016, -ST1020, -ST1021, -ST1022]
  exclusions:
    rules:
      - linters: [errcheck]
        text: "Error return value of `(fmt\\.Fprint(f|ln)?|.*\\.Close)` is not checked"
      # These are deprecated for embedders only: the command line is whom they are for.
      - linters: [staticcheck]
        text: "SA1019: (rulehost/)?host\\.(Fold|Suggest|Safe|Language|Names|Scripts?) is deprecated"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
