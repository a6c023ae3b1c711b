"""What Discord shows beside each command and option. Each may have 100 characters."""

from bot.ui.language import phrase

WAR = phrase("Play the card games War and Open War")
CHALLENGE = phrase("Challenge a friend, or anyone in the channel")
SOLO = phrase("Play against the computer")
BOARD = phrase("Bring your game in this channel back to the bottom")
RESIGN = phrase("Give up your game, or withdraw your challenge")
LEADERBOARD = phrase("See this server's best players")
STATS = phrase("See a player's record, streaks and rating")
RULES = phrase("Learn how to play")
PRIVACY = phrase("See what is stored, block challenges, or delete your data")

ADMIN = phrase("Manage War in this server")
SETTINGS = phrase("See or change the house rules")
END = phrase("End a member's game with no result")
REMOVE = phrase("Take a member off the standings")
RESET = phrase("Start the standings afresh")

OPPONENT = phrase("Who to challenge; leave out to invite anyone")
MODE = phrase("Classic War is luck; in Open War you choose your cards")
ROUNDS = phrase("Most cards wins after this many rounds; 0 for no limit")
ENDING = phrase("Play to the last card, or until someone is down to six")
LEVEL = phrase("How well the computer plays Open War")
PERIOD = phrase("All time, or this month only")
PLAYER = phrase("Whose record to show; yours if left out")
MEMBER = phrase("Which member")
SETTINGS_MODE = phrase("The game whose default rounds or ending to change")
PICK_CLOCK = phrase("Seconds for each pick in Open War")
PICTURES = phrase("Whether boards show pictures of the cards")
