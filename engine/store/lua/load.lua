-- Reads a document's tag and body, whether it has carried out a command, and whether a replica lacks it.
local written, confirmed = ...
local document, commands = unpack(KEYS)

local saved = redis.call('HMGET', document, 'attempt', 'body', 'offset')
-- An offset beyond all that was written came with a backup, from another Redis.
local offset = tonumber(saved[3]) or 0
local is_unconfirmed = confirmed < offset and offset <= written
return { saved[1] or '', saved[2] or '', redis.call('SISMEMBER', commands, ARGV[1]), is_unconfirmed and 1 or 0 }
