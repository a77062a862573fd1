## Directions on any map

grid-direction-n = Север
grid-direction-ne = Северо-восток
grid-direction-e = Восток
grid-direction-se = Юго-восток
grid-direction-s = Юг
grid-direction-sw = Юго-запад
grid-direction-w = Запад
grid-direction-nw = Северо-запад
