let twice count = twice (2 * count)
