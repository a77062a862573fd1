"""Draws a view's board as a picture, for those who play in the chat."""

from bot.pictures.picture import Picking, draw_map, map_image

__all__ = ["Picking", "draw_map", "map_image"]
