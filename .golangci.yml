version: "2"
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, gocritic, intrange, misspell, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    depguard:
      rules:
        learn-stands-alone:
          files: ["**/learn/**"]
          deny:
            - {pkg: hyperplane/ui, desc: "imports point one way: ui, lessons, learn"}
            - {pkg: hyperplane/lessons, desc: "imports point one way: ui, lessons, learn"}
            - {pkg: charm.land, desc: learn knows no terminal}
        lessons-know-no-ui:
          files: ["**/lessons/**"]
          deny:
            - {pkg: hyperplane/ui, desc: "imports point one way: ui, lessons, learn"}
            - {pkg: os/exec, desc: a lesson can run no command}
        only-explain-knows-the-algorithms:
          files: ["**/ui/tui/**", "**/ui/cli/**", "**/ui/plot/**", "**/ui/format/**", "**/ui/homework/**", "**/lessons/**"]
          deny:
            - {pkg: hyperplane/learn/perceptron, desc: go through learn.State or ui/explain}
            - {pkg: hyperplane/learn/svm, desc: go through learn.State or ui/explain}
        screens-use-the-host:
          files: ["**/ui/tui/**", "!$test", "!**/ui/tui/internal/**"]
          deny:
            - {pkg: os, desc: go through ui/host}
            - {pkg: hyperplane/learn/atomicfile, desc: go through ui/host}
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(perceptron|descent|svm)\.State$
          msg: only a family's own packages downcast its state
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path: '/(perceptron|descent|svm)/|_test\.go$'}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
