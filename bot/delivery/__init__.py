"""Getting a screen to Discord: the reply, the order of edits and the choice of route."""
