# The default controls. A script's text can show one by its name in braces: "Hold {burn}".
# Keys go by their place on a US keyboard (SDL's scancode names), and hints show the first of each.
# `pad` is a gamepad button, perhaps with LB held. An action with none is on the gamepad's list of commands.
# A key may serve once in flight, once in a replay and once at the table. `held` actions last while the key is down.
groups:
  - name: Fly
    where: flight
    actions:
      burn: {does: Burn the drive, keys: [W, Up], pad: [RT], held: true}
      retro: {does: Face back along your path, keys: [S, Down], pad: [LS], held: true}
      left: {does: Turn left, keys: [A, Left], stick: L stick, held: true}
      right: {does: Turn right, keys: [D, Right], stick: L stick, held: true}
      port: {does: Slide left on RCS, keys: [Q], pad: [LB+Left], held: true}
      starboard: {does: Slide right on RCS, keys: [E], pad: [LB+Right], held: true}
      fine: {does: Hold to nudge on RCS, keys: [LShift, RShift], stick: LB, held: true}
      tether: {does: Fix or drop the tether, keys: [J]}
  - name: Flight computer
    where: flight
    actions:
      orbit: {does: ORBIT the well you are in, keys: [O], pad: [A]}
      stop: {does: STOP and hold still, keys: [X], pad: [B]}
      goto: {does: GOTO the target, keys: [G], pad: [X]}
      match: {does: MATCH a moving target, keys: [V], pad: [LB+A]}
      land: {does: LAND, keys: [L]}
      dock: {does: DOCK with the target, keys: [P]}
      cancel: {does: Turn the computer off, keys: [Z], pad: [LB+B]}
      lower: {does: Ring in or burn sooner, keys: [LeftBracket], pad: [LB+Down]}
      raise: {does: Ring out or burn later, keys: [RightBracket], pad: [LB+Up]}
      reverse: {does: Reverse the orbit, keys: [U]}
      node: {does: Plan a burn, keys: [N], pad: [LB+RB]}
      fly_node: {does: Fly the planned burn, keys: [B], pad: [LB+LS]}
  - name: Fight
    where: flight
    actions:
      attack: {does: ATTACK the target, keys: [K], pad: [LB+X]}
      fire: {does: Fire at the cursor, keys: [F], pad: [LT], held: true}
      guns: {does: Turrets auto or by hand, keys: ["1"]}
      torpedo: {does: Torpedo, keys: ["2"], pad: [LB+LT]}
      railgun: {does: Railgun, keys: ["3"]}
      beam: {does: Mining beam, keys: ["4"], pad: [LB+RS]}
      probe: {does: Launch a probe, keys: ["5"]}
      section: {does: Lock a section, keys: [Y]}
  - name: Look
    where: flight
    actions:
      target: {does: Next target, keys: [Tab, T], pad: [Y]}
      inspect: {does: Inspect a world, keys: [I], pad: [LB+Y]}
      map: {does: Map, keys: [M], pad: [Back]}
      atlas: {does: Atlas of worlds, keys: [F2], pad: [LB+Back]}
      ledger: {does: Habs and research, keys: [F3]}
      log: {does: Comms log, keys: [F4]}
      zones: {does: Gravity zones, keys: ["0"]}
  - name: Game
    where: flight
    actions:
      slower: {does: Less time warp, keys: [Comma], pad: [Left]}
      faster: {does: More time warp, keys: [Period], pad: [Right]}
      pause: {does: Pause, keys: [Space], pad: [LB+Start]}
      commands: {does: List of commands, keys: [Slash], pad: [RB]}
      quicksave: {does: Quicksave, keys: [F5]}
      quickload: {does: Quickload, keys: [F9]}
      retry: {does: Retry, keys: [R]}
      reload: {does: Reload the scenario's file, keys: [F6]}
  - name: Replays
    where: replay
    actions:
      rewind: {does: Back ten seconds, keys: [Left], pad: [LT]}
      skip: {does: On ten seconds, keys: [Right], pad: [RT]}
  - name: Plotting table
    where: table
    actions:
      turn: {does: Play the turn, keys: [Space], pad: [RT]}
      step: {does: Step through the turn, keys: [E], pad: [X]}
      undo: {does: Undo, keys: [Z], pad: [LT]}
      redo: {does: Redo, keys: [Y], pad: [LS]}
      restart: {does: Start again, keys: [R], pad: [Back]}
      hint: {does: Hint, keys: [I], pad: [LB+X]}
      add: {does: Add a piece, keys: [N]}
      remove: {does: Remove the piece, keys: [Delete, Backspace]}
      piece: {does: Arrange the sandbox, keys: [P], pad: [Y]}
  - name: Anywhere
    where: anywhere
    actions:
      zoom_in: {does: Zoom in, keys: [Equals, KP_Plus], pad: [Up], held: true}
      zoom_out: {does: Zoom out, keys: [Minus, KP_Minus], pad: [Down], held: true}
      frame: {does: Reset the view, keys: [C]}
      menu: {does: Menu, keys: [Escape], pad: [Start]}
      help: {does: Controls, keys: [F1, H]}
      fullscreen: {does: Full screen, keys: [F11]}

# These work menus, and cannot be changed, so that Settings can always be reached.
menus:
  up: {does: Up, keys: [Up, W], pad: [Up]}
  down: {does: Down, keys: [Down, S], pad: [Down]}
  left: {does: Left, keys: [Left, A], pad: [Left]}
  right: {does: Right, keys: [Right, D], pad: [Right]}
  confirm: {does: Choose, keys: [Return, KP_Enter], pad: [A]}
  back: {does: Back, keys: [Escape], pad: [B]}
  next: {does: Next, keys: [Tab, PageDown], pad: [RB]}
  previous: {does: Previous, keys: [PageUp], pad: [LB]}
