"""A Shoot is deleted, although its owner forbids deleting our objects."""

from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NAMESPACES, Resource
from hack.sandbox.processes import until
from tests.gardenlet.shoot import PRIORITY_CLASSES, SECTION

GROUP = "admissionregistration.k8s.io/v1"
POLICIES = Resource(GROUP, "ValidatingAdmissionPolicy", "validatingadmissionpolicies")
BINDINGS = Resource(GROUP, "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings")


async def forbid_deleting(owner, class_name):
    rule = {"apiGroups": ["*"], "apiVersions": ["*"], "resources": ["*"], "operations": ["DELETE"]}
    spec = {
        "matchConstraints": {"resourceRules": [rule | {"resourceNames": [class_name]}]},
        "validations": [{"expression": "false"}],
    }
    binding = {"policyName": "owners-policy", "validationActions": ["Deny"]}
    await owner.create(POLICIES.path(), POLICIES.new({"name": "owners-policy"}, spec=spec))
    await owner.create(BINDINGS.path(), BINDINGS.new({"name": "owners-policy"}, spec=binding))

    async def is_refused():
        try:
            await owner.delete(PRIORITY_CLASSES.path(name=class_name) + "?dryRun=All")
        except ApiError as error:
            return "owners-policy" in str(error)
        return False

    await until(is_refused)


async def test_nothing_in_the_shoot_holds_up_its_deletion(shoot):
    await shoot.create(SECTION | {"handEdits": "Allow"})
    await forbid_deleting(await shoot.connect(), "batch")
    await shoot.delete()
    await shoot.gone()
    assert not await shoot.seed.cluster.admin.find(NAMESPACES.path(name=shoot.namespace))
