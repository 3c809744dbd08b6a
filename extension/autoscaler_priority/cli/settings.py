"""The operator's settings in a running server. Prices follow their file; the rest is read once."""

import asyncio
import contextlib
import json
import sys
from dataclasses import replace
from decimal import Decimal
from functools import cache
from pathlib import Path

import structlog
from prometheus_client import Gauge

from autoscaler_priority.api.base import ForeignModel
from autoscaler_priority.api.landscape import PAUSE_IMAGE, Landscape
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.manifests import inputs, price_file
from autoscaler_priority.manifests.files import InputError, read_file

log = structlog.get_logger("settings")

_PRICES = Gauge("autoscaler_priority_prices", "The operator's prices in use.")
_REFUSED = Gauge("autoscaler_priority_price_list_refused", "1 while the price file is broken and older prices stay.")

_POLL_SECONDS = 2
# A file this small is read in a few milliseconds.
_INLINE_BYTES = 8 * 1024


class PriceError(Exception):
    """Why the price file was not read."""


class _Image(ForeignModel):
    name: str
    ref: str = ""
    repository: str = ""
    tag: str = ""


class _ImageVector(ForeignModel):
    images: tuple[_Image, ...]


class Settings:
    """Holds the current Landscape. Each is immutable, so a plan never sees half of a new list."""

    def __init__(self, prices_path: str | None) -> None:
        self.current = Landscape()
        self._path = prices_path
        self._seen: tuple[int, ...] | None = None

    async def load(self, default_config: str | None, image_vector: str | None) -> None:
        """Raises StartupError: to start without a broken setting would change every shoot."""
        try:
            default = inputs.read_default_config(default_config)
            self.current = Landscape(default_config=default, pause_image=_pause(image_vector))
            if self._path:
                await self._read_prices(self._path)
        except (InputError, PriceError) as invalid:
            raise StartupError(str(invalid)) from invalid

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                await self.refresh()
            except Exception:
                # Whatever a list holds, the server goes on and so does this loop.
                _REFUSED.set(1)
                log.exception("Cannot read the new prices")

    async def refresh(self) -> None:
        if not self._path or (version := _version(self._path)) == self._seen:
            return
        try:
            # A file that is being rewritten is empty for a moment. No prices at all are written as {}.
            if version and not version[0]:
                self._seen = version
                raise PriceError(f"{self._path}: is empty")
            await self._read_prices(self._path)
        except (InputError, PriceError) as invalid:
            _REFUSED.set(1)
            log.error("Refused the new prices, and kept the last good ones", error=str(invalid))

    async def _read_prices(self, path: str) -> None:
        self._seen = version = _version(path)
        if version and version[0] > _INLINE_BYTES:
            prices = await self._read_aside(path)
        else:
            prices = price_file.read(path)
        self.current = replace(self.current, default_prices=prices)
        _PRICES.set(total := price_file.count(prices))
        _REFUSED.set(0)
        log.info("Read the prices", prices=total)

    async def _read_aside(self, path: str) -> DefaultPrices:
        """In a process of its own, parsing neither holds the interpreter nor leaves its memory with us."""
        try:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", price_file.__name__, path),
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                limit=2**23,
            )
        except OSError as fault:
            self._seen = None
            raise PriceError(f"{path}: cannot start a reader: {fault.strerror}") from fault
        assert child.stdout
        assert child.stderr
        complaint = asyncio.create_task(child.stderr.read())
        prices: DefaultPrices = {}
        # Regions repeat each other's names and many of their prices.
        number = cache(Decimal)
        try:
            async for line in child.stdout:
                provider, region, types = json.loads(line)
                prices.setdefault(provider, {})[region] = {sys.intern(key): number(text) for key, text in types.items()}
                await asyncio.sleep(0)
            await child.wait()
        except ValueError as fault:
            raise PriceError(f"{path}: its reader broke off: {fault}") from fault
        finally:
            with contextlib.suppress(ProcessLookupError):
                child.kill()
        if child.returncode:
            causes = (await complaint).decode(errors="replace").strip()
            raise PriceError(causes or f"{path}: its reader ended with status {child.returncode}")
        return prices


def _version(path: str) -> tuple[int, ...] | None:
    """The size first. The kubelet swaps a link, which gives another inode."""
    try:
        found = Path(path).stat()
    except OSError:
        return None
    return (found.st_size, found.st_ino, found.st_mtime_ns) if Path(path).is_file() else None


def _pause(path: str | None) -> str:
    """As in Gardener's image vectors, an overwrite may leave out the repository or the tag."""
    documents = [document for document in read_file(path).documents if document.data] if path else []
    images = (image for document in documents for image in document.validate(_ImageVector).images)
    image = next((image for image in images if image.name == "pause-container"), _Image(name=""))
    repository, _, tag = PAUSE_IMAGE.rpartition(":")
    tag = image.tag or tag
    return image.ref or f"{image.repository or repository}{'@' if tag.startswith('sha256:') else ':'}{tag}"
