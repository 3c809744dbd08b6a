"""The floor: a bare client that sends the necessary requests. No watch, no planning, no waiting."""

import asyncio
import json
import ssl
import sys
from datetime import UTC, datetime
from pathlib import Path

import aiohttp

EXTENSIONS = "/apis/extensions.gardener.cloud/v1alpha1"
MERGE = "application/merge-patch+json"


async def main(job: dict) -> None:
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=job["ca"]))
    headers = {"Authorization": f"Bearer {job['token']}"}
    async with aiohttp.ClientSession(
        job["url"], connector=connector, headers=headers, raise_for_status=True
    ) as session:

        async def send(method: str, path: str, body: object = None, content_type: str = "application/json") -> None:
            async with session.request(method, path, json=body, headers={"Content-Type": content_type}) as response:
                await response.json()

        async def reconcile(namespace: str) -> None:
            extension, bodies = f"{EXTENSIONS}/namespaces/{namespace}/extensions/autoscaler-priority", job["bodies"]
            now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            last = {"type": "Create", "description": bodies["description"], "lastUpdateTime": now}
            await send("GET", f"{EXTENSIONS}/clusters/{namespace}")
            metadata = {
                "finalizers": ["extensions.gardener.cloud/autoscaler-priority"],
                "annotations": {"gardener.cloud/operation": None},
            }
            await send("PATCH", extension, {"metadata": metadata}, MERGE)
            await send(
                "PATCH",
                f"{extension}/status",
                {"status": {"lastOperation": last | {"state": "Processing", "progress": 1}}},
                MERGE,
            )
            for secret, resource in zip(bodies["secrets"], bodies["resources"], strict=True):
                await send("POST", f"/api/v1/namespaces/{namespace}/secrets", secret)
                await send(
                    "POST", f"/apis/resources.gardener.cloud/v1alpha1/namespaces/{namespace}/managedresources", resource
                )
            status = {"observedGeneration": 1, "providerStatus": bodies["providerStatus"]}
            await send(
                "PATCH",
                f"{extension}/status",
                {"status": status | {"lastOperation": last | {"state": "Succeeded", "progress": 100}}},
                MERGE,
            )
            await send("POST", "/api/v1/namespaces/garden-dev/events", bodies["event"])

        remaining = iter(job["namespaces"])

        async def worker() -> None:
            for namespace in remaining:
                await reconcile(namespace)

        await asyncio.gather(*(worker() for _ in range(job["concurrency"])))
    # Stays, so that its CPU time and memory can be read like the others'.
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(json.loads(Path(sys.argv[1]).read_text())))
