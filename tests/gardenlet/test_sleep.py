"""A section comes and goes while the shoot sleeps, and so cannot be looked into."""

from tests.gardenlet import handmade


async def set_section_asleep(shoot, section):
    await shoot.change(hibernation={"enabled": True})
    await shoot.set_section(section)
    await shoot.change(hibernation={"enabled": False})


async def test_adopting_and_giving_back_across_a_sleep(shoot):
    await shoot.create(False)
    await handmade.make(shoot)

    await set_section_asleep(shoot, handmade.SECTION)
    await handmade.assert_adopted(shoot)

    await set_section_asleep(shoot, False)
    await handmade.assert_given_back(shoot, {"batch": -5})
