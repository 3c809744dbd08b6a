"""The operator's settings in a running server.

The prices and the default section are read again when their files change. A broken, empty or missing file never
stops the server, because every Shoot would wait for it. The last good content stays in force, and a metric reports it.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

import structlog
from prometheus_client import Gauge

from autoscaler_priority.api.base import ForeignModel
from autoscaler_priority.api.landscape import PAUSE_IMAGE, Landscape
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.manifests import inputs, price_file
from autoscaler_priority.manifests.files import InputError, read_file

T = TypeVar("T")

log = structlog.get_logger("settings")

_PRICES = Gauge("autoscaler_priority_prices", "The operator's prices in use.")
_PRICES_REFUSED = Gauge("autoscaler_priority_price_list_refused", "1 while the price file cannot be used.")
_DEFAULT_REFUSED = Gauge("autoscaler_priority_default_config_refused", "1 while the default's file cannot be used.")

_POLL_SECONDS = 2


class _Image(ForeignModel):
    name: str
    ref: str = ""
    repository: str = ""
    tag: str = ""


class _ImageVector(ForeignModel):
    images: tuple[_Image, ...]


class _FollowedFile(Generic[T]):
    """A file that is read whenever it has changed. `what` names its content in the log."""

    def __init__(self, path: str | None, read: Callable[[str], T], what: str, refused: Gauge) -> None:
        self._path = path
        self._read = read
        self._what = what
        self._refused = refused
        self._seen: tuple[int, ...] | None = None

    async def new_content(self) -> T | None:
        """Return None unless the file has changed and is good."""
        if not self._path or (version := _version(self._path)) == self._seen:
            return None
        self._seen = version
        try:
            content = await asyncio.to_thread(self._read, self._path)
        except Exception as error:
            self._refused.set(1)
            log.error(f"Refused the new {self._what}", error=str(error), exc_info=not isinstance(error, InputError))
            return None
        self._refused.set(0)
        log.info(f"Read the {self._what}")
        return content


class Settings:
    """Holds the current Landscape. Each is immutable, so a plan never sees half of a new list."""

    def __init__(self, prices_path: str | None, default_path: str | None, image_vector_path: str | None) -> None:
        """Raises StartupError for a broken image vector. The other two files are first read by `refresh`."""
        try:
            pause_image = _pause(image_vector_path)
        except InputError as invalid:
            raise StartupError(str(invalid)) from invalid
        self.current = Landscape(
            default_config_unreadable=bool(default_path), prices_unreadable=bool(prices_path), pause_image=pause_image
        )
        self._prices = _FollowedFile(prices_path, _read_prices, "prices", _PRICES_REFUSED)
        self._default = _FollowedFile(default_path, _read_default, "default section", _DEFAULT_REFUSED)

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await self.refresh()

    async def refresh(self) -> None:
        if (default := await self._default.new_content()) is not None:
            self.current = replace(self.current, default_config=default, default_config_unreadable=False)
        if (prices := await self._prices.new_content()) is not None:
            self.current = replace(self.current, default_prices=prices, prices_unreadable=False)
            _PRICES.set(price_file.count(prices))


def _read_prices(path: str) -> DefaultPrices:
    file = read_file(path)
    prices = price_file.prices_in(file)
    # The charts write {} when no prices are set. Any other file without a price is an accident.
    if not price_file.count(prices) and file.content.strip() != b"{}":
        raise InputError.of(path, "the file holds no price; if you want no prices, write {}")
    return prices


def _read_default(path: str) -> Any:
    default = inputs.read_default_config(path)
    if default is None:
        raise InputError.of(path, "the file holds no section; if you want no default, remove the setting")
    return default


def _version(path: str) -> tuple[int, ...]:
    """Return a value that changes with the file. The kubelet updates a file by linking to a new inode."""
    try:
        found = Path(path).stat()
    except OSError:
        return ()
    return found.st_size, found.st_ino, found.st_ctime_ns


def _pause(path: str | None) -> str:
    """Return the pause image. As in Gardener's image vectors, an overwrite may leave out the repository or the tag."""
    documents = [document for document in read_file(path).documents if document.data] if path else []
    images = (image for document in documents for image in document.validate(_ImageVector).images)
    image = next((image for image in images if image.name == "pause-container"), _Image(name=""))
    repository, _, tag = PAUSE_IMAGE.rpartition(":")
    tag = image.tag or tag
    return image.ref or f"{image.repository or repository}{'@' if tag.startswith('sha256:') else ':'}{tag}"
