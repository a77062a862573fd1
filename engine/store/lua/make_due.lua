-- Makes every job of a partition due, and cuts short any lease that runs too far ahead of the clock.
local due, leases = unpack(KEYS)
local now, lease_end = unpack(ARGV)

for key, latest in pairs({ [due] = now, [leases] = lease_end }) do
  for _, job in ipairs(redis.call('ZRANGEBYSCORE', key, '(' .. latest, '+inf')) do
    redis.call('ZADD', key, latest, job)
  end
end
