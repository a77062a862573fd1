-- Leases a partition's due jobs. Answers with when to look again, and then the jobs.
-- ARGV ends with how many may be taken in all, of any one kind, and of each kind that has less room.
local due, leases, holders = unpack(KEYS)
local now, lease_end, token = ARGV[1], ARGV[2], ARGV[3]
local most, most_of_a_kind = tonumber(ARGV[4]), tonumber(ARGV[5])
local room, taken = {}, {}
for i = 6, #ARGV, 2 do
  room[ARGV[i]] = tonumber(ARGV[i + 1])
end

for _, job in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now)) do
  redis.call('ZADD', due, 'LT', now, job)
  redis.call('ZREM', leases, job)
  redis.call('HDEL', holders, job)
end

-- Two sorts are passed over: a running job that was scheduled again, and one of a kind that has no room.
local answer, passed = { '' }, 0
repeat
  local queue = redis.call('ZRANGE', due, passed, 2 * passed + most, 'WITHSCORES')
  for i = 1, #queue, 2 do
    local job, at = queue[i], queue[i + 1]
    local kind = string.match(job, '^[^|]*')
    local allowed, is_due = room[kind] or most_of_a_kind, tonumber(at) <= tonumber(now)
    if (is_due and allowed == 0) or redis.call('HEXISTS', holders, job) == 1 then
      passed = passed + 1
    elseif not is_due or #answer > most or taken[kind] == allowed then
      answer[1] = tostring(at)
      return answer
    else
      redis.call('ZADD', leases, lease_end, job)
      redis.call('HSET', holders, job, token)
      redis.call('ZREM', due, job)
      taken[kind] = (taken[kind] or 0) + 1
      table.insert(answer, job)
    end
  end
until #queue == 0
return answer
