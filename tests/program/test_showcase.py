"""The showcase as a player meets it: its menus, its saved game and its two languages."""
import re
import unittest

from display import DisplayCase
from showcase import (
    CONTINUE,
    FIRST_HALF,
    GAME,
    MAIN_MENU,
    NEW_GAME,
    PAUSE,
    QUIT,
    SECOND_HALF,
    Move,
    clicks,
    play,
    recorded_time,
    script,
)
from support import PATIENCE, Case

WIN = FIRST_HALF + SECOND_HALF
RUSSIAN = GAME.parent / "countess/ru.xlf"

HINT = clicks((1172, 672))
OPTIONS, BACK = clicks((370, 560)), clicks((640, 542))
FIRST_ANSWER, SECOND_ANSWER = clicks((760, 450)), clicks((760, 502))
ANKA, CRYPT_DOOR, CRYPT_WINDOW = clicks((490, 450)), clicks((772, 370)), clicks((640, 210))


def before(move):
    """The winning moves, up to that one."""
    return WIN[: WIN.index(*move)]


def wait(milliseconds):
    return [Move(milliseconds, "move", 1, 1)]


class Pack(DisplayCase):
    def start(self, recording):
        window = self.open("game.zip", "--data", "data", "--record", recording)
        return window, recorded_time(window, self.folder / recording)

    def test_half_is_played_and_after_quitting_the_rest(self):
        self.call("export", GAME, "-o", "game.zip")

        window, scene_time = self.start("first.input")
        play(FIRST_HALF + QUIT, window, scene_time)
        self.assertEqual(window.process.wait(PATIENCE), 0, window.log())

        window, scene_time = self.start("second.input")
        play(CONTINUE + SECOND_HALF, window, scene_time)
        end = scene_time()
        [victory] = self.trace("game.zip", "--input", "second.input", "--at", end, "--obj", "victory")
        self.assertEqual(victory["st"], "won")
        [title] = self.trace("game.zip", "--data", "data", "--at", 0, "--obj", "title")
        self.assertGreater(title["vars"]["best"], 0)


class Rules(Case):
    def after(self, moves, *options):
        """The objects by id, a moment after the moves."""
        text, end = script(moves)
        self.write("moves.input", text)
        return {line["id"]: line for line in self.trace(GAME, "--input", "moves.input", "--at", end + 50, *options)}

    def test_it_is_won_in_any_language_with_any_luck(self):
        for seed, locale in enumerate(("en", "ru", "de"), 2):
            self.assertEqual(self.after(WIN, "--seed", seed, "--locale", locale)["victory"]["st"], "won")

    def test_it_is_won_after_a_visit_to_the_main_menu_between_any_two_moves(self):
        moves = []
        for move in WIN[:-1]:
            moves += [move] if move.action == "press" else [move, *MAIN_MENU, *CONTINUE, *wait(200)]
        self.assertEqual(self.after(moves + WIN[-1:])["victory"]["st"], "won")

    def test_a_game_left_in_the_options_continues_with_the_conversation_beneath(self):
        self.after(before(ANKA) + ANKA + FIRST_ANSWER + PAUSE + clicks((640, 332)) + wait(30_000), "--data", "data")
        objects = self.after(CONTINUE, "--data", "data")
        self.assertEqual((objects["pause"]["st"], objects["options"]["st"]), ("shut", "shut"))
        self.assertEqual(objects["room.talk"]["vars"]["topic"], "proof")

    def test_continue_needs_a_saved_game(self):
        self.assertEqual(self.after(CONTINUE)["menu.continue"]["vars"]["enabled"], 0)

    def test_a_new_game_asks_before_it_replaces_a_saved_one(self):
        asked = FIRST_HALF + MAIN_MENU + NEW_GAME
        yes, no = clicks((490, 432)), clicks((790, 432))
        self.assertEqual(self.after(asked + no + CONTINUE)["room"]["vars"]["got[0]"], 1)
        self.assertEqual(self.after(asked + yes + MAIN_MENU + CONTINUE)["room"]["vars"]["got[0]"], 0)

    def test_a_won_game_leaves_its_time_and_nothing_to_continue(self):
        button = self.after(WIN + clicks((640, 424)))["menu.continue"]
        self.assertEqual(button["vars"]["enabled"], 0)
        self.assertGreater(button["vars"]["best"], 0)

    def test_the_options_outlast_quitting(self):
        half_music, no_sound, russian = clicks((746, 238)), clicks((570, 306)), clicks((842, 442))
        self.after(OPTIONS + half_music + no_sound + russian + BACK, "--data", "data")
        title = self.after([], "--data", "data")["title"]
        self.assertEqual((title["vars"]["music"], title["vars"]["sound"]), (0.5, 0))
        self.assertEqual(title["text"], "Графиня\nиз Чахтице")

    def test_nothing_in_a_room_moves_while_it_is_paused(self):
        def room(moves):
            return {name: {**line, "t": 0} for name, line in self.after(moves).items() if name.startswith("room")}

        for moves in (FIRST_HALF + HINT, before(ANKA) + ANKA, before(CRYPT_WINDOW)):
            self.assertEqual(room(moves + PAUSE + wait(200)), room(moves + PAUSE + wait(200) + clicks((99, 330)) * 30))

    def test_the_panel_is_at_once_as_it_was_in_the_last_room(self):
        def panel(moves):
            return {
                name: [line[key] for key in ("x", "y", "w", "al", "sx")] + [line.get("color")]
                for name, line in self.after(moves).items()
                if re.match(r"room\.(entry|pendulum$|key$)", name)
            }

        downstairs = clicks((1220, 340))
        settled = before(downstairs) + wait(2000)
        self.assertEqual(panel(settled + downstairs), panel(settled))

    def test_wild_clicks_put_the_candles_out(self):
        knife = clicks((1108, 522))
        room = self.after(NEW_GAME + clicks((850, 100)) * 4 + knife)["room"]
        self.assertEqual((room["vars"]["gusts"], room["vars"]["got[0]"]), (1, 0))

    def test_anka_wants_to_see_the_herbarium(self):
        asked = before(clicks((358, 574))) + ANKA + FIRST_ANSWER + SECOND_ANSWER
        self.assertEqual(self.after(asked)["room.talk"]["vars"]["topic"], "proof")

    def test_the_ending_remembers_what_anka_was_told(self):
        stay = before(ANKA) + ANKA + FIRST_ANSWER + SECOND_ANSWER + SECOND_ANSWER + FIRST_ANSWER
        for moves, shown in ((WIN, (1, 0)), (stay + WIN[len(before(CRYPT_DOOR)) :], (0, 1))):
            ending = self.after(moves)
            self.assertEqual((ending["fled"]["al"], ending["testified"]["al"]), shown)

    def test_a_hint_fits_a_piece_of_the_jigsaw_and_then_must_recharge(self):
        objects = self.after(before(CRYPT_WINDOW) + CRYPT_WINDOW + HINT + HINT)
        self.assertEqual(sum(line["st"] == "fitted" for line in objects.values()), 1)

    def test_every_string_is_translated(self):
        self.write("ru.xlf", RUSSIAN.read_text("utf-8"))
        summary = self.call("strings", GAME, "-o", "ru.xlf").stdout
        self.assertRegex(summary, r"^(\d+) of \1 translated, 0 new, 0 no longer used")


if __name__ == "__main__":
    unittest.main()
