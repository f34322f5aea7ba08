"""The pages of dice: rolling ahead of a post, and the record of a scene's rolls."""
