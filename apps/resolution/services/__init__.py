"""The master's changes to a round: each locks the scene, checks it, and is safe to send twice."""
