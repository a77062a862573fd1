-- Puts one line of a ledger in the place of the one that it had under that id, and moves the counts to match.
-- KEYS: the lines and counts, the order of the lines, and the order of each table's rows.
-- ARGV: the id, and the line as JSON: its place and its marks, each a table's number, a row and a column.
local ledger, order = KEYS[1], KEYS[2]
local field, line = 'line:' .. ARGV[1], ARGV[2]

local function add(name, amount)
  local count = redis.call('HINCRBY', ledger, name, amount)
  if count == 0 then
    redis.call('HDEL', ledger, name)
  end
  return count
end

-- A row's score is its total, and then the second of its latest line. Rows of equal scores go by their text.
local SECONDS = 2 ^ 32

local function count(place, marks, amount)
  local second = tonumber(string.sub(place, 1, 11))
  for _, mark in ipairs(marks) do
    local number, row, column = unpack(mark)
    add(number .. ':' .. column .. ':' .. row, amount)
    local total = add(number .. '::' .. row, amount)
    if total == 0 then
      redis.call('ZREM', KEYS[3 + number], row)
    else
      local latest = math.max(second, (redis.call('ZSCORE', KEYS[3 + number], row) or 0) % SECONDS)
      redis.call('ZADD', KEYS[3 + number], total * SECONDS + latest, row)
    end
  end
end

local old = redis.call('HGET', ledger, field)
if line == '' then
  redis.call('HDEL', ledger, field)
else
  redis.call('HSET', ledger, field, line)
end
-- Even a line that has not changed is counted anew, which mends the orders that a backup read at another moment.
if old then
  local place, marks = unpack(cjson.decode(old))
  redis.call('ZREM', order, place)
  count(place, marks, -1)
end
if line ~= '' then
  local place, marks = unpack(cjson.decode(line))
  redis.call('ZADD', order, 0, place)
  count(place, marks, 1)
end
return 1
