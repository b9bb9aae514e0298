-- Loads the pictures of room 0 of ../../big_game.py, then draws that room, and prints both times.
function love.run()
  love.window.setMode(1280, 720, { vsync = 0 })
  local function picture(name)
    local file = assert(io.open(os.getenv("GAME") .. "/art/" .. name, "rb"))
    local image = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), name))
    file:close()
    return image
  end
  local began = love.timer.getTime()
  local backdrop, sprites = picture("0-backdrop.png"), {}
  for k = 0, 59 do sprites[k] = picture("0-" .. k .. ".png") end
  local function frame(t)
    love.event.pump()
    love.graphics.origin()
    love.graphics.scale(2 / 3)
    love.graphics.setBlendMode("replace")
    love.graphics.draw(backdrop)
    love.graphics.setBlendMode("alpha")
    for k = 0, 59 do love.graphics.draw(sprites[k], k % 10 * 168, math.floor(k / 10) * 136) end
    for k = 0, 19 do love.graphics.rectangle("fill", k * 90 + t % 100, k * 50, 8, 8) end
    love.graphics.present()
  end
  frame(0)
  local loaded = love.timer.getTime()
  for t = 1, 60 do frame(t) end
  print(('{"room_ms":%.1f,"frame_ms":%.2f}'):format((loaded - began) * 1e3, (love.timer.getTime() - loaded) / 60 * 1e3))
  return function() return 0 end
end
