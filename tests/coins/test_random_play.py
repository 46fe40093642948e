"""One check for every kind of position: play at random, and compare each step with minimax."""

import itertools
import pickle
import random
from fractions import Fraction

import pytest

import gamesolve as gs
from oracles import coins as oracle

PLAYERS = ["first", "second"]
RULES = [
    {"take": take, "ends": ends, "goal": goal}
    for take, ends, goal in itertools.product([1, 2, 3, None], ["both", "left"], ["most", "least"])
] + [{"opponent": "greedy"}, {"is_circle": True}]
COINS = {
    "ties": lambda rng: rng.randint(-1, 2),
    "spread": lambda rng: rng.randint(-50, 100),
    "wide": lambda rng: rng.randint(-2, 2) * 2**62 + rng.randint(0, 1),
    "big": lambda rng: rng.randint(-2, 2) * 10**40 + rng.randint(0, 1),
    "fractions": lambda rng: Fraction(rng.randint(-6, 9), rng.randint(1, 4)),
}


def as_move(move):
    return gs.coins.Move(index=move) if isinstance(move, int) else gs.coins.Move(*move)


def check_turns(turns, state, scores):
    """Replay `turns`, checking all that each says. Returns the state and scores reached."""
    scores = list(scores)
    for turn in turns:
        (move,) = (move for move in state.moves() if as_move(move) == turn.move)
        value, best = oracle.minimax(state)
        lifted, after = state.play(move)
        assert turn.player == PLAYERS[state.mover]
        assert tuple(zip(turn.indices, turn.coins, strict=True)) == lifted
        assert turn.loss == abs(value - state.outcome(move))
        assert turn.best == as_move(best)
        scores[state.mover] += sum(turn.coins)
        state = after
    return state, tuple(scores)


def check_position(position, state, scores):
    assert position.coins == tuple(value for _, value in state.coins)
    assert (position.player, position.scores) == (PLAYERS[state.mover], scores)
    assert position.is_over == (not state.coins)
    lead, value = scores[0] - scores[1], oracle.minimax(state)[0]
    assert [(option.move, option.margin, option.loss) for option in position.options()] == [
        (as_move(move), lead + state.outcome(move), abs(value - state.outcome(move)))
        for move in state.moves()
    ]
    solution = position.solve()
    assert solution.margin == lead + value == solution.first - solution.second
    ahead = solution.margin if state.goal == "most" else -solution.margin
    assert solution.winner == ("first" if ahead > 0 else "second" if ahead < 0 else None)
    assert all(turn.loss == 0 and turn.best == turn.move for turn in solution.turns)
    end, totals = check_turns(solution.turns, state, scores)
    assert (end.coins, totals) == ((), (solution.first, solution.second))


@pytest.mark.parametrize("kind", COINS)
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "-".join(map(str, rules.values())))
def test_random_games(rules, kind):
    rng = random.Random(f"{rules}{kind}")
    for count in range(10):
        values = [COINS[kind](rng) for _ in range(count)]
        state = oracle.start(values, **rules)
        position = gs.coins.Circle(values) if state.is_circle else gs.coins.Line(values, **rules)
        scores = [0, 0]
        history, moves = [(position, state, (0, 0))], []
        while state.coins:
            move = rng.choice(state.moves())
            scores[state.mover] += state.value_now(move)
            position, state = position.play(as_move(move)), state.play(move)[1]
            history.append((position, state, tuple(scores)))
            moves.append(as_move(move))
        for played, (position, state, scores) in enumerate(history):
            check_position(position, state, scores)
            stop = rng.choice([len(moves), rng.randint(played, len(moves))])
            review = position.review(moves[played:stop])
            assert [turn.move for turn in review.turns] == moves[played:stop]
            assert check_turns(review.turns, state, scores)[1] == review.scores == history[stop][2]
        position = rng.choice(history)[0]
        for result in (position.solve(), position.review([]), history[0][0].review(moves)):
            loaded = pickle.loads(pickle.dumps(result))
            assert (loaded, loaded.turns) == (result, result.turns)
