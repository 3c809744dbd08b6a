"""Finds etcd, the Kubernetes programs and Helm, and installs them on first use."""

import fcntl
import hashlib
import os
import sys
from pathlib import Path

PACKAGES = ["etcd==3.4.16", "kubernetes-client==1.34.3", "kubernetes-server==1.34.3", "kubernetes-helm==4.2.0"]


async def binary(name: str) -> Path:
    """From KUBEBUILDER_ASSETS if it has the program; else from conda-forge."""
    assets = os.environ.get("KUBEBUILDER_ASSETS")
    if assets and (Path(assets) / name).exists():
        return Path(assets) / name
    return await _installed() / "bin" / name


async def _installed() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gardener-extension-autoscaler-priority"
    prefix = cache / hashlib.sha256(" ".join(PACKAGES).encode()).hexdigest()[:12]
    complete = prefix / ".complete"
    if not complete.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                await _install(prefix)
                complete.touch()
    return prefix


async def _install(prefix: Path) -> None:
    import rattler

    print(f"Installing {', '.join(PACKAGES)} from conda-forge into {prefix} (once, 710 MB)", file=sys.stderr)
    records = await rattler.solve(["conda-forge"], PACKAGES, virtual_packages=rattler.VirtualPackage.detect())
    print(f"Downloading {len(records)} packages", file=sys.stderr)
    await rattler.install(records, prefix, show_progress=True)
    print("Installed", file=sys.stderr)


if __name__ == "__main__":
    import asyncio

    print(asyncio.run(binary(sys.argv[1])))
