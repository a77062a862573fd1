-- Adds a letter to a mailbox, unless its id was seen lately, and schedules the job that empties it.
local letters, seen, due = unpack(KEYS)
local id, letter, job, now, remember = unpack(ARGV)

local seen_at = redis.call('ZSCORE', seen, id)
if seen_at and now - seen_at < tonumber(remember) then
  return 0
end
redis.call('RPUSH', letters, letter)
redis.call('ZADD', seen, now, id)
redis.call('ZREMRANGEBYSCORE', seen, '-inf', now - remember)
redis.call('EXPIRE', seen, remember)
redis.call('ZADD', due, 'LT', now, job)
return 1
