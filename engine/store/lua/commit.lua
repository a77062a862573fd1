-- Commits one change to a document: all of it, or none.
local written = ...
local document, commands, log, due = unpack(KEYS)
local old_tag, command, body = ARGV[1], ARGV[2], ARGV[3]
local rest = cjson.decode(ARGV[4])
local first_entry = 5

local tag = redis.call('HGET', document, 'attempt') or ''
if tag == rest.tag then
  return 'committed' -- The reply was lost, and the client has sent the script again.
end
if command ~= '' and redis.call('SISMEMBER', commands, command) == 1 then
  return 'repeat'
end
if tag ~= old_tag then
  return 'conflict'
end

-- First, so that a user who may not publish stores nothing. No listener can read before the script ends.
redis.call('PUBLISH', rest.channel, rest.change)

-- A full Redis refuses only a script's first write, so nothing after this line can be half done.
redis.call('HSET', document, 'attempt', rest.tag, 'body', body)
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
