"""Every command and control, in short visits. Each script names the interactions to be timed."""

from benchmarks.bench.cast import Script
from benchmarks.bench.scripts import finding, managing, playing, standings, tournaments

OFTEN: tuple[Script, ...] = (
    playing.first_flip,
    playing.whole_game,
    playing.auto_play,
    playing.open_war,
    playing.solo,
    finding.help_page,
    finding.one_game,
    finding.which_game,
    standings.leaderboard,
    standings.last_place,
    managing.privacy,
    managing.settings,
    managing.moderation,
)
# Each of these takes a second or more.
SELDOM: tuple[Script, ...] = (playing.whole_open_war, finding.coming_back, tournaments.small)
# These leave work in the background, which would be counted against whatever came next.
LAST: tuple[Script, ...] = (tournaments.largest, managing.deletion, managing.reset)
