nearmiss_module(Planners)
