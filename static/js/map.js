// Picking a point on a map.
