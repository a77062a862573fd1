-- Puts new entries in the place of old ones in a log. One that is no longer there is left out.
local log = KEYS[1]

for i = 1, #ARGV, 3 do
  local place, old, new = ARGV[i], ARGV[i + 1], ARGV[i + 2]
  if redis.call('LINDEX', log, place) == old then
    redis.call('LSET', log, place, new)
  end
end
