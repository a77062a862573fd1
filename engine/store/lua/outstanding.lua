-- Lists a partition's jobs at one instant, so that none slips by on its way from one set to another.
local due, leases, _, _, aside = unpack(KEYS)

local jobs = redis.call('ZRANGE', due, 0, -1)
for _, more in ipairs({ redis.call('ZRANGE', leases, 0, -1), redis.call('HKEYS', aside) }) do
  for _, job in ipairs(more) do
    table.insert(jobs, job)
  end
end
return jobs
