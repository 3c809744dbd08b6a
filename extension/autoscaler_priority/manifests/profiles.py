"""Finds the CloudProfile that Gardener would use for a Shoot."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from autoscaler_priority.api.cloud_profile import CloudProfile, MachineType
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.manifests.files import read_file
from autoscaler_priority.planning.findings import Code, Finding, listing, quote, warning

_GLOBAL, _NAMESPACED = "CloudProfile", "NamespacedCloudProfile"


@dataclass(frozen=True)
class _Profile:
    title: str
    machine_types: Mapping[str, MachineType]
    # The parent's name, if its machine types are not available.
    missing_parent: str
    # An earlier profile has the same name and other machine types.
    has_other_version: bool = False


class Profiles:
    """The profiles of `--cloud-profile`."""

    def __init__(self, path: str | None) -> None:
        """Raises InputError."""
        found = read_file(path).objects(_GLOBAL, _NAMESPACED) if path else []
        listed = [(str(document.kind), document.validate(CloudProfile)) for document in found]
        parents = {profile.metadata.name: profile for kind, profile in listed if kind == _GLOBAL}
        self._profiles: dict[tuple[str, str, str], _Profile] = {}
        for kind, profile in listed:
            name, namespace = profile.metadata.name, profile.metadata.namespace if kind == _NAMESPACED else ""
            parent = parents.get(profile.spec.parent.name)
            # Gardener merges the parent into the status, which a file from Git does not have.
            is_whole = parent or profile.status.cloud_profile_spec.machine_types
            entry = _Profile(
                title=f"{kind} {quote(f'{namespace}/{name}' if namespace else name)}",
                machine_types={**(parent.machine_types if parent else {}), **profile.machine_types},
                missing_parent="" if is_whole else profile.spec.parent.name,
            )
            if self._profiles.get((kind, namespace, name), entry) != entry:
                entry = replace(entry, has_other_version=True)
            self._profiles[kind, namespace, name] = entry

    def machine_types(self, shoot: Shoot) -> Mapping[str, MachineType] | None:
        profile = self._named(shoot) or self._only()
        return profile.machine_types if profile else None

    def check(self, shoot: Shoot) -> Iterator[Finding]:
        if not self._profiles or not shoot.workers:
            return
        (kind, name), named, only = _reference(shoot), self._named(shoot), self._only()
        path = ("spec", "cloudProfileName" if name and not shoot.spec.cloud_profile.name else "cloudProfile")
        if not named and (name or not only):
            wanted = f"the {kind} {quote(name)}" if name else "no profile"
            held = listing(profile.title for profile in self._profiles.values())
            message = f"the Shoot names {wanted}, and --cloud-profile holds only {held}"
            message += ", which is used instead" if only else ""
            yield warning(Code.PROFILE_MISMATCH, path, f"{message}; pass the Shoot's own profile")
        elif (used := named or only) and used.has_other_version:
            message = f"--cloud-profile holds several versions of {used.title}, and the last is used; pass only one"
            yield warning(Code.PROFILE_MISMATCH, path, message)
        elif used and used.missing_parent:
            yield warning(
                Code.PROFILE_MISMATCH,
                path,
                f"{used.title} inherits machine types from the CloudProfile {quote(used.missing_parent)}, "
                "which --cloud-profile does not hold; add it, or pass the output of kubectl get",
            )

    def _named(self, shoot: Shoot) -> _Profile | None:
        kind, name = _reference(shoot)
        # Files often leave the namespace to kubectl or Kustomize.
        if kind == _NAMESPACED and not shoot.metadata.namespace:
            return next((profile for key, profile in self._profiles.items() if key[::2] == (kind, name)), None)
        return self._profiles.get((kind, shoot.metadata.namespace, name)) or self._profiles.get((kind, "", name))

    def _only(self) -> _Profile | None:
        return next(iter(self._profiles.values())) if len(self._profiles) == 1 else None


def _reference(shoot: Shoot) -> tuple[str, str]:
    return shoot.spec.cloud_profile.kind or _GLOBAL, shoot.spec.cloud_profile.name or shoot.spec.cloud_profile_name
