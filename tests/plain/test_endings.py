"""The finish line, the challenge and two players, through pipes and at a terminal."""

import io
import re

import pytest

from saved import save
from support import assert_in_order, finish, on_terminal, run, run_json, typed
from tossup.core.chance import Chance
from tossup.games import rules_for
from tossup.opponents.learner import Learner, plays_safe
from tossup.store import Store
from tossup.store.records import personal_bests, records
from transcripts import DUEL_ROLLS, as_option


def test_a_finish_line_counts_down_and_ends_with_no_question():
    save("Bo", "doubles", [6, 6], [1, 1], turns=2)
    save("Cy", "doubles", [6, 6], turns=2)
    result = run("doubles --turns 2 --rolls 1,3,4,5,5,2,5,3,3", "y\n" * 9)
    assert_in_order(
        result.lines,
        "2 turns left. Your score: 0. Score to beat: 14, by Bo.\n"
        "1 turn left. Your score: 2. Score to beat: 14, by Bo.",
    )
    assert result.out.count("Press Y") == 1
    assert result.lines[-3:] == [
        "You finish ahead: 1 point in 2 turns.",
        "Practice counts on no leaderboard.",
        "Out of 100 games of random play, 77 would score less than you.",
    ]


@pytest.mark.parametrize(
    ("moves", "verdict", "better_than"),
    [
        ("p p", "You beat the computer, 2 to 0!", 88),
        ("p s", "You finish level, 1 to 1.", 33),
        ("s r", "The computer wins, 1 to 0.", 11),
        ("s s", "The computer wins, 2 to 0.", "hardly any"),
    ],
)
def test_rounds_follow_one_another_to_the_verdict(moves, verdict, better_than):
    result = run("rps --turns 2 --rolls 0,0", typed(moves))
    assert (result.out.count("Welcome"), "continue" in result.out) == (1, False)
    assert_in_order(
        result.lines,
        f"{verdict}\nOut of 100 games of random play, {better_than} would score less than you.\n"
        "Thanks for playing!",
    )


def test_the_score_to_beat_is_from_the_same_game():
    save("Bo", "triples", [6, 6, 6], turns=1)
    save("Cy", "doubles", [1, 1], turns=1)
    save("Cy", "triples", [5, 5, 5], turns=1)
    store = Store(rules_for, pytest.fail)
    found = records(store, rules=rules_for("doubles", {"turns": 1}))
    assert [(each.player, each.best_sitting) for each in found] == [("Cy", 2)]
    assert "Score to beat: 2, by Cy." in run("doubles --turns 1").out


def test_only_standard_dice_are_compared_with_all_games():
    assert "random play" not in run("evens --sides 8 --turns 1", "y\n").out
    assert (
        "1,000 games of random play, 999 would"
        in run("evens --turns 3 --rolls 6,6,6,6,6,6", "y\n" * 3).out
    )


def test_a_share_above_99_percent_is_rounded_down():
    # 1 - 1/216 - 1/1296 of the turns score less than 17, which is 99.46%.
    out = run("triples --turns 1 --rolls 1,6,6,6", "y\n").out
    assert "Out of 1,000 games of random play, 994 would score less than you." in out


def test_an_unfinished_sitting_is_no_personal_best():
    save("Ada", "rps", (0, 1), (0, 1), turns=2)
    save("Ada", "rps", (1, 0), turns=2)
    store = Store(rules_for, pytest.fail)
    assert personal_bests(store, "Ada", [rules_for("rps", {"turns": 2})]) == [-2]


def test_a_pairs_record_leaves_out_their_games_against_others():
    for player, other in ("Ada", "Cy"), ("Cy", "Ada"), ("Bo", "Cy"), ("Cy", "Bo"):
        save(player, "rps", (1, 0), versus=other, best_of=1)
    result = run("rps --name Ada --versus Bo --best-of 1", typed("r s"))
    assert result.lines[-1] == "Record: Ada 1, Bo 0, tied 0."


@pytest.mark.parametrize(
    ("game", "win", "loss"), [("doubles", [1, 1], [3, 1, 1]), ("rps", (1, 0), (0, 1))]
)
def test_each_length_has_a_board_of_best_finished_sittings(game, win, loss):
    save("Ada", game, win, win, turns=3)
    save("Ada", game, win, loss, loss, turns=3)
    save("Ada", game, loss, loss, loss, turns=3)
    save("Bo", game, win, turns=3)
    save("Bo", game, win, turns=1)
    save("Bo", game, win)
    boards = [
        (e["rules"].get("turns"), e["player"], e["score"], e["turns"]) for e in run_json("scores")
    ]
    one, best = (2, 0) if game == "doubles" else (1, -1)
    assert boards == [(None, "Bo", one, 1), (1, "Bo", one, 1), (3, "Ada", best, 3)]
    assert run("history").out.count("[unfinished]") == 2
    assert "turns" not in run_json("history")[0]["rules"]


@pytest.mark.parametrize(("arguments", "before"), [("challenge", ""), ("--name Player", "c ")])
def test_the_challenge_is_30_rounds_against_the_learner(arguments, before):
    result = run(f"{arguments} --seed 4", typed(before + "r " * 30 + "q"))
    assert result.out.count("You chose") == 30
    assert re.search(r"The learner wins, \d+ to \d\.", result.out)
    same = run("rps --opponent learner --turns 30 --seed 4", "r\n" * 30)
    assert "\n".join(same.lines[1:]) in result.out
    rules = {"best_of": None, "lizard_spock": False, "opponent": "learner", "turns": 30}
    assert [each["rules"] for each in run_json("history")] == [rules, rules]


@pytest.mark.parametrize(("house", "by_chance"), [("", 33), ("--lizard-spock", 20)])
def test_the_learner_tells_its_guess_after_each_reveal_and_never_before(house, by_chance):
    lines = run(f"rps --opponent learner --seed 1 {house}", "s\ny\n" * 12).lines
    guesses = [at for at, line in enumerate(lines) if line.startswith("The learner expected")]
    assert len(guesses) == 12
    assert all(lines[at - 2].startswith("The computer chose") for at in guesses)
    assert lines[guesses[0] + 1].startswith("It had no guess")
    right = 0
    for at in guesses[1:]:
        chances = {move: int(chance) for move, chance in re.findall(r"(\w+) (\d+)%", lines[at])}
        right += max(chances, key=chances.get) == "scissors"
    assert right > 5
    assert lines[guesses[-1] + 1] == (
        f"The learner guessed {right} of 11 right ({right / 11:.0%}); "
        f"chance would give {by_chance}%."
    )


def test_the_learner_explains_just_those_moves_that_do_not_beat_its_likeliest_guess():
    script = "r p s s p r r s p p r s s r p r r p s p s s r p r s p p s r"
    out = run("challenge --seed 4", typed(script)).out
    rounds = re.findall(r"chose (\w+)\.\n.*\nThe learner expected (.*)\n(It .*)?", out)
    assert len(rounds) == 30
    for chosen, forecast, reason in rounds:
        chances = [int(chance) for chance in re.findall(r"\d+", forecast)]
        move = ["Rock", "Paper", "Scissors"].index(chosen)
        wins, losses = chances[move - 1], chances[move - 2]
        assert 99 <= sum(chances) <= 101
        if "whole forecast" in reason:
            assert reason.endswith(f"{chosen.lower()} had {wins}% to win, {losses}% to lose.")
        if "safe" not in reason:
            assert bool(reason) == (wins < max(chances) or chances.count(wins) > 1)
    assert out.count("whole forecast") > 1


def test_the_learner_says_when_it_plays_safe():
    twin, moves, safe = Learner(Chance(1).draw(range(2**32))), [], []
    for _ in range(60):
        mine = twin.move()
        moves.append((mine + 1) % 3)
        safe.append(plays_safe(twin))
        twin.observe(mine, moves[-1])
    out = run("rps --opponent learner --turns 60 --seed 1", "\n".join(map(str, moves))).out
    told = re.findall(r"The learner expected.*\n(.*)", out)
    assert [line == "It played at random to be safe." for line in told] == safe
    assert set(safe) == {False, True}


def test_two_players_alternate_and_every_line_names_its_player():
    result = run("doubles --name Ada --versus Bo --turns 2 --rolls 1,3,3,6,6,2,2,5,1,1", "y\n" * 9)
    assert result.lines[result.lines.index("Ada 0, Bo 0. 2 turns left.") :][1:9] == [
        "Ada: press Y to roll, N to exit this game",
        "Rolling the dice for Ada...",
        "Ada rolled 1",
        "Ada rolled 3",
        "Ada rolled 3",
        "Ada rolled two 3s, won 6 points and lost 1 points. Ada's total is 5 points.",
        "Ada 5, Bo 0. 2 turns left.",
        "Bo: press Y to roll, N to exit this game",
    ]
    assert result.lines[-3:] == [
        "Final score: Ada 9, Bo 9.",
        "It's a tie!",
        "Record in practice: Ada 0, Bo 0, tied 1.",
    ]
    assert run("evens --versus Bo", "y\n" * 20).out.count("Rolling") == 10


def test_the_second_player_takes_the_computers_die():
    result = run(f"duel --name Ada --versus Bo {as_option(DUEL_ROLLS)}")
    assert "Round 1: Bo rolled 10" in result.lines
    assert result.lines[-4:-1] == ["Bo Score: 3", "Ada Score: 2", "Winner: Bo"]
    assert not re.search("Computer|User|computer", result.out)


def test_rps_for_two_is_best_of_three_with_the_first_players_move_first():
    result = run("rps --name Ada --versus Bo", typed("r s p p x r p s p r r"))
    assert_in_order(
        result.lines, "Ada chose Rock.\nBo chose Scissors.\nRock smashes scissors. Ada wins!"
    )
    assert result.lines[-3:] == [
        "Match score: Ada 2, Bo 1.",
        "Winner: Ada",
        "Record: Ada 1, Bo 0, tied 0.",
    ]
    assert run("rps --versus ada --name Bo --turns 1", typed("r p")).lines[-2:] == [
        "Winner: Ada",
        "Record: Bo 0, Ada 2, tied 0.",
    ]


def test_a_game_of_two_that_is_left_has_no_winner_and_no_place_in_the_record():
    left = run("rps --name Ada --versus Bo", typed("r s p"))
    assert left.lines[-1] == "rps (best of 3): Ada 1, Bo 0 (unfinished)"
    assert (
        run("rps --versus Bo --best-of 1", typed("r p")).lines[-1] == "Record: Ada 0, Bo 1, tied 0."
    )


@pytest.mark.parametrize("option", ["", "--no-save"])
def test_the_menu_offers_a_rematch_with_the_other_player_first(option):
    result = run(option, typed("Ada v ADA Bo 5 r s r s y r s r s y r s r s n 4 n q"))
    assert_in_order(
        result.lines,
        "Ada is already playing. The second player needs another name.\n"
        "Winner: Ada\nA rematch, with Bo first (Y/N)?\n"
        "Winner: Bo\nA rematch, with Ada first (Y/N)?\n"
        "Winner: Ada\nRecord: Ada 2, Bo 1, tied 0.\nA rematch, with Bo first (Y/N)?",
    )
    assert result.lines[-1].startswith("Ada, duel: ")


@pytest.mark.parametrize("first", ["rock", "paper"])
def test_no_move_reaches_the_terminal_until_both_are_in(first):
    terminal = on_terminal("rps --plain --name Ada --versus Bo --best-of 1")
    terminal.expect("Ada, please choose .* scissors")
    terminal.logfile_read = shown = io.StringIO()
    terminal.send(f"{first}\nlizard\n")  # The second player does not wait for the question.
    terminal.expect("Please type.*Bo, please choose .* scissors")
    terminal.sendline("2")
    assert finish(terminal)[0] == 0
    before = shown.getvalue().partition("Ada chose")[0]
    before = re.sub(r"Bo, please choose .* scissors|Please type .*", "", before)
    assert before.split() == [">"] * before.count(">")
