"""Checks the Kubernetes manifests against the API's schemas, each other and the Dockerfile."""

import json
import re
import sys
from pathlib import Path
from typing import Any

import yaml
from kubernetes_validate import validate

ROOT = Path(__file__).resolve().parent.parent
OLDEST_AND_NEWEST = ["1.30", "1.37"]


def links(manifests: dict[str, Any]) -> dict[str, bool]:
    """What a schema cannot see: whether each name points at something."""
    deployment = manifests["Deployment"]
    pod = deployment["spec"]["template"]
    (container,) = pod["spec"]["containers"]
    (port,) = container["ports"]
    service = manifests["Service"]["spec"]
    scaled = manifests["HorizontalPodAutoscaler"]["spec"]["scaleTargetRef"]
    probes = [value["httpGet"] for key, value in container.items() if key.endswith("Probe")]
    selectors = [
        service["selector"],
        deployment["spec"]["selector"]["matchLabels"],
        manifests["PodDisruptionBudget"]["spec"]["selector"]["matchLabels"],
    ]
    paths = json.loads((ROOT / "openapi/openapi.json").read_text())["paths"]
    dockerfile = (ROOT / "Dockerfile").read_text()
    settings = {each["name"]: each.get("value") for each in container["env"]}
    stopping = int(settings["POURHOUSE_DRAIN_SECONDS"]) + 10
    return {
        "selectors match the pod": all(each == pod["metadata"]["labels"] for each in selectors),
        "the autoscaler names the deployment": scaled["name"] == deployment["metadata"]["name"],
        "the autoscaler has a CPU request to go by": "cpu" in container["resources"]["requests"],
        "the service names the pod's port": service["ports"][0]["targetPort"] == port["name"],
        "probes name the pod's port": all(probe["port"] == port["name"] for probe in probes),
        "probes ask for routes that exist": all(probe["path"] in paths for probe in probes),
        "the image exposes the pod's port": f"\nEXPOSE {port['containerPort']}\n" in dockerfile,
        "the image's user is a number above 0": bool(re.search(r"\nUSER [1-9]\d*\b", dockerfile)),
        "a pod has time to stop": pod["spec"]["terminationGracePeriodSeconds"] >= stopping,
    }


def main() -> int:
    files = sorted((ROOT / "deploy/kubernetes").glob("*.yaml"))
    manifests = [yaml.safe_load(file.read_text()) for file in files]
    for manifest in manifests:
        for version in OLDEST_AND_NEWEST:
            validate(manifest, version, strict=True)
    by_kind = {manifest["kind"]: manifest for manifest in manifests}
    broken = [claim for claim, holds in links(by_kind).items() if not holds]
    for claim in broken:
        print(f"It is not true that {claim}.", file=sys.stderr)
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
