extends: [recommended-strict]
telemetry: "off"
rules:
  # The project states no licence.
  info-license: "off"
  # The file names a service on localhost, which is where a client is first tried.
  no-server-example.com: "off"
