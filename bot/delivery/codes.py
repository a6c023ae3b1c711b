"""Discord's JSON error codes, by what they mean for a message that we are trying to write."""

CHANNEL_DELETED = 10003
TOKEN_UNUSABLE = (10015, 50027)
NO_PERMISSION = (50001, 50013)
INVALID_BODY = 50035
AUTOMOD = 200000
