-- Takes one place in each sliding window, or none. Answers with nothing, or with when to ask again.
-- KEYS: the hold, then the windows. ARGV: now, a unique token, then each window's limit and seconds.
local now, token = tonumber(ARGV[1]), ARGV[2]
local free_at = 0

-- What was noted at a time that has not come yet dates from before the clock was set back.
local future = now + 5
local held_at, held_until = string.match(redis.call('GET', KEYS[1]) or '', '(%S+) (%S+)')
if held_at and tonumber(held_at) <= future then
  free_at = tonumber(held_until)
end

for i = 2, #KEYS do
  local limit, seconds = tonumber(ARGV[2 * i - 1]), tonumber(ARGV[2 * i])
  redis.call('ZREMRANGEBYSCORE', KEYS[i], future, '+inf')
  local blocker = redis.call('ZRANGE', KEYS[i], -limit, -limit, 'WITHSCORES')[2]
  if blocker and redis.call('ZCARD', KEYS[i]) >= limit then
    free_at = math.max(free_at, tonumber(blocker) + seconds)
  end
end
if free_at > now then
  return string.format('%.3f', free_at + 0.001)
end

for i = 2, #KEYS do
  local seconds = tonumber(ARGV[2 * i])
  redis.call('ZADD', KEYS[i], ARGV[1], token)
  redis.call('ZREMRANGEBYSCORE', KEYS[i], '-inf', now - seconds - 1)
  redis.call('EXPIRE', KEYS[i], math.ceil(seconds) + 600)
end
return false
