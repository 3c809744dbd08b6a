"""What people in a shoot do, and what they are told."""

from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NAMESPACES
from hack.sandbox.processes import run, until
from hack.standins.shoot_objects import POLICY_BINDINGS, PRIORITY_CLASSES


async def refusal(request):
    """The message with which the API server forbids the request, or None if it passes."""
    try:
        await request
    except ApiError as error:
        if error.status != 403:
            raise
        return str(error)
    return None


def edit(scene, path, patch=None):
    """A dry run, which passes through admission like any other request."""
    return scene.shoot.merge(f"{path}?dryRun=All", patch or {"metadata": {"labels": {"edited": "yes"}}})


async def kubectl_warnings(scene, *arguments):
    result = await run(*await scene.landscape.shoot.kubectl_command(), *arguments)
    assert result.returncode == 0, result.stderr
    return result.stderr


async def label_namespace(scene, name, labels):
    await scene.landscape.shoot.namespace(name)
    await scene.shoot.merge(NAMESPACES.path(name=name), {"metadata": {"labels": labels}})


async def lift_guards(scene):
    """The API server takes a moment to forget a guard, which would reach into the next test."""
    await scene.manager.stop()
    await scene.delete_all(POLICY_BINDINGS)
    path = PRIORITY_CLASSES.path(name="shoot-workload-critical")
    if await scene.shoot.find(path):
        await until(lambda: edit(scene, path))
