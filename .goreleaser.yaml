version: 2
project_name: hyperplane
before:
  hooks:
    - bash ui/web/build hyperplane-web
builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X hyperplane/ui/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - files: [README.md, docs]
    format_overrides:
      - goos: windows
        formats: [zip]
  - id: web
    meta: true
    formats: [zip]
    name_template: "{{ .ProjectName }}_{{ .Version }}_web"
    files: [hyperplane-web]
changelog:
  disable: true
