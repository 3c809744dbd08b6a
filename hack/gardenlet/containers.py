"""A process that has its own /etc, /srv and /var/run, and so its own volumes and host names."""

from collections.abc import Mapping, Sequence

from hack.gardenlet import programs
from hack.sandbox.processes import Process
from hack.sandbox.site import Site

_OWN_FOLDERS = ("/srv", "/var/run", "/etc")
# This script mounts those folders from the container's own, which it gets as $0, and then runs the other arguments.
_ENTER = " && ".join([*(f'mount --no-mtab --bind "$0{path}" {path}' for path in _OWN_FOLDERS), 'exec "$@"'])


class Container:
    def __init__(self, site: Site, name: str) -> None:
        self._site = site
        self._name = name
        self._root = site.folder / "containers" / name
        self._written: dict[str, bytes] = {}
        for path in _OWN_FOLDERS:
            (self._root / path.lstrip("/")).mkdir(parents=True, exist_ok=True)

    def write(self, files: Mapping[str, bytes]) -> None:
        """Replace each file that has changed, in one step."""
        for path, content in files.items():
            if self._written.get(path) != content:
                file = self._root / path.lstrip("/")
                file.parent.mkdir(parents=True, exist_ok=True)
                (self._root / "draft").write_bytes(content)
                (self._root / "draft").replace(file)
                self._written[path] = content

    def start(self, command: Sequence[object], env: Mapping[str, object]) -> Process:
        entered = ["unshare", "--mount", "sh", "-c", _ENTER, self._root, *command]
        return self._site.start(self._name, entered, {**programs.ENVIRONMENT, "HOME": self._root, **env})
