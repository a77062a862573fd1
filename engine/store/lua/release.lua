-- Renews or ends a job's lease, if it is still the caller's.
local due, leases, holders, failures, aside = unpack(KEYS)
local job, token, outcome, at, error_name, most_failures = unpack(ARGV)

if redis.call('HGET', holders, job) ~= token then
  return 'lost'
end
if outcome == 'running' then
  redis.call('ZADD', leases, at, job)
  return outcome
end

redis.call('ZREM', leases, job)
redis.call('HDEL', holders, job)
if outcome == 'failed' then
  local count = redis.call('HINCRBY', failures, job, 1)
  if count < tonumber(most_failures) then
    redis.call('ZADD', due, 'LT', at + 2 ^ (count - 1), job)
    return outcome
  end
  redis.call('HDEL', failures, job)
  redis.call('HSET', aside, job, error_name)
  return 'aside'
end

redis.call('HDEL', failures, job)
redis.call('HDEL', aside, job)
if at ~= '' then
  redis.call('ZADD', due, 'LT', at, job)
end
return outcome
