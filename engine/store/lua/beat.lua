-- Notes that a worker is up, and begins or ends an outage. Answers with whether it did, with the start of
-- the ongoing outage or '', and then with all the ended ones unless the caller knows the last of them.
local last_beat, ongoing, ended = unpack(KEYS)
local now, longest_gap, calm = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local failing_since, may_be_set_back, known_number, kept = ARGV[4], ARGV[5] == '1', ARGV[6], ARGV[7]

local last = redis.call('GET', last_beat) or now
local since, failed_at = unpack(redis.call('HMGET', ongoing, 'since', 'failed_at'))
local number, last_end = string.match(redis.call('LINDEX', ended, -1) or '0 0 0', '(%S+) %S+ (%S+)')
local changed = 0

local function record(start, finish)
  -- By the time where it can be, so that numbers go on rising in a store restored from an older backup.
  number, last_end = string.format('%.0f', math.max(number + 1, finish * 1000)), finish
  redis.call('RPUSH', ended, number .. ' ' .. start .. ' ' .. finish)
  redis.call('LTRIM', ended, -kept, -1)
  redis.call('DEL', ongoing)
  since, changed = false, 1
end

local is_set_back = may_be_set_back and last - now > calm
if is_set_back then
  if since then
    record(since, last)
  end
  record(last, now)
elseif not since and now - last > longest_gap then
  since, failed_at = last, last
end

if failing_since ~= '' then
  if not since then
    since = string.format('%.3f', math.min(math.max(failing_since + 0, last_end + 0), now + 0))
  end
  changed = math.max(changed, redis.call('HSETNX', ongoing, 'since', since))
  redis.call('HSET', ongoing, 'failed_at', now)
elseif since and now - failed_at > calm then
  -- The calm lets the updates that waited be handled before any clock runs.
  record(since, now)
end

if is_set_back or tonumber(now) >= tonumber(last) then
  redis.call('SET', last_beat, now)
end
local news = number == known_number and {} or redis.call('LRANGE', ended, 0, -1)
return { changed, since or '', unpack(news) }
