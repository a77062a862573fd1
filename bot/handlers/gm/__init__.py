"""The /gm command of a battle's GM."""
