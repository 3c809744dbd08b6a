"""The floor: a bare client that reads each Cluster and repeats the controller's writes. No watch, plan or wait."""

import asyncio
import json
import ssl
import sys
from pathlib import Path

import aiohttp

CLUSTERS = "/apis/extensions.gardener.cloud/v1alpha1/clusters"


async def main(job: dict) -> None:
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=job["ca"]))
    headers = {"Authorization": f"Bearer {job['token']}"}
    read = {"method": "GET", "path": f"{CLUSTERS}/{job['cluster']}", "contentType": "application/json", "body": ""}
    remaining = iter(job["shoots"])
    async with aiohttp.ClientSession(
        job["url"], connector=connector, headers=headers, raise_for_status=True
    ) as session:

        async def worker() -> None:
            for shoot in remaining:
                for request in (read, *job["writes"]):
                    path, body = (request[part].replace(job["shoot"], shoot) for part in ("path", "body"))
                    kind = {"Content-Type": request["contentType"]}
                    async with session.request(request["method"], path, data=body or None, headers=kind) as response:
                        await response.json()

        await asyncio.gather(*(worker() for _ in range(job["concurrency"])))
    # Stays, so that its CPU time and memory can be read like the others'.
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(json.loads(Path(sys.argv[1]).read_text())))
