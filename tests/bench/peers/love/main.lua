-- The benchmark's moving sprites in LÖVE. ../../peers.py runs it.
local function setting(name) return tonumber(os.getenv(name)) end
local workload, n = os.getenv("WORKLOAD"), setting("N")
local machine = require(os.getenv("VARIANT"))
local objects, quads, batch = {}, {}, nil
io.stdout:setvbuf("no")

function love.load()
  for i = 0, n - 1 do
    local o = { x = i * 37 % 1200, y = i * 91 % 640, angle = 0, alpha = 1, duration = 300 + i * 7 % 400, cell = i % 16 + 1 }
    objects[i + 1] = o
    if workload ~= "idle" or i % 100 == 0 then machine.start(o) end
  end
  if love.graphics then
    local sheet = love.graphics.newImage("sheet.png")
    for c = 0, 15 do quads[c + 1] = love.graphics.newQuad(c % 4 * 32, math.floor(c / 4) * 32, 32, 32, sheet) end
    batch = love.graphics.newSpriteBatch(sheet, n, "stream")
  end
end

function love.mousepressed(x, y)
  for i = n, 1, -1 do
    local o = objects[i]
    if not o.state and x >= o.x and x < o.x + 32 and y >= o.y and y < o.y + 32 then return machine.start(o) end
  end
end

function love.draw()
  batch:clear()
  for i = 1, n do
    local o = objects[i]
    batch:setColor(1, 1, 1, o.alpha)
    batch:add(quads[o.cell], o.x + 16, o.y + 16, math.rad(o.angle), 1, 1, 16, 16)
  end
  love.graphics.draw(batch)
end

local function step()
  machine.update(10)
  if love.graphics then
    love.event.pump()
    for name, x, y in love.event.poll() do
      if name == "mousepressed" then love.mousepressed(x, y) end
    end
    love.graphics.clear(0, 0, 0)
    love.draw()
    love.graphics.present()
  end
end

function love.run()
  love.load()
  for _ = 1, setting("WARMUP") do step() end
  local least, most, limit = setting("MIN_STEPS"), setting("MAX_STEPS"), setting("SECONDS_LIMIT")
  local steps, began = 0, love.timer.getTime()
  repeat
    for _ = 1, 10 do step() end
    steps = steps + 10
  until steps >= most or (steps >= least and love.timer.getTime() - began > limit)
  local seconds, sum = love.timer.getTime() - began, 0
  for i = 1, n do sum = sum + objects[i].x end
  print(("result %d %.9f %.3f"):format(steps, seconds, sum))
  return function() return 0 end
end
