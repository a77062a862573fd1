-- Leases a partition's due jobs. Answers with when to look again, and then the jobs.
local due, leases, holders = unpack(KEYS)
local now, lease_end, token, most = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])

for _, job in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now)) do
  redis.call('ZADD', due, 'LT', now, job)
  redis.call('ZREM', leases, job)
  redis.call('HDEL', holders, job)
end

-- A running job that was scheduled again stays in the set, and waits for its lease to end.
local answer = { '' }
local queue = redis.call('ZRANGE', due, 0, most + redis.call('ZCARD', leases), 'WITHSCORES')
for i = 1, #queue, 2 do
  local job, at = queue[i], queue[i + 1]
  if redis.call('HEXISTS', holders, job) == 0 then
    if tonumber(at) > tonumber(now) or #answer > most then
      answer[1] = tostring(at)
      break
    end
    redis.call('ZADD', leases, lease_end, job)
    redis.call('HSET', holders, job, token)
    redis.call('ZREM', due, job)
    table.insert(answer, job)
  end
end
return answer
