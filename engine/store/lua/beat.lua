-- Notes that a worker is up. A long gap since the last beat was an outage.
local last_beat, outages = unpack(KEYS)
local now, longest_gap, kept = unpack(ARGV)

local last = redis.call('GET', last_beat)
if last and now - last > tonumber(longest_gap) then
  redis.call('RPUSH', outages, last .. ' ' .. now)
  redis.call('LTRIM', outages, -kept, -1)
end
if not last or tonumber(now) > tonumber(last) then
  redis.call('SET', last_beat, now)
end
