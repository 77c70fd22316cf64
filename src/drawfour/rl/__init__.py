"""Reinforcement learning: a PettingZoo environment, a Gymnasium one, and their encoding."""

try:
    import gymnasium

    from drawfour.rl._aec import TableEnv as env
    from drawfour.rl._encoding import Encoding
    from drawfour.rl._gym import RoundEnv
    from drawfour.rl._policy import PolicyBot
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f'drawfour.rl needs {error.name}. Install it with: pip install "drawfour[rl]"',
        name=error.name,
    ) from None

__all__ = ["Encoding", "PolicyBot", "RoundEnv", "env"]

# With no wrapper around it, what `gymnasium.make` returns has `action_masks()` itself.
gymnasium.register(
    "drawfour/Round-v1",
    "drawfour.rl:RoundEnv",
    vector_entry_point="drawfour.rl._vector:make_vector",
    order_enforce=False,
    disable_env_checker=True,
)
