"""Every change to a post: each locks the scene, checks its state, and is safe to send twice."""
