"""The reward for a step, from the views before and after it."""

from game.animal.view import View

OUTCOME_REWARDS = {"won": 1.0, "lost": -1.0}
PROGRESS_REWARD, LOSS_REWARD = 0.25, -0.25


def reward_for(before: View, after: View, has_moved_on: bool) -> float:
    """Return the reward. `has_moved_on` is whether the party has come to another region."""
    if after.outcome:
        return OUTCOME_REWARDS[after.outcome]
    gains = 1 if has_moved_on else len(_done(after) - _done(before))
    return gains * PROGRESS_REWARD + len(_living(before) - _living(after)) * LOSS_REWARD


def _done(view: View) -> set[str]:
    return {entry.name for entry in view.objectives if entry.state == "done"}


def _living(view: View) -> set[str]:
    return {member.name for member in view.party if member.alive}
