"""A tournament's one message, from sign-up to result, and the champion's announcement."""

from discord import ButtonStyle

from bot.engine.bracket import MAX_PLAYERS, MIN_PLAYERS, Bracket, Seed
from bot.engine.terms import READY_SECONDS, is_too_short_to_rank
from bot.engine.tournament import CalledOff
from bot.services.brackets import TournamentView
from bot.ui import controls
from bot.ui.art.champion import champion_picture
from bot.ui.art.knockout import bracket_chart
from bot.ui.bracket_text import BracketText, entrant_names, length, round_name
from bot.ui.language import Language, language_of
from bot.ui.markup import SHORT_NAME, bold, dotted, lines, moment, paragraphs, plain, small
from bot.ui.names import MODES, duration, player_count, round_limit
from bot.ui.screen import FELT, GOLD, GREY, Button, Embed, Picture, Screen, in_rows

_ENTRANTS_LENGTH = 3400


def tournament(view: TournamentView) -> Screen:
    say, bracket = language_of(view.venue.locale), view.tournament.bracket
    if view.tournament.is_signing_up:
        return _sign_up(say, view)
    if bracket is None:
        return Screen(Embed(_title(say, view), _note(say, view) or "", GREY, _header(say, view)))
    first, *overleaf = BracketText(say, view, bracket).pages()
    colour = GOLD if view.tournament.champion else GREY if view.tournament.is_over else FELT
    text = paragraphs(_note(say, view), first)
    embed = Embed(
        _title(say, view), text, colour, _header(say, view), picture=_chart(say, view, bracket)
    )
    row = (
        *([Button(say("More"), controls.ShowBracket(view.id, 2), "📋")] if overleaf else []),
        *([] if view.tournament.is_over else [_cancel(say, view)]),
    )
    return Screen(embed, (row,) if row else ())


def bracket_page(say: Language, number: int, view: TournamentView) -> Screen:
    """In private, what one message has no room for."""
    assert view.tournament.bracket
    pages = BracketText(say, view, view.tournament.bracket).pages()
    number = min(number, len(pages))
    buttons = tuple(
        Button(str(each), controls.ShowBracket(view.id, each), disabled=each == number)
        for each in range(1, len(pages) + 1)
    )
    embed = Embed(_title(say, view), pages[number - 1], header=_header(say, view))
    return Screen(embed, in_rows(buttons))


def champion(view: TournamentView) -> Screen:
    say = language_of(view.venue.locale)
    bracket, player = view.tournament.bracket, view.tournament.champion
    assert bracket
    assert bracket.champion
    assert player
    name = _full_name(say, view, bracket.champion)
    subject = bracket.champion, _pictured_names(view)[bracket.champion - 1]
    picture = Picture(champion_picture, subject, say("The champion's cup"), slow=True)
    road, link = BracketText(say, view, bracket).road(bracket.champion), view.venue.link
    embed = Embed(
        "👑 " + say("{name} is the champion", name=name),
        lines(*road, link and f"[{say('See the bracket')}]({link})"),
        GOLD,
        _header(say, view),
        picture=picture if view.venue.has_pictures else None,
    )
    return Screen(embed, content=f"🎉 <@{player.id}>", pings=(player.id,))


def listing(say: Language, view: TournamentView) -> str:
    """Its lines in `/war games`."""
    bracket, link = view.tournament.bracket, view.venue.link
    stage = round_name(say, bracket.pairings[0]) if bracket else say("Sign-up")
    starts = None if bracket else say("Starts {when}", when=moment(view.tournament.starts_at))
    where = f"[{stage}]({link})" if link else stage
    return lines(f"🏆 {_header(say, view)}", small(dotted(where, starts)))


def moved(view: TournamentView) -> Screen:
    say = language_of(view.venue.locale)
    return Screen(
        content=small(say("This tournament has moved to {link}", link=view.venue.link or "…"))
    )


def _sign_up(say: Language, view: TournamentView) -> Screen:
    rules, organiser = view.tournament.rules, view.tournament.organiser
    if organiser and not view.venue.nameless:
        title = say("{name} is holding a tournament", name=plain(organiser.name))
    else:
        title = say("Tournament")
    kind = say("Unranked") if is_too_short_to_rank(rules) else say("Ranked")
    text = paragraphs(
        lines(
            say("Lose a game and you are out."),
            f"🔁 {dotted(round_limit(say, rules), kind)}",
            "⏱️ " + say("Starts {when}", when=moment(view.tournament.starts_at)),
        ),
        _entrants(say, view),
        small(
            say(
                "You will be pinged for each game, with {time} to turn up.",
                time=duration(say, READY_SECONDS),
            )
        ),
    )
    entering = (
        Button(say("Join"), controls.JoinTournament(view.id), style=ButtonStyle.success),
        Button(say("Leave"), controls.LeaveTournament(view.id)),
    )
    running = Button(say("Start"), controls.StartTournament(view.id)), _cancel(say, view)
    return Screen(Embed(f"🏆 {title}", text, header=say(MODES[rules.mode])), (entering, running))


def _entrants(say: Language, view: TournamentView) -> str:
    """If the names are too long for one message, the latest to join are shown."""
    # One by one, as each is then remembered, and a crowd joining would feel the cost of all.
    names = [plain(name, SHORT_NAME) for name in entrant_names(say, view)]
    count = bold(player_count(say, len(names)))
    room = None
    if len(names) < MIN_PLAYERS:
        room = say("at least {n} needed", n=MIN_PLAYERS)
    elif len(names) == MAX_PLAYERS:
        room = say("full")
    while length(", ".join(names)) > _ENTRANTS_LENGTH:
        names = ["…", *names[2:]]
    return lines(dotted(count, room), ", ".join(names))


def _header(say: Language, view: TournamentView) -> str:
    players = player_count(say, len(view.tournament.entrants))
    return dotted(say(MODES[view.tournament.rules.mode]), players)


def _title(say: Language, view: TournamentView) -> str:
    bracket = view.tournament.bracket
    if view.tournament.called_off or bracket is None:
        return say("Tournament called off")
    if bracket.champion:
        name = _full_name(say, view, bracket.champion)
        return "🏆 " + say("{name} wins the tournament", name=name)
    if bracket.is_over:
        return say("The tournament ended without a champion")
    return "🏆 " + dotted(say("Tournament"), round_name(say, bracket.pairings[0]))


def _note(say: Language, view: TournamentView) -> str | None:
    match view.tournament.called_off:
        case CalledOff.TOO_FEW:
            return say("Fewer than {n} players joined in time.", n=MIN_PLAYERS)
        case CalledOff.CANCELLED:
            return say("The tournament was cancelled.")
        case CalledOff.UNREACHABLE:
            return say("I could not post its games here.")
    return None


def _full_name(say: Language, view: TournamentView, seed: Seed) -> str:
    return plain(entrant_names(say, view)[seed - 1])


def _cancel(say: Language, view: TournamentView) -> Button:
    return Button(say("Cancel"), controls.AskCancelTournament(view.id))


def _chart(say: Language, view: TournamentView, bracket: Bracket) -> Picture | None:
    alt = say("The bracket, as told in the text")
    picture = Picture(bracket_chart, (bracket, _pictured_names(view)), alt, slow=True)
    return picture if view.venue.has_pictures else None


def _pictured_names(view: TournamentView) -> tuple[str, ...]:
    entrants = view.tournament.entrants
    return tuple(each.name if each and not view.venue.nameless else "" for each in entrants)
