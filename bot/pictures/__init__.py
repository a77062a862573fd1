"""Draws a view's board as a picture, for those who play in the chat."""

from bot.pictures.picture import draw_map, map_image

__all__ = ["draw_map", "map_image"]
