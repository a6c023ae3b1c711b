from collections import Counter
from re import findall

from tests.loopback.faults import Hold
from tests.loopback.people import Channel
from tests.loopback.process import until
from tests.loopback.wire import Route


async def test_killed_while_posting_each_pairing_is_called_once(club):
    await club.start()
    channel, api = Channel(threads=False), club.discord.api
    people = [club.person(name, channel) for name in ("Ada", "Bea", "Cy", "Dot")]
    notice = (await people[0].slash("war tournament")).answer
    for person in people:
        await person.press(notice, "Join")
    club.discord.inject(Route.BOT_SEND, channel.id, hold := Hold())
    await people[0].press(notice, "Start")
    await until(lambda: hold.has_caught)
    await club.bot.kill()
    await hold.release()

    await club.start()
    await until(lambda: api.message(notice.id).text.count("Watch") == 2)
    calls = [each[0].text for each in api.versions.values() if each[0].button("Ready")]
    assert Counter(findall(r"<@(\d+)>", "".join(calls))) == {str(each.id): 1 for each in people}
