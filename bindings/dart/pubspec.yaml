name: pourhouse
description: The Pourhouse puzzle engine as an HTTP client that needs no server.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.7.0

dependencies:
  ffi: ^2.1.0
  http: ^1.0.0
