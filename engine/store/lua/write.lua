-- Replaces a key whole, so that it is safe to repeat.
-- ARGV: the command that adds to it, how many values that takes, the time to live or 0, and the values.
local key, command, width, ttl = KEYS[1], ARGV[1], tonumber(ARGV[2]), ARGV[3]

redis.call('DEL', key)
for i = 4, #ARGV, width do
  redis.call(command, key, unpack(ARGV, i, i + width - 1))
end
if ttl ~= '0' then
  redis.call('PEXPIRE', key, ttl)
end
