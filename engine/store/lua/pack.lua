-- Puts a pack in the place of a document's log, so that one or the other is always there.
local pack, log = unpack(KEYS)

redis.call('SET', pack, ARGV[1], 'NX')
if ARGV[2] == '0' then
  redis.call('DEL', log)
end
