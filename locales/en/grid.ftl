## Directions on any map

grid-direction-n = North
grid-direction-ne = North-east
grid-direction-e = East
grid-direction-se = South-east
grid-direction-s = South
grid-direction-sw = South-west
grid-direction-w = West
grid-direction-nw = North-west
