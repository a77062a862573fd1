-- Follows another script, which is the function `run`. Answers with the primary's replication id and its number
-- of replicas at that very instant, and then with that script's answer. Without INFO, it knows of no replicas.
-- `run` is told how many bytes the primary has written for its replicas, and how many all of them have confirmed.
local info = redis.pcall('INFO', 'replication')
if type(info) ~= 'string' then
  info = ''
end
if string.find(info, 'role:slave', 1, true) then
  return redis.error_reply('READONLY This Redis has become a replica')
end

local written = tonumber(string.match(info, 'master_repl_offset:(%d+)')) or 0
local replicas, confirmed = 0, written
-- A replica that is still fetching its first copy is not online: it can neither confirm a write nor take over.
for offset in string.gmatch(info, 'state=online,offset=(%d+)') do
  replicas = replicas + 1
  confirmed = math.min(confirmed, tonumber(offset))
end
return { string.match(info, 'master_replid:(%x+)') or '', replicas, run(written, confirmed) }
