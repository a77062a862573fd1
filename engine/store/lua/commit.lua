-- Commits one change to a document: all of it, or none.
local written = ...
local document, commands, log, due = unpack(KEYS)
local version, command, body = ARGV[1], ARGV[2], ARGV[3]
local rest = cjson.decode(ARGV[4])
local first_entry = 5

local saved = redis.call('HMGET', document, 'version', 'attempt')
if saved[2] == rest.attempt then
  return 'committed' -- The reply was lost, and the client has sent the script again.
end
if command ~= '' and redis.call('SISMEMBER', commands, command) == 1 then
  return 'repeat'
end
if (saved[1] or '0') ~= version then
  return 'conflict'
end

-- First, so that a user who may not publish stores nothing. No listener can read before the script ends.
redis.call('PUBLISH', rest.channel, rest.change)

-- A full Redis refuses only a script's first write, so nothing after this line can be half done.
redis.call('HSET', document, 'version', version + 1, 'attempt', rest.attempt, 'body', body)
if written > 0 then
  -- A place inside this commit, past the SELECT that may precede it. A replica confirms a commit only whole.
  redis.call('HSET', document, 'offset', string.format('%.0f', written + 64))
  if rest.cold then
    redis.call('HSET', document, 'final', 1)
  end
end
if command ~= '' then
  redis.call('SADD', commands, command)
  redis.call('EXPIRE', commands, rest.remember)
end
for i = first_entry, #ARGV do
  redis.call('RPUSH', log, ARGV[i])
end
for job, at in pairs(rest.jobs) do
  redis.call('ZADD', due, 'LT', at, job)
end
return 'committed'
