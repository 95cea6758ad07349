"""The screen that plays a recording back."""

from functools import partial
from pathlib import Path

from game.content.faults import ContentError
from game.play.recording import Playback, load_playback
from game.sim.units import DT
from game.ui import archive
from game.ui.items import Item
from game.ui.menu import Menu, back, tell
from game.ui.screen import Shell
from game.ui.watching import Watching
from game.view import words
from game.view.hud.frame import Chip
from game.view.hud.hints import verb_chips


class Replaying(Watching):
    def __init__(self, shell: Shell, playback: Playback) -> None:
        super().__init__(shell, playback.flight)
        self._playback, self.cockpit.prompts = playback, False
        self.actions |= {
            "retry": lambda: shell.launch(Replaying(shell, Playback(playback.recording, playback.file))),
            "menu": lambda: shell.pop(1),
        }

    def tick(self) -> None:
        if self._playback.finished:
            self.pace.paused = True
        else:
            self._playback.step()
            self.hear()

    def show_hints(self) -> None:
        playback, cockpit = self._playback, self.cockpit
        progress = f"{words.clock(self.flight.sim.seconds)} of {words.clock(playback.recording.ticks * DT)}"
        state = "The end" if playback.finished else self.pace.status
        cockpit.status = f"REPLAY {progress}" + f" · {state}" * bool(state)
        if playback.diverged_at is not None:
            cockpit.status += f" · differs from the original since {words.clock(playback.diverged_at * DT)}"
        cockpit.chips = [chip for chip in verb_chips(self.flight, cockpit) if chip.lit]
        cockpit.context_chips = self.view_chips()
        cockpit.minor_chips = [*self.time_chips(), Chip("retry", "from the start"), Chip("menu", "leave")]


def open_replays(shell: Shell) -> None:
    def watch(path: Path) -> None:
        try:
            shell.launch(Replaying(shell, load_playback(path)))
        except ContentError as error:
            tell(shell, "Cannot replay", f"{path.name}: {error.faults[0].message}")

    paths = archive.recordings()
    items = [
        Item(
            path.stem[20:].replace("-", " "),
            partial(watch, path),
            note=path.stem[:16].replace("_", " ").replace(".", ":"),
        )
        for path in paths
    ]
    text = "" if paths else "There are none yet. Every flight is recorded when you leave it."
    shell.push(Menu(shell, "Replays", [*items, back(shell)], text))
