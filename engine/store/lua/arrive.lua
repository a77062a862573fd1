-- Notes until when a screen counts as being in front of its player.
local screens = KEYS[1]
local screen, lasts_until, remember = unpack(ARGV)

redis.call('ZADD', screens, lasts_until, screen)
redis.call('EXPIRE', screens, remember)
