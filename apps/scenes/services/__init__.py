"""Every change to a scene: each locks it, checks its state, and is safe to send twice."""
