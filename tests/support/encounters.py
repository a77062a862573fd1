"""An encounter's file that uses every key."""

MILL = '''rules = "arena"
name = "Old mill"
kit_set = "field"
map = """
SS..#...
....#..$
....#...
....#...
....D...
....#...
....#...
....#...
"""
opening = """
The wheel turns.

[kits] = <b>not</b> a table.
"""
ending = "The wheel stops."
notes = "He hides the flour."

[[enemies]]
kit = "medic"
name = "Miller"
cell = "G2"
facing = "North-East"
health = 40
loot = ["medkit", "medkit"]
conduct = "guard"

[[enemies]]
kit = "scout"
cell = "H8"
route = ["F8", "F6"]
arrives = "call"
party = 2

[[loot]]
cell = "a4"
item = "grenade"
'''
