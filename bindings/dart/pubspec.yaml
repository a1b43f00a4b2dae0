name: pourhouse
description: The Pourhouse puzzle engine as an HTTP client that needs no server.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.7.0

dependencies:
  ffi: ^2.1.0
  # The generated client needs this version, although it allows older ones.
  http: ^1.5.0
