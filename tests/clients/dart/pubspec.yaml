name: pourhouse_client_test
publish_to: none

environment:
  sdk: ^3.7.0

dependencies:
  http: any
  openapi: { path: openapi }
  pourhouse: { path: pourhouse }

# The stand-ins have just what is used of these packages, so the check needs no registry.
dependency_overrides:
  collection: { path: stand_ins/collection }
  ffi: { path: stand_ins/ffi }
  http: { path: stand_ins/http }
  intl: { path: stand_ins/intl }
  meta: { path: stand_ins/meta }
