-- Puts a migrated document and its log in the place of the old ones, unless those have changed meanwhile.
local document, log = unpack(KEYS)
local old_tag, tag, body = ARGV[1], ARGV[2], ARGV[3]
local first_entry = 4

if (redis.call('HGET', document, 'attempt') or '') ~= old_tag or redis.call('EXISTS', document) == 0 then
  return
end
redis.call('HSET', document, 'attempt', tag, 'body', body)
redis.call('HDEL', document, 'version')
-- A log that has been packed meanwhile stays gone.
if redis.call('DEL', log) == 1 then
  for i = first_entry, #ARGV do
    redis.call('RPUSH', log, ARGV[i])
  end
end
