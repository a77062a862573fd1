-- Takes, keeps or gives up a duty. Answers with whether the caller now has it.
local duty = KEYS[1]
local token, milliseconds = unpack(ARGV)

local holder = redis.call('GET', duty)
if holder and holder ~= token then
  return 0
end
if milliseconds == '0' then
  redis.call('DEL', duty)
  return 0
end
redis.call('SET', duty, token, 'PX', milliseconds)
return 1
