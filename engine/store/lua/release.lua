-- Renews or ends a job's lease, if it is still the caller's. Answers with what became of it,
-- and then, if it has ended and is due again, with when.
local due, leases, holders, failures, aside = unpack(KEYS)
local job, token, outcome, at, error_name, most_failures = unpack(ARGV)

local function ended(how)
  return { how, redis.call('ZSCORE', due, job) or nil }
end

if redis.call('HGET', holders, job) ~= token then
  return ended('lost')
end
if outcome == 'running' then
  redis.call('ZADD', leases, at, job)
  return { outcome }
end

redis.call('ZREM', leases, job)
redis.call('HDEL', holders, job)
if outcome == 'failed' then
  local count = redis.call('HINCRBY', failures, job, 1)
  if count < tonumber(most_failures) then
    redis.call('ZADD', due, 'LT', at + 2 ^ (count - 1), job)
    return ended(outcome)
  end
  redis.call('HDEL', failures, job)
  redis.call('HSET', aside, job, error_name)
  return ended('aside')
end

redis.call('HDEL', failures, job)
redis.call('HDEL', aside, job)
if at ~= '' then
  redis.call('ZADD', due, 'LT', at, job)
end
return ended(outcome)
