from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.computer import sparring
from benchmarks.computer.arena import USUAL_RULES, play
from benchmarks.review import HABITS
from bot.coach.habits import Habit, plainest, tells_in
from bot.coach.picks import compare
from bot.coach.reasons import PickReason, reason_for
from bot.coach.review import Tip, study, sum_up
from bot.engine.cards import Rank, rank_of
from bot.engine.game import Side
from bot.engine.replay import replay
from bot.engine.reveal import seat_view
from bot.engine.seats import GUEST, HOST
from tests.engine.tables import cards, duel, played

DEALT = duel(USUAL_RULES).game
AT_WAR = played(DEALT, "7♥ 7♠")


def picks_of(player, seed=3):
    *_, last = play((player, sparring.at_random), USUAL_RULES, Random(seed))
    return list(replay(last, HOST, had_clock=False))


def reviewed(picks, result=0):
    return sum_up([study(pick) for pick in picks], result)


def holding(mine, theirs, *, won="3♥ 3♦ 4♥ 4♦", **changes):
    game = replace(DEALT, sides=(Side(cards(mine), cards(won)), Side(cards(theirs))))
    return replace(seat_view(game, HOST), **changes)


def chance_to_win(view):
    return compare(view, view.hand[0]).chance


def tells_of(picks):
    return plainest(tell for pick in picks for tell in tells_in(pick.view, pick.card))


def test_the_two_players_chances_add_up_and_favour_the_leader():
    assert chance_to_win(seat_view(DEALT, HOST)) == pytest.approx(0.5, abs=1e-4)
    game = played(DEALT, "K♥ Q♠", "2♥ A♠")
    host, guest = (chance_to_win(seat_view(game, seat)) for seat in (HOST, GUEST))
    assert host > 0.6
    assert host + guest == pytest.approx(1, abs=1e-4)


def test_a_low_card_in_a_war_is_dear_and_the_advice_is_free():
    view = seat_view(AT_WAR, HOST)
    low = compare(view, next(card for card in view.hand if rank_of(card) > Rank.TWO))
    assert low.cost > 0.03
    assert rank_of(low.better) >= Rank.KING
    assert compare(view, low.better).cost == 0


def test_a_pick_is_judged_the_same_whatever_card_met_it():
    lucky, unlucky = (played(DEALT, f"2♥ {theirs}") for theirs in ("A♠", "3♠"))
    first, second = (reviewed(replay(game, HOST, had_clock=False)) for game in (lucky, unlucky))
    assert first.mistakes
    assert first == second


def test_the_result_moves_only_the_end_of_the_chart():
    picks = picks_of(sparring.at_random)[:12]
    won, lost, void = (reviewed(picks, result) for result in (1, 0, None))
    assert (won.chances, lost.chances) == ((*void.chances, 1), (*void.chances, 0))
    assert replace(won, chances=()) == replace(lost, chances=())


def test_sound_picks_score_full_marks_and_random_ones_leave_three_lessons():
    sound, careless = (reviewed(picks_of(p)) for p in (sparring.equilibrium, sparring.at_random))
    assert (sound.score, sound.mistakes, sound.tip) == (100, (), Tip.READ_THEM)
    assert careless.score < 90
    costs = [mistake.cost for mistake in careless.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)


def test_the_clocks_cards_are_charted_but_not_judged():
    picks = picks_of(sparring.lowest)[:20]
    own, absent = reviewed(picks), reviewed(replace(pick, by_clock=True) for pick in picks)
    assert own.tip is Tip.VARY
    assert (absent.score, absent.mistakes, absent.tells, absent.by_clock) == (None, (), (), 20)
    assert absent.chances == own.chances


def test_throwing_wars_away_is_the_thing_to_mend():
    def timid(view, rng):
        return sparring.at_least(view, Rank.THREE)

    review = reviewed(picks_of(sparring.two_minds(sparring.equilibrium, timid)))
    assert review.tip is Tip.HIGH_IN_WARS


@pytest.mark.parametrize(("player", "habit"), HABITS.values(), ids=HABITS)
def test_a_plain_habit_is_named_and_luck_is_not(player, habit):
    named = [tell.habit for tell in tells_of(picks_of(player))]
    assert habit in named if habit else not named


def test_a_habit_is_counted_as_a_player_would_count_it():
    picks = picks_of(sparring.newcomer)
    wars = sum(pick.view.wars > 0 for pick in picks)
    (tell,) = tells_of(picks)
    assert (tell.habit, tell.held, tell.picks) == (Habit.HIGHEST_IN_WAR, wars, wars)


@pytest.mark.parametrize(
    ("view", "played_and_better", "reason"),
    [
        (holding("5♥ 9♥", "9♠ J♠", won=""), "9♥ 5♥", PickReason.TOO_SHORT_TO_TIE),
        (holding("2♥ 9♥", "A♠ J♠"), "9♥ 2♥", PickReason.AMBUSH),
        (holding("K♥ A♥", "2♠ J♠"), "A♥ K♥", PickReason.ACE_AT_RISK),
        (holding("5♥ K♥", "9♠ J♠", wars=1), "5♥ K♥", PickReason.STRONGER_IN_WAR),
        (holding("5♥ K♥", "9♠ J♠", rounds=50), "5♥ K♥", PickReason.STRONGER_AT_THE_END),
        (holding("2♥ K♥", "9♠ A♠"), "2♥ K♥", PickReason.KEEP_THE_TWO),
        (holding("2♥ K♥", "9♠ J♠"), "2♥ K♥", PickReason.STRONGER),
        (holding("10♥ K♥", "9♠ J♠"), "K♥ 10♥", PickReason.CHEAPER),
        (holding("Q♥ K♥", "9♠ J♠"), "K♥ Q♥", PickReason.AS_STRONG),
        (holding("10♥ J♥", "9♠ J♠"), "10♥ J♥", PickReason.MIGHT_TIE),
        (holding("2♥ A♥", "A♠", wars=1), "2♥ A♥", PickReason.BETTER_LEFT_OVER),
        (holding("Q♥ A♥", "9♠ J♠"), "Q♥ A♥", PickReason.BETTER_LEFT_OVER),
    ],
)
def test_the_reason_fits_the_cards(view, played_and_better, reason):
    assert reason_for(view, *map(rank_of, cards(played_and_better))) is reason
